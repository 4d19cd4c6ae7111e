// What is fetched and started, and when. scripts/lib/check-weight.mjs counts the bytes.
import { button, entry, expect, expectComputerReplies, goTo, number, owned, pick, test, workerOf } from "./support.js";
import { VIEWS } from "./views.js";

const WIDER_PAGE = /wider-page-\w+\.wasm/;
const LONG_IDLE_MS = 10_000;

const tab = (page, name) => page.getByRole("link", { name, exact: true });

/** Gives a list that fills with the programs, lessons and books that are asked for, without their hashes. */
function recordLoads(page) {
  const loads = [];
  page.on("request", (request) => {
    const found = new URL(request.url()).pathname.match(/([^/]+)-\w{12}\.(wasm|md|txt)$/);
    if (found) loads.push(found[1]);
  });
  return loads;
}

/** Holds back the wider program, and gives a function that lets it through. */
async function holdWiderPage(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(WIDER_PAGE, (route) => released.then(() => route.continue()));
  return release;
}

test("once the site is idle, every view works with no network", async ({ page, context, open }) => {
  const lastFile = page.waitForEvent("requestfinished", { predicate: (request) => /book-/.test(request.url()), timeout: 0 });
  await open("");
  await lastFile;
  await expect.poll(() => page.workers().length).toBe(5);
  const hasWasm = (worker) => worker.evaluate(() => !String(self.onmessage).includes("wasm"));
  expect(await Promise.all(page.workers().map(hasWasm))).toEqual(Array(5).fill(false));
  await context.setOffline(true);
  const loads = recordLoads(page);

  const largeBoard = { link: "?n=31&k=5", use: expectComputerReplies };
  for (const { link, use } of [...VIEWS, largeBoard]) {
    await page.evaluate((link) => {
      history.pushState(null, "", link);
      dispatchEvent(new PopStateEvent("popstate"));
    }, link);
    await use(page);
  }
  expect(loads).toEqual([]);
});

for (const [link, ready, files] of [
  ["?breaker=human", (page) => number(page, 5), ["play-page"]],
  ["?moves=5", (page) => owned(page, "Breaker"), ["play-page", "light-worker"]],
  ["?n=31&k=5&first=breaker", (page) => owned(page, "Breaker"), ["play-page", "fast-worker", "book"]],
  ["?view=learn&lesson=rules&step=2", (page) => page.getByText("Two players take turns"), ["learn-page", "lesson-rules.en"]],
  ["?view=triangle", (page) => entry(page, 7, 3), ["cards-page", "cards-worker"]],
  ["?p=3", (page) => entry(page, 7, 3), ["cards-page", "cards-worker"]],
]) {
  test(`an embed of ${link} fetches only ${files.join(", ")}`, async ({ page, open }) => {
    const loads = recordLoads(page);
    await page.clock.install();
    await open(`${link}&embed=1`);
    await expect(ready(page)).toBeVisible();
    await page.clock.runFor(LONG_IDLE_MS);
    // Requests are reported in order, so any that idleness began is known once this one is.
    await Promise.all([page.waitForRequest(/index\.html/), page.evaluate(() => fetch("index.html").then(() => {}))]);
    expect(loads).toEqual(files);
  });
}

test("twelve embeds start no worker until one is needed", async ({ page, site, openHost }) => {
  const loads = recordLoads(page);
  const frames = Array.from({ length: 12 }, (_, index) => `<iframe src="${site}?n=${9 + index}&k=4&embed=1" width="600" height="500"></iframe>`);
  await openHost(frames.join(""));
  for (const index of frames.keys()) await expect(number(page.frameLocator(`iframe >> nth=${index}`), 5)).toBeAttached();
  expect(page.workers()).toEqual([]);
  await expectComputerReplies(page.frameLocator("iframe >> nth=0"));
  expect(page.workers()).toHaveLength(1);
  expect(loads.filter((name) => name !== "play-page")).toEqual(["light-worker"]);
});

test("the wider program takes over with the work, history and focus, though storage is denied", async ({ page, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  const release = await holdWiderPage(page);
  await open("?n=15&k=4");
  await page.evaluate("window.isSamePage = true");
  await expectComputerReplies(page);
  const worker = workerOf(page, "light");
  await tab(page, "Challenges").click();
  const entries = await page.evaluate("history.length");
  await tab(page, "Red cards").press("Enter");
  await expect(page.getByText("Loading…")).toBeVisible();
  release();

  await expect(button(page, "Deal 10")).toBeVisible();
  await expect(tab(page, "Red cards")).toBeFocused();
  expect(await page.evaluate("[window.isSamePage, history.length]")).toEqual([true, entries + 1]);
  await goTo(page, "Play");
  await expect(number(page, 5, "Creator")).toBeVisible();
  await page.locator(".number.free").first().click();
  await expect(owned(page, "Breaker")).toHaveCount(2);
  expect(workerOf(page, "light")).toBe(worker);
  await page.goBack();
  await expect(page.locator("#app main")).toHaveCount(1);
});

test("Share opens over the same game at the same height, and gives the focus back", async ({ page, open }) => {
  await page.setViewportSize({ width: 400, height: 400 });
  const release = await holdWiderPage(page);
  await open("?n=60&k=6&breaker=human");
  await pick(page, 5);
  await button(page, "Share").press("Enter");
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.evaluate("scrollTo(0, 30)");
  release();

  await expect(page.getByRole("dialog")).toBeVisible();
  expect(await page.evaluate("scrollY")).toBe(30);
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeFocused();
  await expect(number(page, 5, "Creator")).toBeVisible();
});

test("a view that does not load says why, leaves Play working, and can be tried again", async ({ page, open, errors }) => {
  await page.route(WIDER_PAGE, (route) => route.fulfill({ status: 503 }));
  await open("");
  await goTo(page, "Triangles");
  await expect(page.getByRole("alert")).toContainText(/did not load\. .*error 503/);
  await goTo(page, "Play");
  await expectComputerReplies(page);
  await goTo(page, "Triangles");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(entry(page, 7, 3)).toBeVisible();
  errors.allow();
});

test("one worker's failure leaves the others working", async ({ page, arrive, errors }) => {
  await page.route(/cards-worker-\w+\.wasm/, (route) => route.fulfill({ body: "broken" }));
  await arrive("?view=triangle");
  await expect(page.getByRole("alert")).toContainText("cannot work");
  await goTo(page, "Play");
  await expectComputerReplies(page);
  errors.allow();
});
