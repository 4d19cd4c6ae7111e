// How soon a board shows and answers on a slow phone, and how soon a click shows.
import { defineStopwatch, inChromium, report } from "./support.mjs";

const RUNS = 5;

/** Defines in the page: when the first frame that shows an element is drawn, counted from the start of the load. */
function defineShownAt() {
  window.shownAt = (selector) =>
    new Promise((resolve) => {
      const isShown = () => [...document.querySelectorAll(selector)].some((element) => element.checkVisibility({ visibilityProperty: true }));
      const look = () => (isShown() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
  window.boardShownAt = window.shownAt(".number");
}

/** Opens a link with an empty cache, at 1.6 Mbit/s, with the processor slowed 4 times. */
async function openSlowly(browser, address, latency) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", { offline: false, latency, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(defineShownAt);
  await page.goto(address, { waitUntil: "commit" });
  return page;
}

await inChromium(async (browser, site) => {
  for (const latency of [0, 150]) {
    const [painted, played, linked] = [[], [], []];
    for (let run = 0; run < RUNS; run++) {
      const bare = await openSlowly(browser, site, latency);
      painted.push(await bare.evaluate("boardShownAt"));
      const move = bare.evaluate("shownAt('#app .number.creator')");
      await bare.locator(".number:visible", { hasText: "5" }).tap();
      // This throws if the tap was lost.
      await bare.getByRole("button", { name: /^5, Creator/ }).waitFor();
      played.push(await move);
      await bare.close();

      const page = await openSlowly(browser, `${site}?n=13&k=4`, latency);
      linked.push(await page.evaluate("boardShownAt"));
      await page.close();
    }
    console.log(`At 1.6 Mbit/s with ${latency} ms of added latency, and the processor slowed 4 times:`);
    report("  The bare link's board is painted", painted);
    report("  A tap made at that moment is played", played);
    report("  A linked board is ready", linked);
  }

  for (const board of ["line", "wrap"]) {
    const page = await browser.newPage();
    await page.addInitScript(defineStopwatch);
    await page.goto(`${site}?n=256&k=16&board=${board}&breaker=human&hints=threats`);
    await page.locator(".number").first().waitFor();
    const clicks = [];
    for (let move = 0; move < 30; move++) {
      const click = (index) => {
        const number = document.querySelectorAll(".number")[index];
        return window.timed(() => number.click(), () => !number.classList.contains("free"));
      };
      clicks.push(await page.evaluate(click, (move * move + move) / 2 % 256));
      await page.waitForTimeout(50);
    }
    report(`A click at n=256, k=16, ${board}, with threats shown`, clicks);
    await page.close();
  }
});
