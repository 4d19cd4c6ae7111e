import { button, enter, expect, expectNoSidewaysScroll, expectParameter, number, owned, pick, playToTheEnd, status, test, unfold } from "./support.js";

for (const [name, moves, caption, result] of [
  ["Demo I)", [3, 2, 5, 4, 1], "Creator takes 5. Now there are two ways to finish: 1 or 4.", "Creator wins with 1, 3, 5"],
  ["Demo II)", [3, 1, 4, 5, 2], "Creator takes 4. Now there are two ways to finish: 2 or 5.", "Creator wins with 2, 3, 4"],
  ["Round a circle", [5, 4, 7, 6, 2], "Creator takes 7. Now there are several ways to finish: 2, 3 or 6.", "Creator wins with 5, 7, 2"],
]) {
  test(`${name} plays itself with captions, and can be paused, clicked through and stepped through`, async ({ page, open }) => {
    const LONGER_THAN_A_MOVE_MS = 2500;
    await page.clock.install({ time: 0 });
    await open("");
    await unfold(page, "How to play");
    await page.clock.pauseAt(await page.evaluate("Date.now() + 5000"));
    await page.getByRole("link", { name }).dispatchEvent("click");
    for (const played of [1, 2, 3]) {
      await page.clock.runFor(LONGER_THAN_A_MOVE_MS);
      await expect(number(page, moves[played - 1])).toHaveAccessibleName(/last move/);
    }
    await expect(status(page)).toContainText(caption);
    await button(page, "Pause").dispatchEvent("click");
    await page.clock.runFor(3 * LONGER_THAN_A_MOVE_MS);
    await page.clock.resume();
    await pick(page, moves[3]);
    await expect(status(page)).not.toContainText("wins");
    await button(page, "Next move").click();
    await expect(status(page)).toContainText(result);
    await expect(page.locator(".hop.owned")).toHaveCount(2);
    await page.getByRole("button", { name: /^Move 2:/ }).click();
    await expect(owned(page, "Creator")).toHaveCount(1);
    await page.getByRole("link", { name: "Play it yourself" }).click();
    await expect(status(page)).toContainText("Pick three equally spaced numbers");
  });
}

test("a person who wins reads so, and why; the computer's win is never called theirs", async ({ page, open }) => {
  await open("?n=13&k=4&moves=7-6-9-8-5-3");
  await pick(page, 11);
  await expect(status(page)).toHaveText("You win! Creator wins with 5, 7, 9, 11 5, 7, 9 and 11 go up by 2.");
  await expect(page.getByText("Taking 5 made a double threat: 3 or 11. The computer could block only one.")).toBeVisible();
  await open("?n=5&creator=perfect&breaker=human");
  await playToTheEnd(page);
  await expect(page.getByText("You win")).toHaveCount(0);
});

test("a person who loses is offered the move that mattered, or an easier game", { tag: "@quick" }, async ({ page, open }) => {
  await open("?n=5&moves=3-2");
  await pick(page, 1);
  await playToTheEnd(page);
  await expect(status(page)).toContainText("The computer wins Breaker wins");
  await expect(button(page, "Try again")).toBeVisible();
  await expect(page.getByRole("link", { name: "Try an easier game" })).toHaveAttribute("href", /breaker=easy/);
  await button(page, "See the move that mattered").click();
  await expect(page.getByText("Your 1 gave the win away.")).toBeVisible();
  await expect(number(page, 1)).toHaveAccessibleName("1, Creator, last move, loses");
});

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
  await unfold(page, "Hints");
  await button(page, "Threats").click();
  await expect(status(page)).toContainText("Threat: Breaker must take 8");
  await pick(page, 8, 4);
  await expect(status(page)).toContainText("Double threat: Breaker can’t stop both 1 and 13");
  await expect(page.getByRole("button", { name: "finishes a sequence" })).toHaveText(["1", "13"]);
});

test("a bad setting is explained, and a replaced game can be got back", async ({ page, open }) => {
  await open("?n=13&k=4&moves=7-6");
  await unfold(page, "Change the game");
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
  await unfold(page, "Change the game");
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
  await expect(button(page, "Previous move")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const board of ["n=13&k=4", "n=12&board=wrap", "n=256&k=5&board=wrap"]) {
    test(`${board} plays by touch`, async ({ page, open }) => {
      await open(`?${board}`);
      await expect(number(page, 1)).toBeInViewport();
      const key = await number(page, 7).boundingBox();
      expect(key.width * key.height).toBeGreaterThanOrEqual(32 * 32);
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

test.describe("at 390 px", () => {
  test.use({ viewport: { width: 390, height: 664 }, reducedMotion: "reduce" });

  const middles = (locator) =>
    locator.evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect()).map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })));

  for (const [n, rows] of [[13, 1], [28, 2]]) {
    test(`${n} numbers run left to right in equal steps, in ${rows} of rows`, async ({ page, open }) => {
      await open(`?n=${n}`);
      const keys = await middles(owned(page, "free"));
      const steps = keys.slice(1).map((key, index) => key.x - keys[index].x);
      expect(Math.min(...steps) * rows).toBeGreaterThanOrEqual(24);
      expect(Math.max(...steps) - Math.min(...steps)).toBeLessThanOrEqual(1);
      expect(new Set(keys.map((key) => key.y)).size).toBe(rows);
    });
  }

  test("a longer line, and a crowded circle, stand true above their keys and carry the arcs", async ({ page, open }) => {
    await open("?n=60&breaker=human&moves=10-1-30-2-50");
    const [first, second, third] = await middles(page.locator(".dot.creator"));
    expect(Math.abs(third.x - 2 * second.x + first.x)).toBeLessThanOrEqual(1);
    const arcs = await middles(page.locator(".hop"));
    expect(arcs.map((arc) => Math.round(arc.x - second.x))).toEqual([first, third].map((dot) => expect.closeTo((dot.x - second.x) / 2, -0.5)));
    expect(first.y).toBeLessThan((await number(page, 1).boundingBox()).y);

    await open("?n=60&board=wrap&breaker=human&moves=10-1-30-2-50");
    const [centre] = await middles(page.locator(".board .track"));
    const distances = (await middles(page.locator(".dot"))).map((dot) => Math.hypot(dot.x - centre.x, dot.y - centre.y));
    expect(distances).toHaveLength(60);
    expect(Math.max(...distances) - Math.min(...distances)).toBeLessThan(2);
  });

  test("the board stays put from the first tap to the win", async ({ page, open }) => {
    await open("?n=9&seed=1");
    const before = await number(page, 9).boundingBox();
    await playToTheEnd(page);
    await page.evaluate("scrollTo(0, 0)");
    expect(await number(page, 9).boundingBox()).toEqual(before);
  });

  for (const n of [5, 200]) {
    test(`Review, Why? and the moves are in view with a board of ${n}`, async ({ page, open }) => {
      await open(`?n=${n}&moves=3-2-5-4-1`);
      for (const [name, words] of [["Why?", /That finishes|Taking 1/], ["Review", /never had a winning move|gave the win away/]]) {
        await button(page, name).click();
        await expect(page.getByText(words)).toBeInViewport({ ratio: 1 });
        if (n > 5) await page.evaluate("scrollTo(0, 120)");
        for (const part of [page.getByText(words), number(page, 3), page.getByRole("group", { name: "Moves" })]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
        await button(page, name).click();
      }
    });
  }
});
