// Fixtures and helpers. Every test gets the release build from a subfolder, under the strict policy,
// and fails on any console error or any request to another host.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { DIST, STRICT_POLICY, listen, siteHandler } from "../../scripts/lib/static-server.mjs";

export { expect };
export const SINGLE_FILE = pathToFileURL(`${DIST}/turnwise.html`).href;
const FOLDER = "/~teacher/course/";
const JITTER_MS = Number(process.env.TURNWISE_JITTER_MS ?? 0);

/** Compressing gains nothing within one machine, and takes seconds for an unoptimised site. */
const uncompressed = (handler) => (request, response) => {
  delete request.headers["accept-encoding"];
  return handler(request, response);
};

/** To a browser, another port is the same site. Only under another name is a frame's storage kept apart. */
export const onAnotherSite = (origin) => origin.replace("127.0.0.1", "localhost");

/** Files then come late and out of order, which shows up a test that races the page. */
const withJitter = (handler) => (request, response) => setTimeout(handler, Math.random() * JITTER_MS, request, response);

/** What comes late moves the page. Playwright then tries its click again, and to do so scrolls every box around the target. */
export const untilComplete = (scope) => scope.locator("[aria-busy=true], .late").first().waitFor({ state: "detached" });

function endSettlingAtOnce() {
  addEventListener("animationstart", ({ animationName, target }) => {
    if (animationName === "settle") for (const animation of target.getAnimations()) animation.finish();
  });
}

/** After a second, web/site.js begins to download every other program, which takes longer than most tests do. */
function neverDownloadTheRest() {
  const schedule = setTimeout;
  const isThatDownload = (task, delay) => delay === 1000 && task.constructor.name === "AsyncFunction";
  window.setTimeout = (task, delay, ...rest) => (isThatDownload(task, delay) ? 0 : schedule(task, delay, ...rest));
}

/** What Chromium logs of a request that the test cuts off, or answers with an error. */
export const REQUEST_ABORTED = /^Failed to load resource: net::ERR_FAILED$/;
export const requestRefused = (status) => new RegExp(`^Failed to load resource: the server responded with a status of ${status} `);

