// The solver natively and in Chromium, side by side, and then on one thread against two.
import { defineStopwatch, inChromium, turnwise, watchWorkerMemory, workerMegabytes } from "./support.mjs";

// None of these is in the book.
const POSITIONS = [
  "n=31&k=5&first=breaker&moves=15-17-13",
  "n=29&k=5&first=breaker&moves=13-15-17",
  "n=37&k=6",
  "n=38&k=6&moves=9-19",
  "n=24&k=6&board=wrap&first=breaker",
  "n=26&k=7&board=wrap",
];
const LONG_SOLVES = ["n=31&k=5&first=breaker", "n=39&k=6", "n=35&k=7&board=wrap"];

const solve = (link, threads) => turnwise("solve", link, "--no-book", "--threads", threads);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

await inChromium(async (browser, site) => {
  console.log("| Position | Winner | Native | Chromium | Ratio | Worker's memory |\n|---|---|---|---|---|---|");
  for (const link of POSITIONS) {
    const runs = [];
    for (let run = 0; run < 3; run++) {
      const page = await browser.newPage();
      await page.addInitScript(defineStopwatch);
      await watchWorkerMemory(page);
      await page.goto(`${site}?${link}&breaker=human`);
      await page.getByRole("button", { name: "Share" }).click();
      await page.getByRole("button", { name: "For teachers" }).click();
      await page.getByRole("img", { name: "QR code" }).waitFor();
      await page.waitForTimeout(1000);
      const milliseconds = await page.getByRole("button", { name: "Can the student win?" }).evaluate((button) => {
        const dialog = button.closest("dialog");
        return window.timed(() => button.click(), () => /That is proved|could not prove/.test(dialog.textContent));
      });
      await page.getByText("That is proved").waitFor({ timeout: 1000 });
      const megabytes = await workerMegabytes(page);
      await page.close();
      runs.push({ browser: milliseconds / 1000, megabytes, ...solve(link, 1) });
    }
    const [native, wasm] = ["seconds", "browser"].map((name) => median(runs.map((run) => run[name])));
    console.log(`| \`${link}\` | ${runs[0].winner} | ${native.toFixed(2)} s | ${wasm.toFixed(2)} s | ${(wasm / native).toFixed(1)} | ${runs[0].megabytes} MB |`);
  }
});

console.log("\n| Position | Winner | One thread | Two threads | Gain |\n|---|---|---|---|---|");
for (const link of LONG_SOLVES) {
  const [one, two] = [solve(link, 1), solve(link, 2)];
  console.log(`| \`${link}\` | ${one.winner} | ${one.seconds.toFixed(1)} s | ${two.seconds.toFixed(1)} s | ${(one.seconds / two.seconds).toFixed(2)} |`);
}
