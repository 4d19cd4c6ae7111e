// A student does an assignment, on a phone.
import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { assignmentLink } from "./assignment-link.js";
import { button, downloadFrom, enter, expect, expectNoSidewaysScroll, number, owned, pick, signIn, status, test } from "./support.js";

test.use({ viewport: { width: 360, height: 740 } });

/** Player 1 loses in 16 of its 35 orders. */
const DECK = "?view=triangle&p=4&n=7&m=3";
const CHANCE = ["chance", DECK, 0];
const ORDERS = ["orders", DECK, 0];
const GAME = ["beat", "?n=5&k=3", 0];

const linkTo = (questions, { prompt = "", ...settings } = {}) =>
  assignmentLink("assignment", questions.map(([kind, link, gaps]) => [kind, link, prompt, gaps]), { title: "Week 3", tries: 2, ...settings });

const verdict = (page) => page.locator(".set-exercise .verdict");
const answer = (page, text) => enter(page.getByRole("textbox", { name: "Your answer" }), text);
const next = (page) => button(page, "Next exercise").click();

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).options({ preload: false, rules: { "target-size": { enabled: true } } }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  await expectNoSidewaysScroll(page);
}

test("a student answers each kind of question, and hands in", async ({ page, open }) => {
  test.slow();
  const prompt = "<b>Think</b> **first**";
  const questions = [
    ["find-move", "?n=13&k=4&moves=7-5-10-4-9-8", 0],
    ["who-wins", "?n=4&k=3", 0],
    ["least-n", "?k=3", 0],
    ["gaps", "?view=triangle&p=2&rows=4", 3],
    ORDERS,
    CHANCE,
    ["worst-seat", "?view=cards&p=4&n=7&m=3", 0],
  ];
  await open(linkTo(questions, { prompt }));
  await signIn(page, "Zoë");
  await expect(page.getByText(prompt, { exact: true })).toBeVisible();
  await expect(page.getByRole("link").or(button(page, "Share")).or(button(page, "Hint"))).toHaveCount(0);

  await pick(page, 1);
  await expect(verdict(page)).toContainText("Not this time. Taking 1 loses.");
  await pick(page, 11);
  await expect(verdict(page)).toContainText("Right.");
  await next(page);

  await button(page, "Creator").click();
  await expect(page.getByText("1 try left.")).toBeVisible();
  await button(page, "Breaker").click();
  await next(page);
  await answer(page, "n = 5");
  await next(page);

  const gaps = page.getByRole("textbox");
  await gaps.nth(0).fill("2");
  await enter(gaps.nth(1), "5");
  await expect(page.getByRole("alert")).toHaveText("A gap in row 4 is still empty. That did not use a try.");
  await page.reload();
  await enter(gaps.nth(2), "3");
  await expect(page.locator("[aria-invalid]")).toHaveValue("5");
  await expectAccessible(page);
  await enter(gaps.nth(1), "4");
  await next(page);

  await answer(page, "3");
  await expect(verdict(page)).toContainText("the orders in which Player 4 loses");
  await expect(verdict(page)).not.toContainText("16");
  await answer(page, "30");
  await expect(verdict(page)).toContainText("The answer: 16.");
  await expect(page.getByRole("textbox")).not.toBeEditable();
  await next(page);
  await answer(page, "45.7%");
  await next(page);
  await button(page, "Player 1").click();
  await expectAccessible(page);
  await button(page, "Go to the hand-in").click();

  await expect(page.getByText("6 of 7 marks")).toBeVisible();
  await expect(button(page, "Exercise 5, no tries left")).toBeVisible();
  await page.getByLabel("Your name").press("End");
  await page.keyboard.type(" O'Neil");
  const text = page.getByLabel("Your hand-in");
  await expect(text).toHaveValue(/^Hand-in from Zoë O'Neil: Week 3\nTURNWISE-2-[A-Z2-7-]+00\n$/);
  const file = await downloadFrom(page, button(page, "Save as a file"));
  expect(file.suggestedFilename()).toBe("turnwise-Zoë-O-Neil.txt");
  expect(await readFile(await file.path(), "utf8")).toBe(await text.inputValue());
  await expectAccessible(page);
});

test("a game is a try from the first move, and a reload takes nothing back", async ({ page, open }) => {
  await open(linkTo([GAME]));
  await signIn(page);
  await expect(page.getByText("2 tries left.")).toBeVisible();
  // After any other first move, the computer's reply might end the game.
  await pick(page, 3);
  await page.reload();
  await expect(number(page, 3, "Creator")).toBeVisible();
  const reply = () => owned(page, "Breaker").textContent();
  const oneThreat = { 1: 5, 2: 1, 4: 5, 5: 1 }[await reply()];
  await expect(page.getByText("This is try 1 of 2.")).toBeVisible();
  await pick(page, oneThreat);
  await expect(status(page)).toContainText("Breaker wins");
  await expect(verdict(page)).toContainText("Not this time.");
  await button(page, "Play again").click();
  await expect(owned(page, "free")).toHaveCount(5);
  await expect(page.getByText("1 try left.")).toBeVisible();

  await pick(page, 3);
  const twoThreats = { 1: 4, 2: 5, 4: 1, 5: 2 }[await reply()];
  await pick(page, twoThreats);
  await expect(owned(page, "Breaker")).toHaveCount(2);
  await owned(page, "free").click();
  await expect(status(page)).toContainText("Creator wins");
  await expect(button(page, "Exercise 1, right")).toBeVisible();
  await expect(button(page, "Play again")).toHaveCount(0);
});

test("the computer's opening move costs no try", async ({ page, open }) => {
  await open(linkTo([["beat", "?n=8&k=4&creator=perfect&breaker=human", 0]]));
  await signIn(page);
  await expect(owned(page, "Creator")).toHaveCount(1);
  await expect(page.getByText("2 tries left.")).toBeVisible();
  await owned(page, "free").first().click();
  await expect(owned(page, "Creator")).toHaveCount(2);
  await expect(page.getByText("This is try 1 of 2.")).toBeVisible();
});

test("without explanations, only right or wrong is told", { tag: "@quick" }, async ({ page, open }) => {
  await open(linkTo([CHANCE], { explains: false, tries: 1 }));
  await signIn(page);
  await answer(page, "46");
  await expect(page.getByRole("alert")).toContainText("Give a chance from 0 to 1");
  await answer(page, "1/2");
  await expect(page.getByText("No tries left.")).toBeVisible();
  await expect(verdict(page)).toHaveText("✕ Not this time.");
});

test.describe("a double tap", () => {
  test.use({ guardsAgainstDoubleTaps: true });

  test("on a wrong choice uses one try", async ({ page, open }) => {
    await open(linkTo([["who-wins", "?n=4&k=3", 0]]));
    await signIn(page);
    await button(page, "Creator").dblclick();
    await expect(page.getByText("1 try left.")).toBeVisible();
    await button(page, "Breaker").click();
    await expect(verdict(page)).toContainText("Right.");
  });

  test("on Someone else does not press the Start that takes its place", async ({ page, open }) => {
    const link = linkTo([CHANCE]);
    await open(link);
    await signIn(page, "María José Ruiz de la Fuente");
    await open(link);
    await expectAccessible(page);
    const { y, height } = await button(page, "Someone else").boundingBox();
    await button(page, "Someone else").dblclick({ position: { x: 100, y: height - 2 } });
    const start = await button(page, "Start").boundingBox();
    const tapped = y + height - 2;
    expect([start.y < tapped, tapped < start.y + start.height]).toEqual([true, true]);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("on the way onward answers nothing", async ({ page, open }) => {
    const seat = ["worst-seat", "?view=cards&p=4&n=7&m=3", 0];
    await open(linkTo([CHANCE, seat, seat]));
    await signIn(page);
    await expect(button(page, "Check")).toBeVisible();
    await button(page, "Skip for now").dblclick();
    await expect(button(page, "Exercise 2, not tried")).toHaveAttribute("aria-current", "step");
  });
});

test("a lesson and a demonstration are followed inside the assignment", async ({ page, open }) => {
  const LONGER_THAN_A_MOVE_MS = 2500;
  await page.clock.install();
  await open(linkTo([["look", "?view=learn&lesson=strategy-2", 0], ["look", "?n=5&k=3&moves=3-2-5-4-1", 0]]));
  await signIn(page);
  await button(page, "Next").click();
  await page.reload();
  await expect(page.getByText("Step 2 of")).toBeVisible();
  await expect(page.getByRole("link")).toHaveCount(0);
  for (let press = 0; press < 9; press++) await page.keyboard.press("PageDown");
  await expect(button(page, "Exercise 1, seen")).toBeVisible();
  await expectAccessible(page);
  await next(page);
  await expect(async () => {
    await page.clock.runFor(LONGER_THAN_A_MOVE_MS);
    expect(await button(page, "Exercise 2, seen").count()).toBe(1);
  }).toPass({ intervals: [50], timeout: 30_000 });
  await expect(owned(page, "Creator")).toHaveCount(3);
});

test("a second student starts afresh, and the first gets their work and variant back", async ({ page, open }) => {
  const link = linkTo([CHANCE, ["gaps", "?view=triangle&p=2&rows=10", 8], ...Array(18).fill(ORDERS)], { varies: true });
  const gaps = async () => {
    await button(page, "Exercise 2, not tried").click();
    await expect(page.getByRole("textbox")).toHaveCount(8);
    return page.getByRole("textbox").evaluateAll((fields) => fields.map((field) => field.ariaLabel));
  };
  await open(link);
  await signIn(page, "Ana");
  const drawn = await gaps();
  await expectAccessible(page);
  await open(link);
  await button(page, "Continue as Ana").click();
  expect(await gaps()).toEqual(drawn);
  await button(page, "Exercise 1, not tried").click();
  await answer(page, "16/35");
  await button(page, "Hand in").click();

  await button(page, "Someone else’s turn?").click();
  await signIn(page, "Ben");
  await expect(button(page, "Exercise 1, not tried")).toHaveAttribute("aria-current", "step");
  await page.reload();
  await button(page, "Someone else’s turn?").click();
  await signIn(page, "Ana");
  await expect(page.getByText("1 of 20 marks")).toBeVisible();
  expect(await gaps()).toEqual(drawn);
});

test("a mistake is shown on the board, in the triangle and in cards, and a solution follows the last try", async ({ page, open }) => {
  await open(linkTo([GAME, ["gaps", "?view=triangle&p=2&rows=4", 3], CHANCE]));
  await signIn(page);
  await pick(page, 2);
  await expect(verdict(page)).toContainText("Your 2 gave the win away.");
  await expect(verdict(page)).not.toContainText("would have won");
  await button(page, "Show what went wrong").click();
  const punishment = page.locator(".step");
  await expect(owned(punishment, "Breaker")).toHaveCount(0);
  await button(punishment, "Next move").click();
  await expect(number(punishment, 3, "Breaker")).toBeVisible();
  await page.locator(".stops").getByRole("button").nth(1).click();

  const gaps = page.getByRole("textbox");
  await gaps.nth(0).fill("2");
  await gaps.nth(1).fill("5");
  await enter(gaps.nth(2), "3");
  await expect(page.locator(".gapped .parent")).toHaveCount(2);
  await page.locator(".stops").getByRole("button").nth(2).click();

  await answer(page, "0.41");
  await expect(page.locator(".step")).toContainText("Orders lost on card 1: 15.");
  await expect(button(page, "Worked solution")).toHaveCount(0);
  await answer(page, "19/35");
  await expect(verdict(page)).toContainText("Player 1 does not lose");
  await expect(page.locator(".worked-solution")).toContainText("15 + 1 = 16");
  await expect(page.locator(".worked-solution").getByRole("img")).toHaveCount(2);
  await expectAccessible(page);
});

test("a lesson inside an assignment gives its reasons and its hint", async ({ page, open }) => {
  await open("?view=assignment&ready=first-red-card");
  await enter(page.getByRole("textbox"), "Ada Lovelace");
  for (let step = 1; step < 5; step++) await page.locator(".lesson").getByRole("button", { name: /^Next/ }).click();
  await enter(page.getByLabel("Your answer"), "7");
  await expect(page.locator(".lesson .verdict")).toContainText("too few");
  await button(page, "Hint").click();
  await expect(page.locator(".lesson .verdict")).toContainText("The missing chance goes under");
});
