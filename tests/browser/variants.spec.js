// The two variants: playing them, their hints, and their tables.
import { button, expect, expectParameter, goTo, number, openTeachersOptions, owned, pick, status, test, unfold } from "./support.js";

const rules = (page) => page.getByRole("combobox", { name: "Rules", exact: true });

test("the rules are chosen under Change the game, and Breaker then takes two a turn", async ({ page, open }) => {
  await open("?n=8");
  await unfold(page, "Change the game");
  await rules(page).focus();
  await rules(page).selectOption("Breaker takes 2 a turn");
  await expectParameter(page, "rules", "breaker-2");
  await expect(status(page)).toContainText("Breaker takes 2 numbers a turn.");
  await expect(rules(page)).toBeFocused();

  await pick(page, 7);
  await expect(owned(page, "Breaker")).toHaveCount(2);
  await expect(status(page)).toContainText(/The computer took \d+ and \d+\./);
  await button(page, "Undo").click();
  await expect(owned(page, "free")).toHaveCount(13);
  await button(page, "Redo").click();
  await button(page, "New game").click();
  await page.reload();
  await button(page, "Get the last game back").click();
  await expect(owned(page, "Breaker")).toHaveCount(2);

  await unfold(page, "Change the game");
  await rules(page).selectOption("Standard");
  await expectParameter(page, "rules", null);
  await expect(owned(page, "free")).toHaveCount(13);
});

test("a challenge's tick outlasts a reload and a look at another view in mid-game", async ({ page, open }) => {
  await open("?challenge=outrun-two&hints=values");
  const winningMove = page.getByRole("button", { name: /, free, .*wins$/ }).first();
  await winningMove.click();
  await expect(owned(page, "Breaker")).toHaveCount(2);
  await page.reload();
  await goTo(page, "Learn");
  await page.goBack();
  const win = page.getByText("You win!");
  for (;;) {
    await expect(winningMove.or(win)).toBeVisible();
    if (await win.count()) break;
    await winningMove.click();
  }
  await page.reload();
  await expect(win).toBeVisible();
  await open("?view=challenges");
  await expect(page.getByText("1 of 24")).toBeVisible();
});

test("the status counts down Breaker's turn", async ({ page, open }) => {
  await open("?rules=breaker-2&breaker=human&moves=5");
  await expect(status(page)).toContainText("Breaker has 2 numbers left this turn.");
  await pick(page, 4);
  await expect(status(page)).toContainText("Breaker has 1 number left this turn.");
  await pick(page, 6);
  await expect(status(page)).toContainText("Your turn, Creator Breaker took 4 and 6.");
});

test("where both build, each has threats, Rival can win, and a game can be tied", async ({ page, open }) => {
  await open("?rules=both&breaker=human&moves=1-8-2-9&hints=threats");
  await expect(status(page)).toContainText("Creator can finish with 3. Rival can finish with 7.");
  await pick(page, 6, 7);
  await expect(status(page)).toContainText("Rival wins with 7, 8, 9");
  await expect(page.locator(".board .hop.owned.breaker")).toHaveCount(2);

  await open("?rules=both&n=4&breaker=human&moves=2");
  await pick(page, 3);
  await expect(status(page)).toContainText("It’s a tie");
  await expect(status(page)).not.toContainText("wins");
});

test("the hints tell a win from a tie and a loss", { tag: "@quick" }, async ({ page, open }) => {
  await open("?rules=both&n=5&breaker=human&hints=values");
  await expect(page.getByText("5 of 5 moves are proved")).toBeVisible();
  await expect(number(page, 3)).toHaveAccessibleName("3, free, wins");
  await expect(number(page, 1)).toHaveAccessibleName("1, free, ties");
  await pick(page, 3);
  await expect(number(page, 1)).toHaveAccessibleName("1, free, loses");
});

test("a move that is not proved is called a guess", async ({ page, open }) => {
  await open("?rules=both&n=60&k=7&moves=30");
  await expect(status(page)).toContainText("(best guess)");
});

test("a shared exercise keeps its rules, and can join an assignment", async ({ page, open }) => {
  await open("?rules=both&moves=5-4&hints=values");
  await openTeachersOptions(page);
  await expect(button(page, "Add to an assignment")).toBeVisible();
  await page.getByRole("dialog").getByRole("checkbox").check();
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue(/rules=both.*moves=5-4&start=2&seed=\d+&lock=1/);

  await open("?rules=both&moves=5-4&lock=1");
  await expect(page.getByText("Your task: try to be the first")).toBeVisible();
  await expect(page.getByRole("button", { name: /Change the game|Hints|Undo/ })).toHaveCount(0);
});

