import { readFile } from "node:fs/promises";
import { button, downloadFrom, entry, expect, expectParameter, status, test } from "./support.js";

const GAME_2 = "?view=triangle&s=1-2&g=2-3";
const selected = (page) => page.getByLabel("Selected entry", { exact: true });

async function download(page, format) {
  await page.locator("summary", { hasText: "Export" }).click();
  const file = await downloadFrom(page, button(page, format));
  return readFile(await file.path(), "latin1");
}

test("an exception explains itself, with every chance and its orders", async ({ page, open }) => {
  await open(`${GAME_2}&n=4&m=2`);
  await expect(page.getByText("Pascal’s rule has 8 exceptions")).toBeVisible();
  await expect(selected(page)).toContainText(/An exception: 1 more.*Player 1 loses1\/6.*Nobody loses5\/6.*Together6\/6/);
  await expect(page.getByRole("img", { name: "red, black, black, red; ends at card 4" })).toBeVisible();
});

test("a diagonal lights up, and the claims are computed", async ({ page, open }) => {
  await open("?p=2");
  await page.getByText("Row sums and diagonal sums").click();
  await page.getByRole("link", { name: "B(7) = 21" }).click();
  await expect(page.getByRole("gridcell", { name: "lit diagonal" })).toHaveCount(4);
  await expect(page.getByText("Here it holds for all 8 terms.")).toBeVisible();
  await page.getByText("When does Pascal’s rule hold?").click();
  await page.getByRole("listitem").filter({ hasText: /Holds in part/ }).getByRole("link").click();
  await expectParameter(page, "g", "2-3");
});

test("the gasket is painted, zooms, and past row 1,000 gives a remainder", async ({ page, open }) => {
  await open("?show=gasket&rows=4096&mod=3&n=2000&m=1");
  await expect(page.getByText(`remainder ${500 % 3} `)).toBeVisible();
  await expect(selected(page)).toContainText("only its remainder");
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await expect.poll(async () => (await picture()).length).toBeGreaterThan(20_000);
  const whole = await picture();
  await button(page, "Zoom in").click();
  await expect.poll(picture).not.toBe(whole);
  await button(page, "Fractions").click();
  await expectParameter(page, "rows", "1000");
});

test("exports download, are shown as text, and are refused past their limit", async ({ page, open }) => {
  await open("?view=triangle");
  expect(await download(page, "CSV")).toContain("7,3,16,35,");
  await expect(page.getByLabel("Exported text")).toHaveValue(/7,3,16,35,/);
  expect(JSON.parse(await download(page, "JSON")).rows[6][2].count).toBe("16");
  await button(page, "Colours").click();
  expect(await download(page, "PNG")).toMatch(/^.PNG/);
  await open("?rows=31");
  await page.locator("summary", { hasText: "Export" }).click();
  await button(page, "LaTeX").click();
  await expect(page.getByRole("alert")).toContainText("LaTeX can hold 30 rows, and this triangle has 31");
});

/** Runs in the page. Until the first click, it hears the worker's progress but not the summary that ends it. */
function withholdSummaryUntilClick() {
  let hasClicked = false;
  window.addEventListener("click", () => (hasClicked = true), { capture: true });
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", (event) => {
        const isSummary = event.data instanceof Uint8Array && new TextDecoder().decode(event.data).includes("**Pascal’s rule h");
        if (isSummary && !hasClicked) event.stopImmediatePropagation();
      });
    }
  };
}

test("the heaviest triangle can be stopped, and keeps the rows it has", async ({ page, arrive }) => {
  await page.addInitScript(withholdSummaryUntilClick);
  await arrive("?p=20&g=20&rows=1000");
  await button(page, "Stop").click();
  await expect(page.getByLabel("Rows")).not.toHaveValue("1000");
  await expect(page.getByText(/Pascal’s rule (holds|has)/)).toBeVisible();
});

test("a seeded game of cards is played card by card, and survives a reload", async ({ page, open }) => {
  await open("?view=cards&p=2&g=2&n=10&m=3&seed=7");
  await button(page, "Take a card").click();
  await expect(status(page)).toContainText(/Player 2’s turn.*Card 1: Player 1 took/);
  await button(page, "Play to the end").click();
  await expect(status(page)).toContainText("Player 1 loses, on card 5");
  await page.reload();
  await expect(status(page)).toContainText("Player 1 loses, on card 5");
  await open("?view=cards&p=2&g=2&n=2&m=1");
  await button(page, "Play to the end").click();
  await expect(status(page)).toContainText("nobody loses");
});

test("many games approach the exact chance, and the deck and its entry link to each other", async ({ page, open }) => {
  await open("?n=7&m=3");
  await page.getByRole("link", { name: "Deal this deck" }).click();
  await button(page, "Deal 100,000").click();
  await expect(page.getByRole("row", { name: "Player 1" })).toContainText(/0\.4[4-6]\d16\/35/);
  await expect(page.getByRole("img", { name: "Share of the games lost" })).toBeVisible();
  await page.getByRole("link", { name: "See this deck in its triangle" }).click();
  await expect(entry(page, 7, 3)).toHaveAttribute("aria-selected", "true");
});

test("locked, neither view gives its answer away", async ({ page, open }) => {
  await open("?view=cards&deals=10&lock=1");
  await expect(page.getByText("10 games dealt")).toBeVisible();
  await expect(page.getByText(/exact|triangle/i)).toHaveCount(0);
  await open(`${GAME_2}&n=9&m=6&lock=1`);
  await expect(entry(page, 9, 6)).toBeVisible();
  await expect(page.getByText(/Pascal’s rule|Tops above|Export|claims/)).toHaveCount(0);
});

test("the words of a locked triangle fit its notation, and no name tells the rule", async ({ page, open }) => {
  for (const [show, words] of [
    ["gasket&mod=5", /counts the orders.*divided by 5\. Describe the pattern/],
    ["numerators", /Each entry counts the orders of the deck in which Player 1 loses/],
    ["reduced", /in lowest terms\. Find out how the chance changes/],
    ["decimals", /to 3 decimal places\. Find out how the chance changes/],
  ]) {
    await open(`${GAME_2}&lock=1&show=${show}`);
    await expect(page.locator(".task")).toHaveText(words);
  }
  await expect(entry(page, 7, 4)).toHaveAccessibleName(/an exception/);
  expect(await page.locator("main").ariaSnapshot()).not.toMatch(/Pascal|add the|tops/i);
});

test("the key says to add only what can be added", async ({ page, open }) => {
  await open("?p=4");
  const key = page.getByLabel("Key", { exact: true });
  await expect(key).toContainText("add the tops");
  await button(page, "Tops").click();
  await expect(key).toContainText("Add two neighbours");
  await button(page, "Reduced").click();
  await expect(key).not.toContainText(/add/i);
});
