// The table: guessing, dealing, and fresh samples. With seed 7, Player 1 loses this game on card 5.
import { button, enter, expect, expectParameter, parameter, status, test } from "./support.js";

const GAME = "?view=cards&p=2&g=2&n=10&m=3&seed=7";
const seat = (page, player) => page.getByRole("button", { name: new RegExp(`^Player ${player} `) });

test("a guess is made by keyboard, survives a reload, and is judged", { tag: "@quick" }, async ({ page, open }) => {
  await open(GAME);
  await expect(status(page)).toContainText("Who will lose?");
  await seat(page, 1).press("Enter");
  await expectParameter(page, "guess", "1");
  await page.reload();
  await expect(seat(page, 1)).toHaveAttribute("aria-pressed", "true");
  await button(page, "Play to the end").click();
  await expect(status(page)).toHaveText("Player 1 loses, on card 5 You guessed right!");
  await expect(seat(page, 1)).toContainText("Lost!");
  await expect(seat(page, 2)).not.toContainText("Lost!");
});

test("the deck can be tapped, and a guess cannot change once a card is taken", async ({ page, open }) => {
  await open(`${GAME}&guess=2`);
  await page.locator(".pip.back").click();
  await expectParameter(page, "drawn", "1");
  await seat(page, 1).press("Enter");
  await button(page, "Play to the end").click();
  await expect(status(page)).toContainText("You guessed Player 2. Not this time.");
});

test("nobody can be guessed only where nobody need lose", async ({ page, open }) => {
  await open("?view=cards&p=2&g=2&n=2&m=1");
  await button(page, "Nobody will lose").click();
  await button(page, "Play to the end").click();
  await expect(status(page)).toContainText("You guessed right!");
  await button(page, "Change the game").click();
  await enter(page.getByLabel("Reds that lose"), "1");
  await expect(page.getByText("The first red card loses.")).toBeVisible();
  await expect(button(page, "Nobody will lose")).toHaveCount(0);
});

test("the cards turn over one by one, unless motion is reduced", async ({ page, open }) => {
  await page.clock.install({ time: 0 });
  await open(GAME);
  await page.clock.pauseAt(3_600_000);
  await button(page, "Play to the end").click();
  for (const card of [1, 2, 3, 4]) {
    await expect(status(page)).toContainText(`Card ${card}:`);
    await page.clock.runFor(320);
  }
  await expect(status(page)).toContainText("loses");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Shuffle again").click();
  await button(page, "Play to the end").click();
  await expect(status(page)).toContainText("loses");
});

test("each press deals a fresh sample, which its link brings back", async ({ page, open }) => {
  await open(`${GAME}&guess=2`);
  for (const games of ["10", "1,000", "1,000"]) {
    const last = parameter(page, "sample");
    await button(page, `Deal ${games}`).click();
    await expect.poll(() => parameter(page, "sample")).not.toBe(last);
  }
  await expect(page.getByText(/1,000 games dealt.*Your guess, Player 2, lost \d+ of them/)).toBeVisible();
  const tally = await page.getByRole("table").textContent();
  await page.reload();
  await expect(page.getByRole("table")).toHaveText(tally);
  expect(parameter(page, "seed")).toBe("7");
});

test("a locked deal keeps its sample, even after a shuffle", async ({ page, open }) => {
  await open(`${GAME}&deals=1000&lock=1`);
  const tally = await page.getByRole("table").textContent();
  await open(`${GAME}&lock=1`);
  for (const name of ["Take a card", "Shuffle again", "Deal 10", "Deal 1,000"]) await button(page, name).click();
  await expect(page.getByRole("table")).toHaveText(tally);
  await expect(button(page, "Change the game")).toHaveCount(0);
});
