// Shared by the browser benchmarks. Each measures dist/, so run scripts/build first.
import { spawnSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.mjs";
import { listen, siteHandler } from "../scripts/lib/static-server.mjs";

export async function inChromium(measure) {
  const { server, origin } = await listen(siteHandler());
  const browser = await chromium.launch(launchOptions);
  try {
    console.log(`Chromium ${browser.version()}`);
    await measure(browser, `${origin}/`);
  } finally {
    await browser.close();
    server.close();
  }
}

export function report(name, milliseconds) {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  const tail = sorted.length >= 100 ? `, 99th percentile ${at(0.99)} ms` : "";
  console.log(`${name}: median ${at(0.5)} ms${tail}, worst ${at(1)} ms (${sorted.length} runs)`);
}

/** Defines in the page: the time from an action until a frame is drawn in which `isDone` holds. */
export function defineStopwatch() {
  window.timed = async (act, isDone) => {
    const started = performance.now();
    act();
    const turn = new MessageChannel();
    const nextTask = () => new Promise((resolve) => ((turn.port1.onmessage = resolve), turn.port2.postMessage(0)));
    // Looked at just before each frame, so that the clock stops with the first one that shows the result.
    do await new Promise(requestAnimationFrame);
    while (!isDone());
    await nextTask();
    return performance.now() - started;
  };
}

/** Runs the release binary, or the one that TURNWISE names. Gives its JSON, with the seconds that it took. */
export function turnwise(...words) {
  const started = performance.now();
  const { stdout, stderr } = spawnSync(process.env.TURNWISE ?? "target/release/turnwise", [...words, "--format", "json"], { encoding: "utf8" });
  if (!stdout) throw new Error(stderr ?? "Run `cargo build --release -p turnwise-cli` first.");
  return { ...JSON.parse(stdout), seconds: (performance.now() - started) / 1000 };
}

/** Lets `workerMegabytes` see the worker's wasm memory. */
export const watchWorkerMemory = (page) =>
  page.route(/worker-\w+\.js/, async (route) => {
    const hook = `{ const make = WebAssembly.instantiate;
      WebAssembly.instantiate = async (...values) => { const made = await make(...values); self.memory = made.instance.exports.memory; return made; } }`;
    await route.fulfill({ contentType: "text/javascript", body: hook + (await (await route.fetch()).text()) });
  });

/** Of the largest worker. One that is only standing by has none. */
export async function workerMegabytes(page) {
  const sizes = page.workers().map((worker) => worker.evaluate(() => self.memory?.buffer.byteLength ?? 0));
  return Math.round(Math.max(...(await Promise.all(sizes))) / 1e6);
}
