// No old browser is run: each test takes from Chromium what an old one lacks.
import { pathToFileURL } from "node:url";
import { OLDEST_BROWSERS } from "../../scripts/lib/oldest-browsers.mjs";
import { STRICT_POLICY, siteHandler } from "../../scripts/lib/static-server.mjs";
import { SINGLE_FILE, button, downloadFrom, expect, openTeachersOptions, test } from "./support.js";

async function expectAdvice(page) {
  const advice = page.getByRole("alert");
  await expect(advice).toContainText("too old. Update it, or open this link in another browser");
  for (const browser of OLDEST_BROWSERS) await expect(advice).toContainText(browser.split(" ")[1]);
  await expect(page.getByText("Loading…")).toBeHidden();
}

test("a browser with no dialogs is told what to do, by the site and by the single file", async ({ page, site }) => {
  await page.addInitScript(() => delete window.HTMLDialogElement);
  for (const address of [site, SINGLE_FILE]) {
    await page.goto(address);
    await expectAdvice(page);
  }
});

test("a browser that cannot parse the script is told what to do", async ({ page, site, errors }) => {
  await page.route(/site-\w+\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: "newer syntax" }));
  await page.goto(site);
  await expectAdvice(page);
  errors.allow(/^SyntaxError: Unexpected identifier 'syntax'$/);
});

test("a browser that cannot compile the wasm is told what to do", async ({ page, site }) => {
  await page.route(/page-\w+\.wasm/, (route) => route.fulfill({ body: "\0asm\x02\0\0\0" }));
  await page.goto(site);
  await expectAdvice(page);
});

test("a browser that does not know 'wasm-unsafe-eval' is told what to do", async ({ page, serve }) => {
  const headers = { "Content-Security-Policy": STRICT_POLICY.replace(" 'wasm-unsafe-eval'", "") };
  await page.goto(await serve(siteHandler({ headers })));
  await expectAdvice(page);
});

test("previewed with no scripts, as on an iPhone, the single file gives the published link", async ({ page, open, browser }, testInfo) => {
  const preview = await browser.newPage({ javaScriptEnabled: false });
  async function downloadAndPreview() {
    const download = await downloadFrom(page, button(page, "Download with these settings"));
    await download.saveAs(testInfo.outputPath("sent.html"));
    await preview.goto(pathToFileURL(testInfo.outputPath("sent.html")).href);
    await expect(preview.getByRole("alert")).toContainText("Save the file on a computer");
  }
  await open("?n=13&k=4");
  await openTeachersOptions(page);
  await downloadAndPreview();
  await expect(preview.getByRole("link")).toHaveCount(0);

  await page.getByLabel("Published at").fill("https://example.org/R&lt;D$&/");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toContain("https://example.org/R");
  await downloadAndPreview();
  await expect(preview.getByRole("link")).toHaveText(link);
  await expect(preview.getByRole("link")).toHaveAttribute("href", link);
  await preview.close();
});
