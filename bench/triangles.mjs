// The triangle laboratory in Chromium: from a change of settings until the result is drawn.
import { defineStopwatch, inChromium, report, watchWorkerMemory, workerMegabytes } from "./support.mjs";

const PRESETS = ["p=4", "p=3&s=3", "s=1-2-3", "s=2&g=3", "s=1-2&g=2-3"];

/** Runs in the page: types into a field or presses a button, and waits until nothing is busy. */
function change([name, text]) {
  const act = () => {
    const field = document.querySelector(`input[aria-label="${name}"]`);
    if (!field) return [...document.querySelectorAll("button")].find((button) => button.textContent === name).click();
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  };
  const before = location.search;
  return window.timed(act, () => location.search !== before && !document.querySelector("[aria-busy=true]"));
}

async function scrollFrames() {
  const [grid, gaps] = [document.querySelector("[role=grid]"), []];
  grid.scrollTop = grid.scrollHeight - 8000;
  for (let last = await new Promise(requestAnimationFrame); gaps.length < 120; ) {
    grid.scrollTop += 30;
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

await inChromium(async (browser, site) => {
  async function measure(name, links, changes, after) {
    const times = [];
    for (const link of links) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.addInitScript(defineStopwatch);
      await watchWorkerMemory(page);
      await page.goto(`${site}?${link}`);
      await page.waitForTimeout(1500);
      for (const step of changes) {
        times.push(await page.evaluate(change, step));
        await page.waitForTimeout(400);
      }
      await after?.(page);
      await page.close();
    }
    report(name, times);
  }
  const each = (more) => PRESETS.map((preset) => `${preset}&${more}`);
  await measure("Up to 30 rows, after a change", each("rows=10"), [["Rows", "30"], ["Decimals"], ["Reduced"], ["Tops"], ["Fractions"], ["Rows", "20"]]);
  const [frames, megabytes] = [[], []];
  await measure("1,000 rows", each("rows=10"), [["Rows", "1000"]], async (page) => {
    frames.push(...(await page.evaluate(scrollFrames)));
    megabytes.push(await workerMegabytes(page));
  });
  console.log(`The worker's memory with 1,000 rows: at most ${Math.max(...megabytes)} MB`);
  report("A frame while scrolling them", frames);
  const invented = ["order=1-2-2-1", "s=2&g=2&lose=turn", "g=2&lose=run", "p=4&g=3&lose=run"];
  for (const rules of invented) await measure(`1,000 rows for ${rules}`, [rules], [["Rows", "1000"]]);
  await measure("A gasket of 4,096 rows", each("show=gasket&mod=6"), [["Rows", "4096"]]);
  await measure("100,000 deals of 52 cards", each("view=cards&n=52&m=4"), [["Deal 100,000"]]);
  await measure("1,000 rows for p=20, g=20", ["p=20&g=20"], [["Rows", "1000"]]);
});
