// The main paths in WebKitGTK, which has Safari's engine. Playwright cannot drive it, so Selenium does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onPath } from "../../scripts/lib/chromium.mjs";
import { SINGLE_FILE, expect, isSkipped, onAnotherSite, test as base } from "./support.js";

const LONGEST_START_MS = 45_000;

async function driverServer(environment) {
  const port = await findFreePort();
  return new DriverService.Builder(onPath("WebKitWebDriver") ?? "WebKitWebDriver")
    .setLoopback(true)
    .setPort(port)
    .addArguments("--host=127.0.0.1", `--port=${port}`)
    .setEnvironment(environment)
    .build();
}

async function openWindow(server) {
  const driver = await new Builder().usingServer(await server.start()).withCapabilities({ browserName: "MiniBrowser" }).build();
  await driver.manage().window().setRect({ width: 1280, height: 1100 });
  await expect.poll(() => driver.executeScript("return innerWidth")).toBe(1280);
  return driver;
}

const test = base.extend({
  /** A screen for WebKitGTK, which has no headless mode. */
  display: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1200x24", "-nolisten", "tcp"]);
      await once(screen, "spawn");
      await use(`:${parseInt(await once(screen.stdout, "data"))}`);
      screen.kill();
    },
    { scope: "worker" },
  ],

  webkit: async ({ display }, use) => {
    const home = await mkdtemp(join(tmpdir(), "turnwise-webkit-"));
    const servers = [];
    async function start() {
      const server = await driverServer({ PATH: process.env.PATH, HOME: home, DISPLAY: display });
      servers.push(server);
      return openWindow(server);
    }
    try {
      // Very rarely the browser hangs as it starts, before it has a page.
      const driver = (await Promise.race([start(), delay(LONGEST_START_MS, null, { ref: false })])) ?? (await start());
      await use(driver);
      await driver.quit();
    } finally {
      for (const server of servers) await server.kill();
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    }
  },
});

test.skip(isSkipped("WebKit"), "WebKitGTK is not installed");
// With no graphics card, WebKitGTK draws slowly.
test.slow();

// Elements are looked for inside the page, since WebKit's driver throws if one goes while it is handing it over.
const named = (start) => ({ selector: `[aria-label^="${start}"]` });
const control = (text) => ({ selector: "a, button", text });
const STILL_WAITING = { selector: '.late, [aria-busy="true"]' };
const BREAKERS_NUMBER = { selector: ".number.breaker" };

const isPresent = (webkit, { selector }) => webkit.executeScript((selector) => document.querySelector(selector) !== null, selector);
const expectPresent = (webkit, target) => expect.poll(() => isPresent(webkit, target), target.selector).toBe(true);
const expectText = (webkit, text) => expect.poll(() => webkit.executeScript("return document.body.innerText")).toContain(text);

/** Runs in the page: the middle of an element, once it has come and two frames have drawn it in the same place. */
async function steadyMiddle({ selector, text }) {
  let place;
  for (let before; !place || JSON.stringify(place) !== before; ) {
    before = JSON.stringify(place);
    await new Promise(requestAnimationFrame);
    const element = [...document.querySelectorAll(selector)].find((element) => !text || element.textContent.trim() === text);
    element?.scrollIntoView({ block: "center" });
    const box = element?.getBoundingClientRect();
    place = box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  }
  return place;
}

/** By the pointer, since WebKit's own click refuses SVG. */
async function press(webkit, target) {
  await webkit.executeScript(steadyMiddle, target);
  // An answer that is still on its way may push the element aside.
  await expect.poll(() => isPresent(webkit, STILL_WAITING)).toBe(false);
  const middle = await webkit.executeScript(steadyMiddle, target);
  await webkit.actions().move({ ...middle, duration: 0 }).click().perform();
}

async function expectComputerReplies(webkit) {
  await press(webkit, named("5, free"));
  await expectText(webkit, "The computer took");
}

test("each view does its main thing in WebKit, under the strict policy", async ({ webkit, site }) => {
  for (const [link, target, result] of [
    ["?n=13&k=4&moves=7-6-9-11-10&breaker=human", control("Why?"), "so Breaker must take 8"],
    ["?view=triangle&s=1-2&g=2-3", named("n=9, m=6: 47/84"), "32 + 15 = 47"],
    ["?view=triangle&n=7&m=3", control("Colours"), "remainder 0"],
    ["?view=cases&k=3-4&n=3-14&board=line&strategy=5-3-line-creator", control("Check the proof"), "Proved"],
    ["?view=learn&lesson=red-cards&step=2", control("Next"), "6 + 10 = 16"],
    ["?view=learn&puzzle=1&n=13&k=4&moves=7-5-10-4-9-8", named("11, free"), "Right."],
    ["?view=cards&seed=1", control("Deal 1,000"), "1,000 games dealt"],
  ]) {
    await test.step(link, async () => {
      await webkit.get(site + link);
      await press(webkit, target);
      await expectText(webkit, result);
    });
  }
  await press(webkit, control("Share"));
  await press(webkit, { selector: ".share-more" });
  await expectPresent(webkit, named("QR code"));
});

test("in WebKit the computer replies and a reload keeps the game, on the site and in the single file", async ({ webkit, site }) => {
  for (const address of [site, SINGLE_FILE]) {
    await webkit.get(`${address}?n=13&k=4`);
    await expectComputerReplies(webkit);
    await expect.poll(() => webkit.getCurrentUrl()).toMatch(/moves=5-\d/);
    await webkit.navigate().refresh();
    await expectPresent(webkit, named("5, Creator"));
    await expectPresent(webkit, BREAKERS_NUMBER);
  }
});

test("an embed plays in WebKit, and asks its host for a height", async ({ webkit, site, serve }) => {
  const host = `<!doctype html><iframe src="${site}?n=13&k=4&seed=5&lock=1&embed=1" width="360" height="900"></iframe>
    <script>onmessage = ({ data }) => (document.title = data.subject)</script>`;
  await webkit.get(onAnotherSite(await serve((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(host))));
  await expect.poll(() => webkit.getTitle()).toBe("lti.frameResize");
  await webkit.switchTo().frame(0);
  await expectComputerReplies(webkit);
});
