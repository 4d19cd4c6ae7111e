import { enter, entry, expect, expectParameter, test } from "./support.js";

test("6/15 and 10/20 give 16/35", async ({ page, open }) => {
  await open("?view=triangle");
  await expect(entry(page, 6, 2)).toHaveAccessibleName(/^n=6, m=2: 6\/15/);
  await expect(entry(page, 6, 3)).toHaveAccessibleName(/^n=6, m=3: 10\/20/);
  await expect(entry(page, 7, 3)).toHaveAccessibleName(/^n=7, m=3: 16\/35/);
  await entry(page, 7, 3).click();
  await expect(page.getByRole("gridcell", { name: "parent of the selected" })).toHaveText(["615", "1020"]);
  await expect(page.getByLabel("Selected entry", { exact: true })).toContainText(/Tops: 6 \+ 10 = 16.*Bottoms: 15 \+ 20 = 35/);
});

test("Game 2 marks its exceptions and starting values", async ({ page, open }) => {
  await open("?view=triangle");
  await page.getByText("Examples").click();
  await page.getByRole("link", { name: "Generator II" }).click();
  await expect(page.getByRole("gridcell", { name: "breaks the Pascal rule" })).toHaveCount(8);
  await expect(entry(page, 7, 4)).toHaveAccessibleName("n=7, m=4: 22/35, breaks the Pascal rule, starting value, no draw");
  await expect(entry(page, 9, 6)).toHaveAccessibleName("n=9, m=6: 47/84, no draw");
  await expect(page.getByLabel("Losing red card, Player 2")).toHaveValue("3");
});

test("the form sets each player's own values, and survives bad ones", async ({ page, open }) => {
  await open("?view=triangle");
  await enter(page.getByLabel("Players (p)"), "3");
  await enter(page.getByLabel("Cards a turn"), "1, 2, 3");
  await page.getByLabel("Who loses").selectOption("Player 2");
  await expectParameter(page, "s", "1-2-3");
  await expect(entry(page, 3, 1)).toHaveAccessibleName(/: 2\/3/);
  await enter(page.getByLabel("Rows"), "1001");
  await expect(page.getByRole("alert")).toContainText("rows must be a whole number from 1 to 1,000");
  await expectParameter(page, "rows", "10");
});

test("arrow keys move the selection", async ({ page, open }) => {
  await open("?n=7&m=3");
  await page.getByRole("grid").focus();
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(entry(page, 9, 5)).toHaveAttribute("aria-selected", "true");
});

test("1,000 rows draw only what is in view", async ({ page, open }) => {
  await open("?rows=1000");
  await expect(entry(page, 1, 1)).toBeInViewport();
  await page.getByRole("grid").evaluate((grid) => (grid.scrollTop = grid.scrollHeight));
  await expect(entry(page, 1000, 500)).toHaveAccessibleName(/\/270288240945436569515614693625\d{270}\b/);
  expect(await page.getByRole("gridcell").count()).toBeLessThan(500);
});

test("a shortened fraction shows its size", async ({ page, open }) => {
  await open("?p=4&rows=50&n=44&m=12");
  await expect(entry(page, 44, 12)).toHaveText("7.94×10⁹2.11×10¹⁰");
});
