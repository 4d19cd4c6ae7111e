import { button, enter, entry, expect, expectParameter, test } from "./support.js";

test("6/15 and 10/20 give 16/35", { tag: "@quick" }, async ({ page, open }) => {
  await open("?view=triangle");
  await expect(entry(page, 6, 2)).toHaveAccessibleName(/^n=6, m=2: 6\/15/);
  await expect(entry(page, 6, 3)).toHaveAccessibleName(/^n=6, m=3: 10\/20/);
  await expect(entry(page, 7, 3)).toHaveAccessibleName(/^n=7, m=3: 16\/35/);
  await entry(page, 7, 3).click();
  await expect(page.getByRole("gridcell", { name: "just above the selected" })).toHaveText(["615", "1020"]);
  await expect(page.getByLabel("Selected entry", { exact: true })).toContainText(/Tops above: 6 \+ 10 = 16.*Bottoms above: 15 \+ 20 = 35/);
});

test("a game that nobody need lose marks its exceptions and its edge", async ({ page, open }) => {
  await open("?view=triangle");
  await page.getByText("Examples").click();
  await page.getByRole("link", { name: "Generator II" }).click();
  await expect(page.getByRole("gridcell", { name: "breaks Pascal’s rule" })).toHaveCount(8);
  await expect(entry(page, 7, 4)).toHaveAccessibleName("n=7, m=4: 22/35, breaks Pascal’s rule, on the edge, someone must lose");
  await expect(entry(page, 9, 6)).toHaveAccessibleName("n=9, m=6: 47/84, someone must lose");
  await expect(page.getByLabel("Reds that lose, Player 2")).toHaveValue("3");
});

test("the form sets each player's own values, and survives bad ones", async ({ page, open }) => {
  await open("?view=triangle");
  await enter(page.getByLabel("Players (p)"), "3");
  await enter(page.getByLabel("Cards a turn"), "1, 2, 3");
  await expect(page.getByLabel("Cards a turn, Player 1")).toBeFocused();
  await expect(page.locator(".player-row")).toHaveText([/^Player 1 takes/, /^Player 2 takes/, /^Player 3 takes/]);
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

test("one line says what an entry is, in each notation", async ({ page, open }) => {
  await open("?view=triangle");
  const line = page.locator(".entry-sentence");
  await expect(line).toHaveText(/^Each entry is the chance that .* loses/);
  await button(page, "Tops").click();
  await expect(line).toHaveText(/^Each entry counts the orders/);
  await button(page, "Colours").click();
  await expect(line).toContainText("divide by 2");
});

test("Go to finds an entry below the last row, and its n and m are labelled there", async ({ page, open }) => {
  await open("?view=triangle");
  await expect(page.locator(".place-labels text")).toHaveText([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((m) => `m=${m}`));
  await enter(page.getByLabel("Go to place (m)"), "80");
  await expect(page.getByRole("alert")).toContainText("m cannot be more than n");
  await enter(page.getByLabel("Go to row (n)"), "200");
  await expect(entry(page, 200, 80)).toHaveAttribute("aria-selected", "true");
  await expectParameter(page, "rows", "200");
  for (const part of [entry(page, 200, 80), page.getByText("n=200", { exact: true })]) await expect(part).toBeInViewport();
  await expect(page.getByText("m=80", { exact: true }).last()).toBeInViewport();
});

test("locked, Go to stays inside the rows that were set", async ({ page, open }) => {
  await open("?rows=12&lock=1");
  await enter(page.getByLabel("Go to row (n)"), "13");
  await expect(page.getByRole("alert")).toContainText("from 1 to 12");
  await enter(page.getByLabel("Go to row (n)"), "12");
  await expect(entry(page, 12, 1)).toHaveAttribute("aria-selected", "true");
});

test("on a phone, a tapped entry and its explanation are in view together", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const [link, n, m] of [["?p=4", 1, 1], ["?p=4", 10, 5], ["?s=1-2&g=2-3", 4, 2], ["?p=4&rows=40", 2, 1]]) {
    await open(link);
    await entry(page, n, m).click();
    for (const part of [page.locator(".explanation"), entry(page, n, m)]) await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test("a link to an entry does not scroll the page", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open("?n=7&m=3");
  await expect(page.getByText("6 + 10 = 16")).toBeVisible();
  expect(await page.evaluate("scrollY")).toBe(0);
});