test("Who wins has each variant's own table, whose cells lead to its games", async ({ page, open }) => {
  const cell = (name) => page.getByRole("link", { name });
  await open("?view=cases&k=4-7&n=13-40&board=line&first=creator");
  await expect(cell("n=14, k=4, on a line, Creator first: Creator wins")).toBeVisible();
  await rules(page).selectOption("Both players build");
  await expect(cell("Play on 15")).toBeVisible();
  await expect(cell("n=27, k=5, on a line, Creator first: a tie")).toBeVisible();
  await expect(cell("n=30, k=5, on a line, Creator first: a tie")).toBeVisible();
  await cell("n=14, k=4, on a line, Creator first: a tie").click();
  await expect(page).toHaveURL(/view=play&rules=both&n=14&k=4/);

  await goTo(page, "Who wins");
  await rules(page).selectOption("Breaker takes 2 a turn");
  await expect(page.getByText("puts the least n from 2 to 51")).toBeVisible();

  await open("?view=cases&rules=breaker-2&k=4&n=40&board=line&first=breaker");
  await expect(cell("n=40, k=4, on a line, Breaker first: open")).toBeVisible();

  await open("?view=cases&rules=both&k=3&n=5&board=line&first=creator&blank=1");
  await expect(cell("n=5, k=3, on a line, Creator first: not worked out yet")).toBeVisible();
});

test("from a game, the Who wins tab keeps its rules", async ({ page, open }) => {
  await open("?rules=breaker-2");
  await goTo(page, "Who wins");
  await expect(page.getByText("puts the least n from 2 to 51")).toBeVisible();
  await expectParameter(page, "rules", "breaker-2");
});

test("a variant's table has the experiment, and a locked one says what to do", async ({ page, open }) => {
  await open("?view=cases&rules=both&k=4&n=14-15&board=line&first=creator&lock=1");
  await expect(page.getByText("Your task: run the experiment")).toBeVisible();
  await button(page, "Run the experiment").click();
  await expect(page.getByRole("img", { name: /^n=14, .*: a tie/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^n=15, .*: Creator wins/ })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("img", { name: /^n=14, .*: a tie/ })).toBeVisible();
});

test("a game that a cell of Who wins has replaced can be got back", async ({ page, open }) => {
  await open("?rules=both&n=13&k=4&breaker=human");
  await pick(page, 7, 6);
  await goTo(page, "Who wins");
  await page.getByRole("link", { name: "Play on 15" }).click();
  await button(page, "Get the last game back").click();
  await expect(number(page, 6, "Breaker")).toBeVisible();
  await expectParameter(page, "rules", "both");
});

test("a lost variant names the move that lost it, and shows Rival's answer in Rival's colour", async ({ page, open }) => {
  await open("?rules=both&moves=5-4");
  await pick(page, 8);
  await expect(number(page, 2, "Breaker")).toBeVisible();
  await pick(page, 3);
  await button(page, "See the move that mattered").click();
  await expect(page.getByText("Your 8 gave the win away.")).toBeVisible();
  await button(page, "Why?").click();
  await expect(page.getByText("Rival answers with 2.")).toBeVisible();
  await expect(number(page, 2)).toHaveClass(/by-breaker/);
  await expect(page.locator(".board .hop.open.breaker").first()).toBeAttached();
});

test("a board that cannot be won says so once it is lost, and offers one that can be", async ({ page, open }) => {
  await open("?rules=breaker-2&n=4");
  await pick(page, 2);
  await expect(page.getByText("You could not have forced a win on this board")).toBeVisible();
  await page.getByRole("link", { name: "Play a board you can win" }).click();
  await expect(owned(page, "free")).toHaveCount(13);
  await expectParameter(page, "rules", "breaker-2");
});

test("a variant's strategy answers each turn with a reason, and its proof is checked", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open("?view=cases&rules=breaker-2&k=3&strategy=13-3-line-creator");
  const board = page.locator(".followed");
  const reason = board.locator(".followed-reason");
  await expect(reason).toContainText("Creator takes 5.");
  await pick(board, 6);
  await expect(reason).toBeEmpty();
  await pick(board, 8);
  await expect(reason).toContainText(/Creator takes \d+\./);
  await button(board, "Start over").click();
  await expect(number(board, 6)).toHaveAccessibleName(/^6, free/);
  await button(page, "Check the proof").click();
  await expect(page.getByText("Proved:").locator("..")).toContainText(/Creator wins.*Breaker takes 2 a turn/);

  await open("?view=cases&rules=both&k=4&strategy=14-4-line-creator");
  await pick(board, 7);
  await expect(reason).toContainText(/Rival takes \d+\./);
  await button(page, "Check the proof").click();
  await expect(page.getByText("Proved:").locator("..")).toContainText("it is a tie with n=14");
});
