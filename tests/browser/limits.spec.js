// The largest boards end in a move or in "unknown", within a worker's stack and memory. The Rust tests try every corner
// of the limits, and bench/moves.mjs says how soon.
import { button, expect, owned, test } from "./support.js";

/** These searches use all their steps, which takes long on a busy machine. */
const WHOLE_SEARCH = { timeout: 90_000 };
test.describe.configure({ timeout: 120_000 });

for (const [link, side, numbers] of [
  ["n=256&k=10&board=wrap&moves=1", "Breaker", 1],
  ["n=34&k=5&first=breaker&creator=perfect&breaker=human&moves=17-1-18", "Creator", 2],
]) {
  test(`the computer moves at ${link}`, async ({ page, arrive }) => {
    await arrive(`?${link}&seed=1`);
    await expect(owned(page, side)).toHaveCount(numbers, WHOLE_SEARCH);
  });
}

test("hints stop by themselves on a board that is too large to solve", async ({ page, arrive }) => {
  await arrive("?n=256&k=6&hints=values&breaker=human");
  await expect(button(page, "Keep thinking")).toBeVisible(WHOLE_SEARCH);
  await expect(page.getByText(/\d+ of 256 moves are proved/)).toBeVisible();
});
