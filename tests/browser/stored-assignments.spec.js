// What version 1 saved of assignments still opens. The sample is never edited: see tests/data/README.md.
import { readFileSync } from "node:fs";
import { button, downloaded, expect, number, owned, signIn, test } from "./support.js";

const sample = (name) => readFileSync(`tests/data/assignment-1/${name}`, "utf8");
const LINK = sample("link.txt").trim();

test.beforeEach(async ({ page, open }) => {
  await open("?view=learn");
  await page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) localStorage.setItem(key.replace(":/:", `:${location.pathname}:`), value);
  }, JSON.parse(sample("saved-work.json")));
});

test("a teacher's drafts open, with the exercise that was half made", async ({ page, open }) => {
  await open("?view=teach");
  await expect(number(page, 4, "Breaker")).toBeVisible();
  await expect(page.getByLabel("Your own prompt")).toHaveValue("Half typ");
  await button(page, "Cancel").click();
  await expect(page.getByLabel("Title")).toHaveValue("This week");
  await expect(page.getByText("1 exercise, 1 mark")).toBeVisible();
  await button(page.getByRole("group", { name: "Last week" }), "Open").click();
  await expect(page.getByText("12 exercises, 10 marks")).toBeVisible();
});

test("two students' progress opens, with a game, a lesson's step and a half-typed answer", async ({ page, open }) => {
  await open(LINK);
  await button(page, "Continue my work").click();
  await expect(page.getByRole("textbox")).toHaveValue("16/");
  await expect(page.getByText("2 tries left.")).toBeVisible();
  await page.getByRole("button", { name: "Exercise 1, " }).click();
  await expect(owned(page, "Breaker")).toHaveText(["4"]);
  await page.getByRole("button", { name: "Exercise 2, " }).click();
  await expect(page.getByText("Step 2 of")).toBeVisible();
  await button(page, "Someone else’s turn?").click();
  await signIn(page, "Ada");
  await expect(page.getByText("1 of 10 marks")).toBeVisible();
  await button(page, "Someone else’s turn?").click();
  await button(page, "Go back to the work with no name (2 exercises begun)").click();
  await expect(page.getByText("Step 2 of")).toBeVisible();
});

test("a class's hand-ins open, and give the same marks", async ({ page, open }) => {
  await open(LINK.replace("view=assignment", "view=marks"));
  expect(await downloaded(page, page.getByRole("button", { name: /CSV/ }))).toBe(sample("marks.csv"));
});
