// Solves every value in tests/data/thresholds.tsv afresh. An open range is followed to n = 40.
import { readFileSync } from "node:fs";
import { turnwise } from "./support.mjs";

function sizes(list) {
  return list.split(",").flatMap((part) => {
    const [from, to = from] = part.split("..");
    return Number(from) ? Array.from({ length: (to || 40) - from + 1 }, (_, index) => Number(from) + index) : [];
  });
}

let [solved, seconds] = [0, 0];
for (const line of readFileSync("tests/data/thresholds.tsv", "utf8").trim().split("\n").slice(1)) {
  const [k, board, first, creator, breaker] = line.split("\t");
  for (const [winner, list] of Object.entries({ creator, breaker })) {
    for (const n of sizes(list)) {
      const link = `n=${n}&k=${k}&board=${board}&first=${first}`;
      const result = turnwise("solve", link, "--no-book");
      if (result.winner !== winner) throw new Error(`${link}: expected ${winner}, found ${result.winner}`);
      [solved, seconds] = [solved + 1, seconds + result.seconds];
    }
  }
}
console.log(`All ${solved} values agree, in ${seconds.toFixed(0)} s.`);
