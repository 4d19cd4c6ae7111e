// Inventing a card rule, comparing, conjecturing, and taking the picture away.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { button, downloadFrom, enter, entry, expect, expectNoSidewaysScroll, expectParameter, parameter, goTo, test } from "./support.js";

test.use({ viewport: { width: 390, height: 760 } });

test("a student invents a rule, and its link tells an older copy to refuse it", async ({ page, open }) => {
  await open("?view=triangle&p=2&s=2&g=2");
  await expect(page.getByLabel("Order of turns")).toHaveCount(0);
  await page.getByLabel("More rules").check();
  await page.getByLabel("How red cards count").selectOption("in one turn");
  await expect(entry(page, 6, 3)).toHaveAccessibleName(/8\/20.*breaks Pascal’s rule/);
  await expectParameter(page, "rules", "custom");
  await enter(page.getByLabel("Order of turns"), "1, 3");
  await expect(page.getByRole("alert")).toContainText("Player 2 has none");
  await enter(page.getByLabel("Order of turns"), "1 2 3 3 2 1");
  await expectParameter(page, "p", "3");
  await expectParameter(page, "lose", "turn");
  await expectNoSidewaysScroll(page);
  await page.getByLabel("More rules").uncheck();
  await expectParameter(page, "rules", null);
  await page.goBack();
  await expect(page.getByLabel("Order of turns")).toHaveValue("1-2-3-3-2-1");
});

test("at the table, a red card that has stopped counting is shown so", async ({ page, open }) => {
  // Nobody can take two reds in a turn of one card.
  await open("?view=cards&p=2&g=2&lose=turn&n=4&m=4&seed=1&drawn=4");
  await expect(page.getByText("nobody loses").first()).toBeVisible();
  await expect(page.getByText("1 of 2 red, 0 black, 1 red not counted")).toHaveCount(2);
});

test("a pinned triangle stays through other rules and a reload, and shows where they part", async ({ page, open }) => {
  await open("?view=triangle&p=2&rows=6");
  await button(page, "Pin and compare").click();
  await expect(page.getByRole("region", { name: "Compare two triangles" })).toBeFocused();
  await enter(page.getByLabel("Players (p)"), "3");
  await page.reload();
  await expect(page.getByText("They first differ at n=3, m=1: the pinned one has 2/3, and the new one has 1/3.")).toBeVisible();
  await expect(entry(page, 4, 2)).toHaveText(["46", "36"]);
  await button(page, "Difference").click();
  await expect(entry(page, 4, 2)).toHaveAccessibleName(/^n=4, m=2: −1\/6/);
  await button(page, "Show that entry").click();
  await expectParameter(page, "n", "3");
  await button(page, "Close").click();
  await expect(entry(page, 4, 2)).toHaveText("36");
  expect(parameter(page, "pin")).toBeNull();
});

test("an entry shows its top as a sum, and every seat's chance as a bar", async ({ page, open }) => {
  await open("?view=triangle&p=3&n=7&m=3");
  await expect(page.getByText("18 = C(6,2) + C(3,2)")).toBeVisible();
  const lengths = await page.locator(".bars rect").evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  expect(lengths.map((length) => Math.round((18 * length) / lengths[0]))).toEqual([18, 11, 6, 0]);
});

test("a sequence can be copied, and looked up", async ({ page, open }) => {
  await open("?view=triangle&p=2&n=5&m=2");
  await button(page, "Pick out a sequence").click();
  await expect(page.getByLabel("Its terms")).toHaveValue(/^1, 2, 4, 6, 9, 12, /);
  await page.getByLabel("Sequence", { exact: true }).selectOption("The row sums");
  await expect(page.getByRole("link", { name: "Look it up" })).toHaveAttribute("href", "https://oeis.org/search?q=1,2,5,10,21,42,85,170,341,682");
  await page.getByLabel("Sequence", { exact: true }).selectOption("The exceptions");
  await expect(page.getByText("There is no exception in the first 40 rows.")).toBeVisible();
});

test("a formula is marked entry by entry, kept in the link, and refused with its cause", async ({ page, open }) => {
  await open("?view=triangle&p=3&rows=6");
  await button(page, "Test my formula").click();
  const field = page.getByLabel("A formula for the top");
  for (const [typed, cause] of [["C(n-1, m", "At the end: this needs a closing )"], ["9^9^9", "too large"], ["1+".repeat(4000), "up to 200 characters"]]) {
    await enter(field, typed);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(field).toHaveValue(typed);
  }
  await enter(field, "C(n−1, m−1)");
  await expect(entry(page, 4, 1)).toHaveAccessibleName(/does not match/);
  await expect(entry(page, 4, 2)).toHaveAccessibleName(/the formula matches/);
  await enter(field, "C(n−1, m−1) + C(n−4, m−1)");
  await page.reload();
  await expect(page.getByText("It matches all 21 tops in 6 rows. That is evidence, and not a proof.")).toBeVisible();
  await enter(page.getByLabel("Rows"), "7");
  await expect(page.getByText("The first counterexample is n=7, m=1: it gives 2, but the top is 3.")).toBeVisible();
});

test("a locked triangle opens no tool", async ({ page, open }) => {
  await open("?view=triangle&p=3&lock=1&pin=p-2&sequence=row-sums&formula=n");
  await expect(entry(page, 4, 2)).toHaveText("36");
  await expect(page.getByText(/Compare|sequence|formula/)).toHaveCount(0);
});

test("heavy rules show their progress, and can be stopped", async ({ page, arrive }) => {
  for (const link of ["rows=1000", "rows=4096&show=gasket"]) {
    await arrive(`?view=triangle&p=2&g=20&lose=run&${link}`);
    await expect(page.getByRole("progressbar")).toBeVisible();
    await button(page, "Stop").click();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect.poll(() => Number(parameter(page, "rows"))).toBeLessThan(1000 + 3096 * link.includes("gasket"));
  }
});

test("the PNG of 30 rows is large, and has the outline, the marks and the words", async ({ page, open }) => {
  await open("?view=triangle&s=2&g=2&lose=turn&rows=30");
  await page.getByText("Export", { exact: true }).click();
  const download = await downloadFrom(page, button(page, "PNG"));
  expect(download.suggestedFilename()).toBe("triangle.png");
  const { width, data } = PNG.sync.read(readFileSync(await download.path()));
  expect(width).toBeGreaterThan(5000);
  const colours = new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4));
  // Red, amber, ink and grey, as little-endian RGBA.
  for (const colour of [0xff1f1fc5, 0xffc4eefd, 0xff30231d, 0xff6d5e56]) expect(colours.has(colour), colour.toString(16)).toBe(true);

  await enter(page.getByLabel("Rows"), "31");
  await page.getByText("Export", { exact: true }).click();
  await button(page, "PNG").click();
  await expect(page.getByRole("alert")).toContainText("PNG can hold 30 rows");
});

test("an invented rule goes along between Deal and Triangles", async ({ page, open }) => {
  await open("?view=cards&p=3&g=2&lose=run");
  await goTo(page, "Triangles");
  await expect(page).toHaveURL(/view=triangle&p=3&s=1&g=2&lose=run/);
  await open("?view=triangle&p=5&g=3");
  await goTo(page, "Deal");
  await expect(page).toHaveURL(/view=cards&p=5&s=1&g=3/);
});
