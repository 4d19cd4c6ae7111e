// What course sites do to a page; docs/hosting.md lists it.
import { siteHandler } from "../../scripts/lib/static-server.mjs";
import { button, entry, expect, expectComputerReplies, expectNoSidewaysScroll, number, openTeachersOptions, pick, signIn, status, test } from "./support.js";
import { VIEWS, inEachView } from "./views.js";

test.use({ downloadsTheRest: true });

const iframe = (src, attributes = "") => `<iframe src="${src}" width="320" height="900" frameborder="0" ${attributes}></iframe>`;

const blankBelow = (frame) => frame.locator("body").evaluate((body) => innerHeight - body.offsetHeight);

function expectInsideFrame(part) {
  const overhang = (element) => Math.max(-element.getBoundingClientRect().top, element.getBoundingClientRect().bottom - innerHeight);
  return expect.poll(() => part.evaluate(overhang)).toBeLessThan(1);
}

async function snippetOf(page, { locked = false } = {}) {
  await openTeachersOptions(page);
  await page.getByLabel("Lock it").setChecked(locked);
  return page.getByLabel("Embed code").inputValue();
}

function denyStorageAndClipboard() {
  const refuse = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
  Object.defineProperty(navigator, "clipboard", { value: { writeText: async () => refuse() } });
}

const GRANT_HEIGHTS = `<script>
  heights = [];
  onmessage = ({ data }) => data.subject === "lti.frameResize" && heights.push(document.querySelector("iframe").height = data.height);
</script>`;

async function expectHeightToSettle(page, frame) {
  await expect.poll(async () => Math.abs(await blankBelow(frame))).toBeLessThanOrEqual(2);
  // A height that fed back on itself would be asked for anew at every frame drawn.
  const asksWhileDrawing = () =>
    page.evaluate(async () => {
      const before = window.heights.length;
      for (let frames = 0; frames < 6; frames++) await new Promise(requestAnimationFrame);
      return window.heights.length - before;
    });
  await expect.poll(asksWhileDrawing).toBe(0);
}

const SNIPPET = /^<iframe src="([^"]+embed=1)" title="[^"]+" width="100%" height="(\d+)" allow="clipboard-write" data-external="1"><\/iframe>\n<p><a href="[^"]+">[^<]+<\/a><\/p>$/;

for (const view of VIEWS) {
  test(`the snippet of ${view.name} works 320 px wide in a sandbox that denies storage, and is tall enough on a laptop`, async ({ page, open, openHost }) => {
    await open(view.sharedFrom ?? view.link);
    await (view.sharedFrom ? button(page, "Link or embed").click() : openTeachersOptions(page));
    const snippet = await page.getByLabel("Embed code").inputValue();
    expect(snippet).toMatch(SNIPPET);
    const [, address, height] = snippet.match(SNIPPET);

    await page.addInitScript(denyStorageAndClipboard);
    await openHost(iframe(address, 'sandbox="allow-scripts allow-same-origin"') + GRANT_HEIGHTS);
    const frame = page.frameLocator("iframe");
    if (view.asksName) await signIn(frame);
    await view.use(frame);
    await expectNoSidewaysScroll(frame);
    const full = frame.getByRole("link", { name: "Open in full" });
    await expect(full).toHaveAttribute("href", new RegExp(`^(?!.*embed).*${view.keeps}`));
    await expectHeightToSettle(page, frame);

    await page.locator("iframe").evaluate((frame) => (frame.width = 720));
    await expect.poll(() => frame.locator("html").evaluate(() => innerWidth)).toBe(720);
    await expectHeightToSettle(page, frame);
    expect(await page.evaluate("heights.at(-1)")).toBeLessThanOrEqual(Number(height));
  });
}

test("every view works as the single file, with no origin, from a server that knows no wasm", async ({ page, serve, openHost }) => {
  const origin = await serve(siteHandler({ types: { ".html": "text/html" } }));
  const requests = [];
  page.on("request", (request) => request.url().startsWith(origin) && requests.push(request.url()));
  await openHost(iframe(`${origin}/turnwise.html?embed=1`, 'sandbox="allow-scripts"'));
  const [, frame] = page.frames();
  await expect(frame.locator("#app main")).toBeVisible();
  await inEachView(frame, (view) => view.use(frame), "&embed=1");
  expect(requests).toHaveLength(1);
});

for (const [name, link] of [
  ["a line", "?n=5&moves=3-2-5-4-1"],
  ["a circle", "?n=7&board=wrap&moves=5-4-7-6-2"],
  ["a long line", "?n=40&k=3&moves=3-2-5-4-1"],
]) {
  test(`on a phone, the copied result of a game on ${name} lies inside the snippet's frame`, async ({ page, context, open, openHost }) => {
    await context.grantPermissions(["clipboard-write"]);
    await open(link);
    await openHost(`<div style="width: 340px">${await snippetOf(page)}</div>`);
    const frame = page.frameLocator("iframe");
    await button(frame, "Copy my result").click();
    await expect(frame.getByText("Copied.")).toBeVisible();
    for (const part of [status(frame), frame.getByLabel("My result"), frame.getByText("Copied.")]) await expectInsideFrame(part);
  });
}

