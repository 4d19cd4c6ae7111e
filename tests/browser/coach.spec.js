import { SINGLE_FILE, button, expect, expectParameter, number, owned, pick, status, test, unfold } from "./support.js";

test.use({ downloadsTheRest: true });

const POSITION = "?n=13&k=4&moves=7-6-9-11";

test("Who wins marks each free number, and how soon", async ({ page, open }) => {
  await open(POSITION);
  await expect(page.getByRole("button", { name: /win in|loses/ })).toHaveCount(0);
  await unfold(page, "Hints");
  await button(page, "Winning moves").click();
  await expect(number(page, 10)).toHaveAccessibleName("10, free, win in 3");
  await expect(number(page, 3)).toHaveAccessibleName("3, free, win in 4");
  await expect(number(page, 8)).toHaveAccessibleName("8, free, loses");
  await expectParameter(page, "hints", "values");
});

test("on a hard board the hints can be stopped and resumed, and guess nothing", async ({ page, arrive }) => {
  await arrive("?n=100&k=7&hints=values");
  // The first search gives up by itself, so a press of Stop could come too late. The second has no limit.
  test.slow();
  await button(page, "Keep thinking").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.getByText("0 of 100 moves are proved")).toBeVisible();
  await button(page, "Keep thinking").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await pick(page, 50);
  await expect(status(page)).toContainText("(best guess)");
});

test("Why shows a forcing line, and plays it out", { tag: "@quick" }, async ({ page, open }) => {
  await open(`${POSITION}&hints=values&breaker=human`);
  await number(page, 10).hover();
  await expect(page.getByRole("heading", { name: "Why 10 wins" })).toBeVisible();
  await expect(page.getByText("so Breaker must take 8")).toBeVisible();
  await button(page, "Show these moves").click();
  await expect(status(page)).toContainText("Double threat");
  await expectParameter(page, "moves", "7-6-9-11-10-8-4");
  await button(page, "Get the last game back").click();
  await expectParameter(page, "moves", "7-6-9-11");
});

test("Why draws a pairing, and the idea of a move that has no short proof", async ({ page, open }) => {
  await open("?n=8&k=4&moves=4-5&breaker=human");
  await button(page, "Why?").click();
  await expect(page.getByText("Breaker pairs")).toBeVisible();
  await expect(page.locator(".hop.pair").first()).toBeAttached();
  await open("?n=13&k=4");
  await unfold(page, "Hints");
  await button(page, "Why?").click();
  await page.getByLabel("Number to explain").selectOption("Why 7?");
  await expect(page.getByText(/Taking 7 builds on 10 sequences.*found no short proof/)).toBeVisible();
  await expect(page.locator(".hop.open")).toHaveCount(3);
});

test("Review finds the slip, and offers a retry", async ({ page, open }) => {
  await open("?n=5&moves=3-2-4-5");
  await expect(status(page)).toContainText("Breaker wins");
  await button(page, "Review").click();
  await expect(page.getByText("Move 3 gave the win away: Creator took 4. Taking 5 would have won.")).toBeVisible();
  await expect(number(page, 5)).toHaveAccessibleName("5, free, wins");
  await expect(number(page, 4)).toHaveAccessibleName("4, Creator, last move, loses");
  await button(page, "Retry from there").click();
  await expect(number(page, 1)).toBeFocused();
  await pick(page, 5);
  await expect(owned(page, "Breaker")).toHaveCount(2);
});

/** Longer than the pointer must rest on a number before the page asks about it. */
const REST_MS = 1000;

test("a locked exercise gives no hint, reason or review", async ({ page, open }) => {
  // What waits for the solver says so at once, so a leak shows before its answer comes.
  const leaks = page.getByText(/Why|Review|Who wins|proved|Working it out|Getting the computer ready/).or(page.locator("[data-caption]"));
  const restOn = async (value) => {
    await number(page, value).hover();
    await page.clock.runFor(REST_MS);
  };
  await page.clock.install();
  for (const link of [POSITION, "?n=5&moves=3-2-4-5&start=0"]) {
    await open(link);
    await expect(leaks.first()).toBeVisible();
    await open(`${link}&lock=1`);
    await restOn(1);
    await expect(leaks).toHaveCount(0);
  }
  await open(`${POSITION}&lock=1&hints=values`);
  await restOn(10);
  await expect(number(page, 10)).toHaveAccessibleName(/win in 3/);
  await expect(page.getByText(/Why|must take/).or(page.locator(".hop"))).toHaveCount(0);
});

test("the book loads only for k = 5, and is inside the single file", async ({ page, open }) => {
  const books = [];
  page.on("request", (request) => request.url().includes("book-") && books.push(request.url()));
  for (const [link, loaded] of [["?n=13&k=4", 0], ["?n=31&k=5", 1]]) {
    // The full site would fetch the book anyway, once it is idle.
    await open(`${link}&first=breaker&embed=1`);
    await expect(status(page)).toContainText(/The computer took \d+\./);
    expect(books).toHaveLength(loaded);
  }
  await page.goto(`${SINGLE_FILE}?n=31&k=5&first=breaker`);
  await expect(status(page)).toContainText(/The computer took \d+\./);
});
