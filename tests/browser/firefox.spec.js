// The main paths in Firefox. Playwright cannot drive a stock Firefox, so Puppeteer does.
import puppeteer from "puppeteer-core";
import { onPath } from "../../scripts/lib/chromium.mjs";
import { SINGLE_FILE, expect, isSkipped, test } from "./support.js";
import { VIEWS } from "./views.js";

test.skip(isSkipped("Firefox"), "Firefox is not installed");

test("the main paths work in Firefox", async ({ site }) => {
  const errors = [];
  test.setTimeout(240_000);
  const executablePath = process.env.FIREFOX || onPath("firefox-esr") || onPath("firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000, extraPrefsFirefox: { "network.proxy.type": 0 } });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => errors.push(String(error)));
    const named = (start) => page.waitForSelector(`[aria-label^="${start}"]`, { visible: true });
    const follow = (text) => page.locator(`#app ::-p-text(${text})`).click();

    for (const address of [site, SINGLE_FILE]) {
      await page.goto(address);
      await (await named("5, free")).click();
      await page.waitForSelector(".number.breaker");
      await follow("Pascal-like triangles");
      await named("n=7, m=3: 16/35");
    }
    for (const view of VIEWS) {
      await page.goto(`${site}${view.link}&embed=1`);
      await page.waitForSelector(".open-in-full");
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
    // So Firefox reports a download that was cut off by leaving the page.
    expect(errors.filter((error) => !error.includes("A ServiceWorker intercepted the request"))).toEqual([]);
  } finally {
    await browser.close();
  }
});
