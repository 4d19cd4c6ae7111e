import { button, enter, expect, expectNoSidewaysScroll, expectParameter, number, owned, pick, playToTheEnd, status, test } from "./support.js";

for (const [name, moves, result] of [
  ["Demo I", [3, 2, 5, 4, 1], "Creator wins with 1, 3, 5"],
  ["Demo II", [3, 1, 4, 5, 2], "Creator wins with 2, 3, 4"],
  ["Wrap-around demo", [5, 4, 7, 6, 2], "Creator wins with 5, 7, 2"],
]) {
  test(`${name} can be clicked through, and stepped through`, async ({ page, open }) => {
    await open("");
    await page.getByRole("link", { name, exact: true }).click();
    await pick(page, ...moves.slice(0, -1));
    await expect(status(page)).not.toContainText("wins");
    await button(page, "Next move").click();
    await expect(status(page)).toContainText(result);
    await expect(page.locator(".hop.owned")).toHaveCount(2);
    await expect(number(page, moves.at(-1))).toHaveAccessibleName(/last move/);
    await page.getByRole("button", { name: /^Move 2:/ }).click();
    await expect(owned(page, "Creator")).toHaveCount(1);
  });
}

test("Breaker loses to the computer at n=13, k=4", async ({ page, open }) => {
  await open("?n=13&k=4&creator=perfect&breaker=human");
  await expect(number(page, 7, "Creator")).toBeVisible();
  await playToTheEnd(page);
  await expect(status(page)).toContainText("Creator wins with");
});

test("Breaker wins as soon as no sequence is open", async ({ page, open }) => {
  await open("?n=5&k=4&breaker=human");
  await pick(page, 1, 3);
  await expect(status(page)).toContainText("Breaker wins");
  await number(page, 2).click({ force: true });
  await expect(number(page, 2, "free")).toBeVisible();
});

test("undo and redo stop at your own turn", async ({ page, open }) => {
  await open("?n=13&k=4&moves=7-6-9-11");
  await button(page, "Undo").click();
  await expectParameter(page, "moves", "7-6");
  await button(page, "Redo").click();
  await expectParameter(page, "moves", "7-6-9-11");
});

test("undo while the computer thinks cancels its search", async ({ page, open }) => {
  await page.clock.install({ time: 0 });
  await open("?n=60&k=6");
  // The computer's move waits for a timer, so it cannot land while the page's clock stands still.
  await page.clock.pauseAt(await page.evaluate("Date.now() + 5000"));
  await number(page, 30).dispatchEvent("click");
  await expect(status(page)).toContainText("thinking");
  await button(page, "Undo").dispatchEvent("click");
  await expect(owned(page, "free")).toHaveCount(60);
  await page.clock.resume();
  await pick(page, 20);
  await expect(owned(page, "Breaker")).toHaveCount(1);
  await expect(owned(page, "Creator")).toHaveText(["20"]);
  await expect(status(page)).toContainText("best guess");
});

test("two computers play a whole game on the largest board", async ({ page, open }) => {
  await open("?n=256&k=4&board=wrap&creator=perfect&breaker=perfect");
  await expect(status(page)).toContainText("Creator wins", { timeout: 40_000 });
});

test("hints show threats and double threats only when asked", async ({ page, open }) => {
  await open("?n=13&k=4&breaker=human&moves=7-6-9-11-10");
  await expect(status(page)).not.toContainText("Threat");
  await button(page, "Threats").click();
  await expect(status(page)).toContainText("Threat: Breaker must take 8");
  await pick(page, 8, 4);
  await expect(status(page)).toContainText("Double threat: Breaker can’t stop both 1 and 13");
  await expect(page.getByRole("button", { name: "finishes a sequence" })).toHaveText(["1", "13"]);
});

test("a bad setting is explained, and a replaced game can be got back", async ({ page, open }) => {
  await open("?n=13&k=4&moves=7-6");
  const size = page.getByLabel("Board size");
  await enter(size, "300");
  await expect(page.getByRole("alert")).toHaveText("Cannot use n=300: n must be a whole number from 2 to 256.");
  await expectParameter(page, "moves", "7-6");
  await enter(size, "２０");
  await expect(owned(page, "free")).toHaveCount(20);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Get the last game back").click();
  await expect(number(page, 6, "Breaker")).toBeVisible();
  await expect(size).toHaveValue("13");
});

test("a k that was too large applies once n allows it", async ({ page, open }) => {
  await open("?n=5");
  await page.getByLabel("Sequence length").fill("6");
  await page.getByLabel("Board size").focus();
  await expect(page.getByRole("alert")).toContainText("k cannot be more than n, which is 5");
  await enter(page.getByLabel("Board size"), "30");
  await expectParameter(page, "k", "6");
  await expectParameter(page, "n", "30");
});

test("the board is one tab stop, and plays by keyboard", async ({ page, open }) => {
  await open("?breaker=human");
  await number(page, 1).focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "End", "Space"]) await page.keyboard.press(key);
  await expectParameter(page, "moves", "3-9");
  await page.keyboard.press("Home");
  await page.keyboard.press("Tab");
  await expect(button(page, "New game")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const board of ["n=13&k=4", "n=12&board=wrap", "n=256&k=5&board=wrap"]) {
    test(`${board} plays by touch`, async ({ page, open }) => {
      await open(`?${board}`);
      await expect(number(page, 1)).toBeInViewport();
      expect((await number(page, 7).boundingBox()).width).toBeGreaterThanOrEqual(32);
      await number(page, 7).tap();
      await expect(owned(page, "Breaker")).toHaveCount(1);
      await expectNoSidewaysScroll(page);
    });
  }
});

test("on a phone, the labels of crossing sequences stand apart", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await open("?n=13&k=4&breaker=human&moves=7-5-10-4-9-8-11&hints=threats");
  const labels = page.locator(".board svg text");
  for (const step of ["+1", "+2"]) await expect(labels.filter({ hasText: step }).first()).toBeVisible();
  const boxes = await labels.evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
  const touch = (a, b) => a !== b && a.left < b.right + 3 && b.left < a.right + 3 && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.filter((a) => boxes.some((b) => touch(a, b)))).toEqual([]);
});
