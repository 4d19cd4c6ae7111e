// What is fetched and started, and when. scripts/lib/check-weight.mjs counts the bytes.
import { button, entry, expect, expectComputerReplies, goTo, hold, number, owned, signIn, test } from "./support.js";
import { VIEWS } from "./views.js";

test.use({ downloadsTheRest: true });

const TEACHING_PAGE = /teaching-page-\w+\.wasm/;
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

const expectTeach = (page) => expect(button(page, "Add an exercise")).toBeVisible();

/** Opens a link, and waits until the idle site has fetched all that it may need. */
async function openAndIdle({ page, open }, link) {
  const lastFile = page.waitForEvent("requestfinished", { predicate: (request) => /book-/.test(request.url()), timeout: 0 });
  await open(link);
  await lastFile;
  await expect.poll(() => page.workers().length).toBe(5);
}

async function expectToWorkOffline(page, views) {
  await page.context().setOffline(true);
  const loads = recordLoads(page);
  for (const { link, asksName, use } of views) {
    await page.evaluate((link) => {
      history.pushState(null, "", link);
      dispatchEvent(new PopStateEvent("popstate"));
    }, link);
    if (asksName) await signIn(page);
    await use(page);
  }
  expect(loads).toEqual([]);
}

const isTeaching = ({ link }) => /view=(teach|assignment|marks|worksheet|key)/.test(link);

test("once the site is idle, every view of the main program works with no network", async ({ page, open }) => {
  await openAndIdle({ page, open }, "");
  const hasWasm = (worker) => worker.evaluate(() => !String(self.onmessage).includes("wasm"));
  expect(await Promise.all(page.workers().map(hasWasm))).toEqual(Array(5).fill(false));
  const largeBoard = { link: "?n=31&k=5", use: expectComputerReplies };
  await expectToWorkOffline(page, [...VIEWS.filter((view) => !isTeaching(view)), largeBoard]);
});

test("once Teach is idle, the teaching tools and Play work with no network", async ({ page, open }) => {
  await openAndIdle({ page, open }, "?view=teach");
  await expectToWorkOffline(page, [...VIEWS.filter(isTeaching), { link: "?n=13", use: expectComputerReplies }]);
});

for (const [link, ready, files] of [
  ["?breaker=human", (page) => number(page, 5), ["main-page"]],
  ["?moves=5", (page) => owned(page, "Breaker"), ["main-page", "light-worker"]],
  ["?n=31&k=5&first=breaker", (page) => owned(page, "Breaker"), ["main-page", "fast-worker", "book"]],
  ["?view=learn&lesson=rules&step=2", (page) => page.getByText("Two players take turns"), ["main-page", "lesson-rules.en"]],
  ["?view=triangle", (page) => entry(page, 7, 3), ["main-page", "cards-worker"]],
  ["?view=worksheet&ready=red-cards", (page) => page.getByRole("group", { name: "Row 7" }), ["teaching-page", "teaching-worker"]],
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
  expect(loads.filter((name) => name !== "main-page")).toEqual(["light-worker"]);
});

test("Teach opens by a page load, after which the game and the history go on", async ({ page, open }) => {
  await open("?n=15&k=4");
  await expectComputerReplies(page);
  const entries = await page.evaluate("history.length");
  await Promise.all([page.waitForEvent("load"), tab(page, "Teach").click()]);
  await expectTeach(page);
  expect(await page.evaluate("history.length")).toBe(entries + 1);
  await goTo(page, "Play");
  await expect(number(page, 5, "Creator")).toBeVisible();
  await page.goBack();
  await expectTeach(page);
  await page.goBack();
  await expect(number(page, 5, "Creator")).toBeVisible();
});

test("Teach opens where storage and the history are both refused", async ({ page, open }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.assign(History.prototype, { pushState: refuse, replaceState: refuse });
  });
  await open("?n=15&k=4");
  await tab(page, "Teach").click();
  await expectTeach(page);
});

test("on a slow network, Red cards and then Teach lead to Teach", async ({ page, open }) => {
  const releases = [await hold(page, /cards-worker/), await hold(page, TEACHING_PAGE)];
  await open("?n=13");
  await tab(page, "Red cards").click();
  await tab(page, "Teach").click();
  await expect(page.getByRole("progressbar", { name: "Loading…" })).toBeVisible();
  for (const release of releases) release();
  await expectTeach(page);
  await tab(page, "Red cards").click();
  await expect(button(page, "Deal 10")).toBeVisible();
});

test("an oddly spelt link to a teaching view opens it, and keeps its notice", async ({ page, open }) => {
  await open("#VIEW=Teach&theme=purple");
  await expectTeach(page);
  await expect(page.getByRole("alert")).toContainText("theme=purple");
});

test("if the teaching tools do not load, the page says why, and Back leads to the game", async ({ page, open, errors }) => {
  errors.allow(/status of 503/);
  await page.route(TEACHING_PAGE, (route) => route.fulfill({ status: 503 }));
  await open("?n=13");
  await expectComputerReplies(page);
  await tab(page, "Teach").click();
  await expect(page.getByRole("alert")).toContainText("error 503");
  await page.goBack();
  await expect(number(page, 5, "Creator")).toBeVisible();
});

test("a press on the first screen is played, though the program starts before it ends", async ({ page, site }) => {
  const release = await hold(page, /\.wasm$/);
  await page.goto(site);
  await button(page, "4").hover();
  await page.mouse.down();
  release();
  await expect(page.locator("#first-screen")).toHaveCount(0);
  await page.mouse.up();
  await expect(owned(page, "Creator")).toHaveText(["4"]);
});

test("one worker's failure leaves the others working", async ({ page, arrive }) => {
  await page.route(/cards-worker-\w+\.wasm/, (route) => route.fulfill({ body: "broken" }));
  await arrive("?view=triangle");
  await expect(page.getByRole("alert")).toContainText("cannot work");
  await goTo(page, "Play");
  await expectComputerReplies(page);
});