export const test = base.extend({
  /** Without them, as where a browser has none, no test but offline.spec.js waits for the site to be stored. */
  hasServiceWorkers: [false, { option: true }],
  /** For 0.4 s after an answer, an assignment takes no tap. Only a test of double taps needs to wait that out. */
  guardsAgainstDoubleTaps: [false, { option: true }],
  /** On wherever a test counts requests or loses the network, and for the random walks. */
  downloadsTheRest: [false, { option: true }],
  context: async ({ context, hasServiceWorkers, guardsAgainstDoubleTaps, downloadsTheRest }, use) => {
    if (!downloadsTheRest) await context.addInitScript(neverDownloadTheRest);
    if (!guardsAgainstDoubleTaps) await context.addInitScript(endSettlingAtOnce);
    if (!hasServiceWorkers) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await use(context);
  },

  /** Starts a server for the length of the test, and gives its origin. */
  serve: async ({ context }, use) => {
    const servers = [];
    await use(async (handler) => {
      const { server, origin } = await listen(uncompressed(JITTER_MS ? withJitter(handler) : handler));
      servers.push(server);
      return origin;
    });
    // An idle page is still downloading, and would report the loss of its server.
    await Promise.all(context.pages().map((page) => page.close()));
    for (const server of servers) server.close().closeAllConnections();
  },

  site: async ({ serve }, use) => {
    await use((await serve(siteHandler({ prefix: FOLDER, headers: { "Content-Security-Policy": STRICT_POLICY } }))) + FOLDER);
  },

  /** Opens a link, and waits for the app alone. This is for tests of a view that is still waiting. */
  arrive: async ({ page, site }, use) => {
    await use(async (link) => {
      await page.goto(site + link);
      await expect(page.locator("#app main")).toBeVisible();
      // The typeface moves words a little when it comes. An embed does without it.
      await expect.poll(() => page.evaluate("document.fonts.size > 0 || !document.querySelector('.full')")).toBe(true);
    });
  },

  /** Opens a link, and waits for the whole view. */
  open: async ({ page, arrive }, use) => {
    await use(async (link) => {
      await arrive(link);
      await untilComplete(page);
    });
  },

  /** Opens someone else's page, on another site. */
  openHost: async ({ page, serve }, use) => {
    await use(async (body) => {
      const html = `<!doctype html><html lang="en"><title>Course</title><link rel="icon" href="data:,">${body}`;
      const origin = await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(html));
      await page.goto(onAnotherSite(origin));
    });
  },

  /** Any error fails the test, unless `allow` was given a pattern for that one message. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      const allowed = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("request", (request) => {
        if (!/^(http:\/\/(127\.0\.0\.1|localhost):|file:|blob:|data:)/.test(request.url())) errors.push(`request to ${request.url()}`);
      });
      await use({ allow: (pattern) => allowed.push(pattern) });
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Whether scripts/test could not get a tool, and said that it leaves its tests out. */
export const isSkipped = (tool) => (process.env.TURNWISE_SKIPPED ?? "").split(" ").includes(tool);

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const number = (scope, value, owner = "") => scope.getByRole("button", { name: new RegExp(`^${value}, ${owner}`) });
export const owned = (scope, owner) => scope.getByRole("button", { name: new RegExp(`^\\d+, ${owner}`) });
export const entry = (scope, n, m) => scope.getByRole("gridcell", { name: `n=${n}, m=${m}:` });
export const status = (scope) => scope.getByRole("status");
/** `program` is light, fast, cards or tools. */
export const workerOf = (page, program) => page.workers().find((worker) => worker.url().includes(`/${program}-worker-`));
export const parameter = (page, name) => new URL(page.url()).searchParams.get(name);
export const expectParameter = (page, name, value) => expect.poll(() => parameter(page, name)).toBe(value);

const PART_OF = { Play: "Sequence game", Challenges: "Sequence game", "Who wins": "Sequence game", Deal: "Red cards", Triangles: "Red cards" };

/** Follows the navigation to a view, as a person would. */
export async function goTo(scope, name) {
  const tab = (name) => scope.getByRole("navigation").getByRole("link", { name, exact: true });
  if (name in PART_OF && (await tab(PART_OF[name]).getAttribute("aria-current")) === null) await tab(PART_OF[name]).click();
  await tab(name).click();
}

/** Runs in the page, and goes to a link with no page load, as Back and Forward do. */
export function pushLink(link) {
  history.pushState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Shows the whole of another view, in a fraction of the time that opening it takes. */
export async function travelTo(page, link) {
  await page.evaluate(pushLink, link);
  await untilComplete(page);
}

/** Unfolds Play's settings, its hints or its rules. */
export async function unfold(scope, name) {
  if ((await button(scope, name).getAttribute("aria-expanded")) === "false") await button(scope, name).click();
}

/** Opens Share, and the teacher's options in it. They stay open from one time to the next. */
export async function openTeachersOptions(scope) {
  await button(scope, "Share").click();
  const opener = scope.getByRole("dialog").getByRole("button", { name: /^For teachers/ });
  if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
}

/** Holds back the files that match, and gives a function that lets them through. */
export async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

export async function downloadFrom(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return download;
}

/** The text of the file that a control gives. */
export const downloaded = async (page, control) => readFileSync(await (await downloadFrom(page, control)).path(), "utf8");

/** Types a value into a field, and applies it. */
export async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

/** Gives a name to an assignment that asks for one, in any language, and waits for that student's work. */
export async function signIn(scope, name = "Ana") {
  await enter(scope.locator(".sign-in").getByRole("textbox"), name);
  await expect(scope.locator(".stops")).toBeVisible();
  await untilComplete(scope);
}

export async function pick(scope, ...values) {
  for (const value of values) await number(scope, value, "free").click();
}

/** Takes the lowest free number at each of the person's turns, until the game ends. */
export async function playToTheEnd(scope) {
  for (;;) {
    const ready = scope.locator(".number.free:not([aria-disabled])").first();
    const over = status(scope).filter({ hasText: /(Creator|Breaker) wins/ });
    await expect(ready.or(over)).toBeVisible();
    if (await over.count()) return;
    await ready.click();
  }
}

export async function expectComputerReplies(scope) {
  await pick(scope, 5);
  await expect(owned(scope, "Breaker")).toHaveCount(1);
}

export const expectNoSidewaysScroll = (scope) =>
  expect.poll(() => scope.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
