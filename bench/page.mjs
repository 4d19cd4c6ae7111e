// How soon the first board can be clicked on a slow phone, and how soon a click shows.
import { defineStopwatch, inChromium, report } from "./support.mjs";

await inChromium(async (browser, site) => {
  for (const latency of [0, 150]) {
    const loads = [];
    for (let run = 0; run < 5; run++) {
      const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
      const tools = await page.context().newCDPSession(page);
      await tools.send("Network.enable");
      await tools.send("Network.emulateNetworkConditions", { offline: false, latency, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 });
      await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.addInitScript(() => {
        window.clickable = new Promise((resolve) => {
          const look = () => (document.querySelector("#app .number") ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
          look();
        });
      });
      await page.goto(site, { waitUntil: "commit" });
      loads.push(await page.evaluate("clickable"));
      await page.close();
    }
    report(`First board at 1.6 Mbit/s, ${latency} ms of added latency, processor slowed 4 times`, loads);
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
