// The variants' search beside an earlier build's, on one thread: node bench/variants.mjs PATH/TO/EARLIER/turnwise
import { spawnSync } from "node:child_process";
import { turnwise } from "./support.mjs";

const POSITIONS = [
  "rules=both&k=5&n=24",
  "rules=both&k=5&n=25",
  "rules=both&k=5&n=26",
  "rules=both&k=5&n=40",
  "rules=both&k=6&n=30",
  "rules=breaker-2&k=4&n=30",
  "rules=breaker-2&k=4&n=31",
  "rules=breaker-2&k=4&n=23&board=wrap&first=breaker",
  "rules=breaker-2&k=4&n=33&first=breaker",
  "rules=breaker-2&k=5&n=40",
  "rules=breaker-3&k=3&n=30&first=breaker",
  "rules=breaker-4&k=3&n=34",
  "rules=breaker-4&k=3&n=35",
  "rules=breaker-5&k=3&n=43",
  "rules=breaker-5&k=3&n=44",
];
const EFFORT = ["--no-book", "--threads", "1", "--time-limit", "100"];

const [earlier] = process.argv.slice(2);
if (!earlier) throw new Error("Give the path of an earlier build of turnwise.");

const gains = [];
for (const position of POSITIONS) {
  const started = performance.now();
  const { stdout } = spawnSync(earlier, ["solve", `?${position}`, ...EFFORT, "--format", "json"], { encoding: "utf8" });
  const before = (performance.now() - started) / 1000;
  const { winner, seconds } = turnwise("solve", `?${position}`, ...EFFORT);
  if (JSON.parse(stdout).winner !== winner) throw new Error(`The two builds disagree about ${position}.`);
  // A shorter time is mostly the program's start.
  if (before >= 1) gains.push(before / seconds);
  console.log(`${position}: ${winner}, ${before.toFixed(2)} s before, ${seconds.toFixed(2)} s now, ${(before / seconds).toFixed(1)} times`);
}
const mean = Math.exp(gains.reduce((sum, gain) => sum + Math.log(gain), 0) / gains.length);
console.log(`Of the ${gains.length} that took 1 s or more: geometric mean ${mean.toFixed(1)} times, least ${Math.min(...gains).toFixed(1)}`);

const small = [2, 3, 4, 5, 6, 7, 8, 9].flatMap((q) => [20, 64, 256].map((n) => `rules=breaker-${q}&k=2&n=${n}`));
for (const rules of ["both", "breaker-2", "breaker-3"]) for (let n = 3; n <= 40; n++) small.push(`rules=${rules}&k=3&n=${n}`);
const boards = small.flatMap((position) => ["line", "wrap"].flatMap((board) => ["c", "b"].map((first) => `${position}&board=${board}&first=${first}`)));
const [seconds, slowest] = boards.map((board) => [turnwise("solve", `?${board}`, ...EFFORT).seconds, board]).sort(([a], [b]) => b - a)[0];
console.log(`The slowest of ${boards.length} boards with k = 2 or 3: ${slowest}, ${seconds.toFixed(2)} s`);
