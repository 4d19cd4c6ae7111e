// Proves and checks both sides of each threshold for k = 5, and the circles for k = 6, with sizes and times.
// The tests do the smaller k.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { turnwise } from "./support.mjs";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const CASES = [
  [5, "line", "creator", [27, 28]],
  [5, "line", "breaker", [31, 32]],
  [5, "wrap", "creator", [12, 13]],
  [5, "wrap", "breaker", [15, 16]],
  [6, "wrap", "creator", range(6, 26)],
  [6, "wrap", "breaker", range(6, 26)],
];

const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
const file = join(folder, "case.proof");
console.log("| k | Board | First | n | Winner | Size | Proving | Checking |\n|---|---|---|---|---|---|---|---|");
try {
  for (const [k, board, first, sizes] of CASES) {
    for (const n of sizes) {
      const proved = turnwise("prove", `n=${n}&k=${k}&board=${board}&first=${first}`, "--out", file);
      const checked = turnwise("check", file);
      if (!checked.valid) throw new Error(checked.reason);
      const size = proved.bytes < 1e6 ? `${Math.ceil(proved.bytes / 1e3)} KB` : `${(proved.bytes / 1e6).toFixed(1)} MB`;
      console.log(`| ${k} | ${board} | ${first} | ${n} | ${checked.winner} | ${size} | ${proved.seconds.toFixed(1)} s | ${checked.seconds.toFixed(2)} s |`);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
