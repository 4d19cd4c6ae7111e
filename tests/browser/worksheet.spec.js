import { assignmentLink } from "./assignment-link.js";
import { printByBrowser, printByButton } from "./paper.js";
import { button, expect, expectNoSidewaysScroll, parameter, test } from "./support.js";

const PROMPT = "<b>Think</b> first & then write.";
const EVERY_KIND = [
  ["beat", "n=5&k=3", PROMPT],
  ["find-move", "n=13&k=4&moves=7-5-10-4-9-8"],
  ["who-wins", "n=4&k=3"],
  ["least-n", "k=3"],
  ["gaps", "view=triangle&p=2&rows=4", "", 3],
  ["orders", "view=triangle&p=2&n=7&m=3"],
  ["chance", "view=triangle&p=3&n=5&m=2"],
  ["worst-seat", "view=cards&s=1-2-3&n=6&m=1"],
  ["look", "view=learn&lesson=red-cards"],
  ["look", "n=7&k=3&board=wrap&moves=5-4-7-6-2"],
];

/** The words of each exercise, by its number. */
const exercisesOf = (text) => text.split(/ \d+\. (?=Find a|Find the|Who wins\?|Fill in the tri|Count the ord|Give the|Which seat|Read a|Watch a)/);

test("the worksheet prints a name line, every question and its figure, and no answer", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open(assignmentLink("worksheet", EVERY_KIND, { title: "Week 3" }));
  await expect(page.locator(".gapped")).toBeVisible();
  await expectNoSidewaysScroll(page);
  const { text } = await printByButton(page, "Letter", { isInMenu: false });
  const [head, ...exercises] = exercisesOf(text);

  expect(head).toBe(" Week 3 Name:");
  expect(exercises).toHaveLength(10);
  expect(exercises[0]).toContain(PROMPT);
  expect(exercises[0]).toMatch(/Show how Creator can win, whatever the other side does\. 1 2 3 4 5$/);
  expect(exercises[1]).toContain("1 2 3 4 5 6 7 8 9 10 11 12 13");
  // The three inner entries have only their bottoms: 3, 6 and 4.
  expect(exercises[4]).toMatch(/ 1 1 1 2 1 1 2 3 3 1 1 2 4 6 4 1 1$/);
  for (const place of [1, 2, 3, 5, 6, 7]) expect(exercises[place]).toMatch(/ Answer:$/);
  expect(exercises[8].replaceAll(" ", "")).toContain("?view=learn&lesson=red-cards");
  expect(exercises[9]).toContain("Creator first: 5, 4, 7, 6, 2.");
});

test("the key prints each answer with a solution, and Print waits for them", async ({ page, open }) => {
  await open(assignmentLink("key", EVERY_KIND, { title: "Week 3" }));
  const [head, ...exercises] = exercisesOf((await printByButton(page, "A4", { isInMenu: false })).text);

  expect(head).toBe(" Key: Week 3");
  const answers = [
    "Creator can win. A win begins with 3.",
    "11",
    "Breaker",
    "5",
    "2, 4, 3",
    "22",
    "5/10",
    "Player 3, with a chance of 3/6",
  ];
  // A worked solution follows each answer.
  expect(exercises.slice(0, 8)).toEqual(answers.map((answer) => expect.stringMatching(` Answer: ${answer} [A-Z].{40}`)));
  expect(exercises[1]).toContain("double threat");
  expect(exercises[4]).toContain(" 1 1 1 2 1 1 2 3 2 3 1 1 2 4 4 6 3 4 1 1 ");
});

test("each version starts a page with its own numbers, and its key answers those", async ({ page, open }) => {
  await open("?view=worksheet&ready=first-red-card");
  await button(page.getByRole("group", { name: "Versions" }), "3").click();
  await expect(page.locator(".gapped")).toHaveCount(3);
  const { textOfPages } = await printByBrowser(page, "A4");
  const letters = textOfPages.map((words) => words.match(/^ ?Cards 1: The first red card Version (.) Name:/)?.[1]);
  expect(letters.filter(Boolean)).toEqual(["A", "B", "C"]);

  await page.getByRole("link", { name: "Show the key" }).click();
  const counts = page.locator(".on-sheet", { hasText: /\d\. Count the orders/ });
  // With six players and two red cards, Player 1 loses 7 + 1 orders of 8 cards.
  await expect(counts).toHaveText([/of the 8 cards would Player 1.*Worth 2 marks.*Answer: 8/, /./, /./]);
  expect(new Set(await counts.locator(".right-answer").allTextContents()).size).toBe(3);
});

test("no exercise of twenty is split across pages, however large its figure", async ({ page, open }) => {
  const large = [
    ["who-wins", "n=100&k=3"],
    ["gaps", "view=triangle&p=3&rows=10", "", 8],
    ["who-wins", "n=24&k=3&board=wrap"],
    ["who-wins", "n=100&k=3&board=wrap"],
    ["least-n", "k=4"],
  ];
  const twenty = [...large, ...large, ...large, ...large].map(([kind, link, , gaps]) => [kind, link, "Words ".repeat(33), gaps]);
  await open(assignmentLink("worksheet", twenty));
  await expect(page.locator(".gapped")).toHaveCount(4);
  for (const format of ["A4", "Letter"]) {
    const { text, textOfPages } = await printByBrowser(page, format);
    expect(exercisesOf(text)).toHaveLength(21);
    expect(exercisesOf(textOfPages[0]).length).toBeGreaterThan(1);
    for (const words of textOfPages.slice(1)) expect(exercisesOf(words)[0]).toBe("");
  }
});

test("the worksheet and the key lead to each other and to Teach, by keyboard", { tag: "@quick" }, async ({ page, open }) => {
  await open("?view=worksheet&ready=red-cards");
  for (const [name, view] of [["Show the key", "key"], ["Show the worksheet", "worksheet"], ["Back to Teach", "teach"]]) {
    await page.getByRole("link", { name }).press("Enter");
    await expect.poll(() => parameter(page, "view")).toBe(view);
    expect(parameter(page, "ready")).toBe("red-cards");
  }
});

test("a lock hides the key, and an empty draft has nothing to print", async ({ page, open }) => {
  await open("?view=worksheet&ready=red-cards&lock=1");
  await expect(page.getByText("Name:")).toBeVisible();
  await expect(page.getByText("Show the key")).toHaveCount(0);

  await open("?view=key&ready=red-cards&lock=1");
  await expect(page.getByText("it does not show the key")).toBeVisible();
  await expect(page.getByText("Answer:")).toHaveCount(0);

  await open("?view=worksheet");
  await expect(page.getByText("nothing to print")).toBeVisible();
  await expect(button(page, "Print")).toBeDisabled();
});
