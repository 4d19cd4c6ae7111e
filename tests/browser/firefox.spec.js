// The main paths in Firefox. Playwright cannot drive a stock Firefox, so Puppeteer does.
import puppeteer from "puppeteer-core";
import { onPath } from "../../scripts/lib/chromium.mjs";
import { siteHandler } from "../../scripts/lib/static-server.mjs";
import { SINGLE_FILE, test as base, expect, isSkipped, pushLink } from "./support.js";
import { START_OF_TRAVELS, VIEWS } from "./views.js";

const test = base.extend({
  /** A page in Firefox, and the errors that it logs. */
  // eslint-disable-next-line no-empty-pattern
  firefox: async ({}, use) => {
    const executablePath = process.env.FIREFOX || onPath("firefox-esr") || onPath("firefox");
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000, extraPrefsFirefox: { "network.proxy.type": 0 } });
    try {
      const page = await browser.newPage();
      const errors = [];
      page.setDefaultTimeout(60_000);
      page.on("pageerror", (error) => errors.push(String(error)));
      await use({ page, errors });
    } finally {
      await browser.close();
    }
  },
});

test.skip(isSkipped("Firefox"), "Firefox is not installed");
test.slow();

test("in Firefox the computer replies, every view is drawn, and a list follows its value", async ({ site, firefox: { page, errors } }) => {
  const named = (start) => page.waitForSelector(`[aria-label^="${start}"]`, { visible: true });
  const follow = (text) => page.locator(`#app ::-p-text(${text})`).click();
  await page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);

  for (const address of [site, SINGLE_FILE]) {
    await page.goto(address);
    await (await named("5, free")).click();
    await page.waitForSelector(".number.breaker");
    await follow("Pascal-like triangles");
    await named("n=7, m=3: 16/35");
  }

  await page.goto(site + START_OF_TRAVELS);
  await page.waitForSelector("#app main");
  for (const { name, link, asksName, drawn } of VIEWS) {
    await test.step(`${name} is drawn whole, with no alert`, async () => {
      await page.evaluate(pushLink, link);
      if (asksName) {
        // The view before this one asks for a name too.
        await page.waitForSelector(".sign-in ::-p-text(First week)");
        await page.type(".sign-in input", "Ana\n");
      }
      await page.waitForSelector(drawn);
      await page.waitForFunction(() => !document.querySelector("[aria-busy=true], .late"));
      expect(await page.$$eval("[role=alert]", (alerts) => alerts.map((alert) => alert.innerText).join(""))).toBe("");
    });
  }

  // Firefox keeps a list that was changed by hand, unless its value is set again.
  await page.goto(site);
  await follow("Change the game");
  const shape = await named("Shape");
  await shape.select("circle");
  await page.waitForSelector(".track");
  await follow("4 out of 13");
  await named("13, free");
  expect(await shape.evaluate((list) => list.value)).toBe("line");
  expect(errors).toEqual([]);
});

test("in Firefox the stored site opens with no network, even after a page was left in mid-download", async ({ serve, firefox: { page, errors } }) => {
  const site = siteHandler();
  let isDown = false;
  let heldCatalogues = 0;
  const origin = await serve((request, response) => {
    if (isDown) request.socket.destroy();
    else if (/^\/(es|exports)-/.test(request.url)) heldCatalogues++;
    else site(request, response);
  });
  await page.goto(origin);
  await page.waitForFunction(async () => navigator.serviceWorker.controller && (await caches.match("index.html")), { polling: 100 });
  expect(errors).toEqual([]);

  await page.goto(`${origin}/?lang=es`);
  // Spanish needs two files that are not stored. Both must be on their way before the network goes.
  await expect.poll(() => heldCatalogues).toBe(2);
  isDown = true;
  await page.goto(`${origin}/?moves=5`);
  await page.waitForSelector(".number.breaker");
  // Firefox itself logs this of each download that it cancels, if the download went through a service worker.
  expect(errors.filter((error) => !/^Error: Failed to load ‘[^’]*’. A ServiceWorker intercepted the request/.test(error))).toEqual([]);
});