test("in the shorter frame of an old snippet, the board is in view, and a copied result comes into view", async ({ page, context, site, openHost }) => {
  await context.grantPermissions(["clipboard-write"]);
  await openHost(`<iframe src="${site}?n=5&moves=3-2-5-4-1&embed=1" width="340" height="404" allow="clipboard-write"></iframe>`);
  const frame = page.frameLocator("iframe");
  for (const part of [status(frame), number(frame, 5)]) await expectInsideFrame(part);
  await button(frame, "Copy my result").click();
  for (const part of [frame.getByText("Copied."), frame.getByLabel("My result")]) await expectInsideFrame(part);
});

for (const [link, mainPart] of [
  ["?view=triangle", (frame) => entry(frame, 10, 5)],
  ["?view=cards&seed=1", (frame) => button(frame, "Deal 10")],
]) {
  for (const locked of [false, true]) {
    test(`the snippet of ${link}${locked ? ", locked," : ""} holds its main part, and leaves little blank`, async ({ page, open, openHost }) => {
      await open(link);
      await openHost(await snippetOf(page, { locked }));
      const frame = page.frameLocator("iframe");
      for (const width of [360, 430, 720, 1200]) {
        await page.setViewportSize({ width, height: 800 });
        await expectInsideFrame(mainPart(frame));
        await expect.poll(() => blankBelow(frame), `blank at ${width} px`).toBeLessThan(width < 500 ? 150 : 380);
      }
    });
  }
}

test("in a frame 3,000 px tall, Share and its large QR code open in sight", async ({ page, site, openHost }) => {
  await openHost(`<iframe src="${site}" width="100%" height="3000" allow="clipboard-write"></iframe>`);
  const frame = page.frameLocator("iframe");
  await openTeachersOptions(frame);
  await expect(frame.getByLabel("Link", { exact: true })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate("scrollY")).toBe(0);
  await button(frame, "Enlarge for a projector").click();
  await expect(frame.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  await expect(button(frame, "Close")).toBeHidden();
  await button(frame, "Make it small").click();
  await expect(button(frame, "Close")).toBeVisible();
});

test("the site works with no origin where its server allows CORS", async ({ page, serve, openHost }) => {
  const origin = await serve(siteHandler({ headers: { "Access-Control-Allow-Origin": "*" } }));
  await openHost(iframe(`${origin}/?embed=1`, 'sandbox="allow-scripts"'));
  await expectComputerReplies(page.frameLocator("iframe"));
});

test("embeds leave each other, and the host's scrolling, focus and history, alone", async ({ page, site, openHost }) => {
  // A dozen copies of the app start at once.
  test.slow();
  const links = ["?breaker=human", "?creator=perfect&breaker=perfect", "?n=9&m=6", ...VIEWS.map((view) => view.link)];
  await openHost(`<input autofocus>${links.map((link) => `<p>${iframe(`${site}${link}&embed=1`)}</p>`).join("")}`);
  const frames = links.map((_, index) => page.locator("iframe").nth(index).contentFrame());
  for (const frame of frames) await expect(frame.locator("#app main")).toBeVisible();
  await expect(frames[1].getByRole("status")).toContainText("Creator wins");
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate("scrollY")).toBe(0);
  const entries = await page.evaluate("history.length");
  await pick(frames[0], 1, 2);
  await button(frames[0], "New game").click();
  await expect(frames[1].getByRole("status")).toContainText("Creator wins");
  expect(await page.evaluate("history.length")).toBe(entries);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
});

test("where the clipboard is denied, a result can be selected and copied by hand", async ({ page, site, openHost }) => {
  await page.addInitScript(denyStorageAndClipboard);
  await openHost(iframe(`${site}?n=5&moves=3-2-5-4-1&embed=1`, 'sandbox="allow-scripts allow-same-origin"'));
  const frame = page.frameLocator("iframe");
  await button(frame, "Copy my result").click();
  await expect(frame.getByText("Copying is blocked here")).toBeVisible();
  const selected = await frame.getByLabel("My result").evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  expect(selected).toContain("Result: Creator wins with 1, 3, 5");
});

test("Share works with storage denied, and nothing sets a cookie", async ({ page, context, open }) => {
  await page.addInitScript(denyStorageAndClipboard);
  await open("");
  await openTeachersOptions(page);
  await page.getByLabel("Published at").fill("example.org");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/^https:\/\/example\.org\/\?view=play/);
  expect(await context.cookies()).toEqual([]);
});
