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
/** Set positions, from which a few moves of both sides are timed. */
const POSITIONS = {
  "the corners of the limits": [64, 65, 128, 256].flatMap((n) => [2, 4, 6, 8, 11, 16].flatMap((k) => [`n=${n}&k=${k}`, `n=${n}&k=${k}&board=wrap`])),
  "k=6, lines that are hunted": [52, 58, 64, 90].flatMap((n) => [`n=${n}&k=6`, `n=${n}&k=6&moves=26-5-27-50-30-3`]),
  "both players build": ["n=20&k=4", "n=26&k=5", "n=40&k=5&board=wrap", "n=256&k=4", "n=256&k=16&board=wrap"].map((link) => `${link}&rules=both`),
  "Breaker takes several": [2, 3, 9].flatMap((q) => ["n=29&k=3&first=breaker", "n=40&k=3", "n=30&k=4", "n=256&k=3&board=wrap", "n=256&k=16&board=wrap"].map((link) => `${link}&rules=breaker-${q}`)),
  "spoilt games": [
    "n=34&k=5&first=breaker&moves=17-1-18",
    "n=30&k=5&moves=1-15",
    "n=31&k=5&first=breaker&moves=1",
    "n=40&k=5&first=breaker&moves=20-1-21-40-19",
    "n=64&k=5&first=breaker&moves=32-1-33-64-31-2-34",
    "n=24&k=4&first=breaker&moves=12-1-13-24-11",
    "n=256&k=4&first=breaker&moves=128-1-129-256-127",
    "n=200&k=9&board=wrap&moves=100",
  ],
};
const MOVES_FROM_A_POSITION = 3;
const MOST_MOVES = 24;

function timeJobs() {
  // As crates/app/src/jobs/messages.rs is encoded: a byte for the message's kind, one for a small id, one for the news.
  const START = 0;
  const NEWS = 1;
  const DONE = 2;
  window.times = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (bytes, ...rest) {
    if (bytes instanceof Uint8Array && bytes[0] === START) {
      const started = performance.now();
      this.addEventListener("message", function onReply({ data }) {
        if (data[0] !== NEWS || data[2] !== DONE) return;
        window.times.push(performance.now() - started);
        this.removeEventListener("message", onReply);
      });
    }
    post.call(this, bytes, ...rest);
  };
}

/** The time of each move, as `perfect` plays itself from a link. */
async function timeMoves(browser, link, most) {
  const page = await browser.newPage();
  await page.addInitScript(timeJobs);
  await page.goto(`${link}&creator=perfect&breaker=perfect`);
  await page.waitForFunction((most) => window.times.length >= most || /(Creator|Breaker) wins|a tie/.test(document.querySelector("[role=status]")?.textContent), most, { timeout: 0, polling: 200 });
  const times = await page.evaluate("times");
  await page.close();
  return times;
}

await inChromium(async (browser, site) => {
  for (const [name, boards] of Object.entries(GROUPS)) {
    const times = [];
    for (const [seed, { link, side }] of boards.entries()) {
      const movesFirst = link.includes("first=breaker") === (side === "breaker");
      const bothSidesTimes = await timeMoves(browser, `${site}?${link}&seed=${seed}`, MOST_MOVES);
      times.push(...bothSidesTimes.filter((_, move) => (move % 2 === 0) === movesFirst));
    }
    report(name, times);
  }
  for (const [name, links] of Object.entries(POSITIONS)) {
    const games = [];
    for (const link of links) games.push({ link, times: await timeMoves(browser, `${site}?${link}&seed=1`, MOVES_FROM_A_POSITION) });
    report(name, games.flatMap(({ times }) => times));
    const [slowest] = games.toSorted((a, b) => Math.max(...b.times) - Math.max(...a.times));
    console.log(`  slowest: ${slowest.link}`);
  }
});
