// No half-typed value is applied, however slowly it is typed.
import { assignmentLink } from "./assignment-link.js";
import { button, enter, expect, expectParameter, number, owned, parameter, pick, signIn, test, unfold } from "./support.js";

/** With a minute between keys, on a clock of our own. */
async function typeSlowly(page, field, text) {
  await field.selectText();
  for (const key of text) {
    await page.keyboard.type(key);
    await page.clock.fastForward(60_000);
  }
}

test.describe("typed slowly", () => {
  test.beforeEach(({ page }) => page.clock.install());

  test("12 players keep the turns and the player that 1 would have wiped", async ({ page, open }) => {
    await open("?s=1-2-3&v=3");
    await typeSlowly(page, page.getByLabel("Players (p)"), "12");
    expect(parameter(page, "p")).toBe("3");
    await page.keyboard.press("Enter");
    await expectParameter(page, "s", "1-2-3-3-3-3-3-3-3-3-3-3");
    await expectParameter(page, "v", "3");
  });

  test("60 red cards of 52 are refused, and leave the deck as it was", async ({ page, open }) => {
    await open("?view=cards&n=52&m=26");
    await button(page, "Change the game").click();
    await typeSlowly(page, page.getByLabel("Red cards (m)"), "60");
    await page.keyboard.press("Tab");
    await expect(page.getByRole("alert")).toHaveText("Cannot use m=60: m cannot be more than n, which is 52.");
    expect(parameter(page, "m")).toBe("26");
  });

  test("400 rows keep the selection that 4 would have lost", async ({ page, open }) => {
    await open("?rows=300&n=199&m=55");
    await typeSlowly(page, page.getByLabel("Rows", { exact: true }), "400");
    await page.getByText("Apply").filter({ visible: true }).click();
    await expectParameter(page, "rows", "400");
    await expectParameter(page, "n", "199");
  });
});

test("Back drops a draft, so that the next tap plays on in the game that is shown", async ({ page, open }) => {
  await open("?n=7&k=3&board=wrap&breaker=human&moves=5-4-7-6");
  await unfold(page, "Change the game");
  await page.getByLabel("Board size").fill("30");
  await page.getByLabel("Sequence length").fill("5");
  await expectParameter(page, "n", "30");
  await page.goBack();
  await expect(page.getByLabel("Sequence length")).toHaveValue("3");
  await pick(page, 2);
  await expectParameter(page, "moves", "5-4-7-6-2");
});

test("Back to another view drops a draft too, and stays there", async ({ page, open }) => {
  await open("?n=13&k=4&breaker=human");
  await page.getByRole("link", { name: "Pascal-like triangles" }).click();
  await page.getByLabel("Players (p)").fill("3");
  await page.goBack();
  await pick(page, 7);
  await expectParameter(page, "moves", "7");
  await page.goForward();
  await expect(page.getByLabel("Players (p)")).toHaveValue("4");
});

test("Escape and an empty field change nothing, and a refused value goes with its game", async ({ page, open }) => {
  await open("?n=13&k=4&moves=7-6");
  await unfold(page, "Change the game");
  const size = page.getByLabel("Board size");
  await size.fill("30");
  await size.press("Escape");
  await expect(size).toHaveValue("13");
  await enter(size, "");
  await expect(size).toHaveValue("13");
  await enter(page.getByLabel("Sequence length"), "14");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(number(page, 6, "Breaker")).toBeVisible();
  await page.getByRole("link", { name: "5 out of 28" }).click();
  await expect(owned(page, "free")).toHaveCount(28);
  await expect(page.getByLabel("Sequence length")).toHaveValue("5");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(button(page, "Get the last game back")).toBeVisible();
});

test("a click applies what was typed, and then does its own job", async ({ page, open }) => {
  await open("?view=teach");
  await button(page, "Add an exercise").click();
  const size = page.getByRole("textbox", { name: /\(n\)$/ });
  await expect(page.getByText("The student can win.")).toBeVisible();
  await size.fill("7");
  await expect(page.getByText("The student can win.")).toBeHidden();
  await pick(page, 2);
  await expect(number(page, 2, "Creator")).toBeVisible();
  await expect(page.locator(".number")).toHaveCount(7);

  await button(page, "Clear the board").click();
  await size.fill("15");
  // A line of 7 cannot be won, so the button is off until the press has applied the 15.
  await button(page, "Add to the assignment").click({ force: true });
  await expect(page.locator(".set-words")).toContainText("15");
});

test("card rules that a change puts aside can be got back", async ({ page, open }) => {
  await open("?view=triangle&order=1-2-2-1");
  await enter(page.getByLabel("Players (p)"), "3");
  await enter(page.getByLabel("Players (p)"), "2");
  await button(page, "Get them back").click();
  await expectParameter(page, "order", "1-2-2-1");
  await page.getByLabel("More rules").uncheck();
  await expectParameter(page, "order", null);
  await button(page, "Get them back").click();
  await expectParameter(page, "order", "1-2-2-1");
});

test("an answer that was typed and not checked is named on the hand-in page", async ({ page, open }) => {
  await open(assignmentLink("assignment", [["least-n", "k=3"]]));
  await signIn(page);
  await page.getByLabel("Your answer").fill("5");
  await button(page, "Hand in").click();
  await expect(page.getByRole("alert")).toContainText("exercise 1, but did not check it");
  await button(page, "Check it").click();
  await button(page, "Check").click();
  await button(page, "Hand in").click();
  await expect(page.getByText("1 of 1 mark")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
