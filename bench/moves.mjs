// How long `perfect` takes over a move in Chromium, from the page's request to the worker's answer.
import { inChromium, report } from "./support.mjs";

const line = (n, first, least) => ({ link: `n=${n}&k=5&first=${first}`, side: n >= least ? "creator" : "breaker" });
const hard = Array.from({ length: 13 }, (_, index) => [line(24 + index, "creator", 28), line(24 + index, "breaker", 32)]).flat();
const bothSides = (...links) => links.flatMap((link) => ["creator", "breaker"].map((side) => ({ link, side })));
const GROUPS = {
  "k=5, lines of 24 to 36, on the winning side": hard,
  "k=4 and 5, other boards, either side": bothSides("n=16&k=4&first=breaker", "n=256&k=4&board=wrap", "n=15&k=5&board=wrap&first=breaker", "n=64&k=5", "n=256&k=5&first=breaker", "n=256&k=5&board=wrap"),
  "k=6 to 16, either side": bothSides("n=50&k=6", "n=256&k=7", "n=256&k=16&board=wrap"),
};
const MOST_MOVES = 24;

function timeJobs() {
  window.times = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (bytes, ...rest) {
    // A message's first byte is its kind: 0 starts a job, and 2 in a reply ends one.
    if (rest.length === 0 && bytes[0] === 0) {
      const [started, ended] = [performance.now(), new AbortController()];
      this.addEventListener("message", ({ data }) => data[0] === 2 && (window.times.push(performance.now() - started), ended.abort()), { signal: ended.signal });
    }
    post.call(this, bytes, ...rest);
  };
}

await inChromium(async (browser, site) => {
  for (const [name, boards] of Object.entries(GROUPS)) {
    const times = [];
    for (const [seed, { link, side }] of boards.entries()) {
      const page = await browser.newPage();
      await page.addInitScript(timeJobs);
      await page.goto(`${site}?${link}&creator=perfect&breaker=perfect&seed=${seed}`);
      await page.waitForFunction((most) => window.times.length >= most || / wins/.test(document.querySelector("[role=status]")?.textContent), MOST_MOVES, { timeout: 0, polling: 200 });
      const movesFirst = link.includes("first=breaker") === (side === "breaker");
      times.push(...(await page.evaluate("times")).filter((_, move) => (move % 2 === 0) === movesFirst));
      await page.close();
    }
    report(name, times);
  }
});
