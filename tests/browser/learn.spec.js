import { button, entry, expect, expectNoSidewaysScroll, expectParameter, number, parameter, pick, requestRefused, status, test } from "./support.js";

test.use({ downloadsTheRest: true });

const PUZZLE = "?view=learn&puzzle=1&n=13&k=4&moves=7-5-10-4-9-8";

const stepCount = async (page) => Number((await page.getByText(/^Step 1 of/).textContent()).split(" ").pop());

for (const [lesson, wayOn, heading] of [["rules", "Next lesson", "Step 1 of"], ["two-in-a-turn", "Try a puzzle", /to win in 2|to save the game/]]) {
  test(`the lesson ${lesson} steps to its end by keyboard, and offers ${wayOn}`, async ({ page, open }) => {
    await open(`?view=learn&lesson=${lesson}`);
    const steps = await stepCount(page);
    for (let step = 2; step <= steps; step++) {
      await page.keyboard.press(step % 2 ? "ArrowRight" : "PageDown");
      await expect(page.getByText(`Step ${step} of`)).toBeVisible();
    }
    await expect(button(page, "Hint")).toBeVisible();
    await page.getByRole("link", { name: wayOn }).click();
    await expect(page.locator(".lesson").getByText(heading).first()).toBeVisible();
  });
}

/** The taps of each lesson, and then a wrong and a right answer to its exercise. */
const LESSONS = [
  { taps: { 2: 3, 3: 5, 4: 1 }, wrong: 1, why: "1, 3 and 9 are not equally spaced", right: 6 },
  { taps: { 3: 6 }, wrong: 12, why: "It threatens only 10, 11, 12", right: 7 },
  { taps: { 1: 10, 2: 8, 3: 4 }, wrong: 13, why: "Taking 13 loses", right: 6 },
  { taps: { 1: 8, 2: 10, 3: 11, 4: 5 }, wrong: 2, why: "Taking 2 loses", right: 11 },
  { taps: { 1: 5, 6: 3 }, wrong: 12, why: "Taking 12 loses", right: 8 },
  { taps: { 2: 2 }, wrong: 2, why: "round the circle, the steps", right: 4 },
  { taps: { 1: 5, 2: 8 }, wrong: 2, why: "Taking 2 loses", right: 7 },
  { taps: { 1: 7, 2: 9 }, wrong: 2, why: "Taking 2 loses", right: 5 },
  { taps: {}, wrong: "8", why: "the orders whose last card is red", right: "24" },
  { taps: {}, wrong: "39", why: "Player 1 does not lose", right: "6" },
  { taps: {}, wrong: "22", why: "Player 1 has lost by card 8", right: "23" },
  { taps: {}, wrong: "6", why: "last card", right: "12" },
];

async function answer(page, value) {
  if (typeof value === "number") return pick(page, value);
  await page.getByLabel("Your answer").fill(value);
  await button(page, "Check").click();
}

test("on a phone, every lesson is played to its tick, which only a right answer earns", async ({ page, open }) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 760 });
  await open("?view=learn");
  for (const [done, { taps, wrong, why, right }] of LESSONS.entries()) {
    await page.getByRole("link", { name: done ? "Keep going" : "Start here" }).click();
    const steps = await stepCount(page);
    for (let step = 1; step < steps; step++) {
      await expect(page.locator(".number, [role=gridcell]").first()).toBeVisible();
      await (taps[step] ? pick(page, taps[step]) : button(page, "Next").click());
      await expect(page.getByText(`Step ${step + 1} of`)).toBeVisible();
      await expectNoSidewaysScroll(page);
    }
    await answer(page, wrong);
    await expect(status(page)).toContainText(why);
    await expect(page.getByText("Lesson done!")).toHaveCount(0);
    await answer(page, right);
    await expect(page.getByText("Lesson done!")).toBeVisible();
    const wayOn = page.getByRole("link", { name: /^(Next lesson|Try a puzzle)/ });
    const next = await wayOn.getAttribute("href");
    await page.getByRole("link", { name: "All lessons" }).click();
    if (done + 1 < LESSONS.length) await expect(page.getByRole("link", { name: "Keep going" })).toHaveAttribute("href", next);
    await expect(page.getByText(`${done + 1} of ${LESSONS.length} done`)).toBeVisible();
  }
  await page.reload();
  await expect(page.getByRole("listitem").getByRole("img", { name: "Done" })).toHaveCount(LESSONS.length);
  await expect(page.getByRole("link", { name: "Keep going" })).toHaveCount(0);
});

test("each lesson has a picture, and the list works without them", async ({ page, open }) => {
  await open("?view=learn");
  const drawn = () => page.locator(".lessons use").evaluateAll((uses) => uses.filter((use) => use.getBBox().width > 0).length);
  await expect.poll(drawn).toBe(LESSONS.length);

  await page.route(/learn-pictures/, (route) => route.fulfill({ body: "<!doctype html>\n<p>Please log in." }));
  await Promise.all([page.waitForResponse(/learn-pictures/), page.reload()]);
  await expect(page.getByRole("link", { name: "Start here" })).toBeVisible();
  await expect(page.getByText("Please log in")).toHaveCount(0);
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await expectParameter(page, "puzzle", "daily");
});

test("the teachers' hunt for the pattern does not state it, and leads back to why it works", async ({ page, open }) => {
  await open("?view=learn&lesson=teachers&step=5");
  await page.getByRole("link", { name: "the triangle", exact: true }).click();
  await expect(entry(page, 7, 3)).toBeVisible();
  await expectParameter(page, "lock", "1");
  await expect(page.getByText(/Pascal’s rule|add the tops/)).toHaveCount(0);
  await page.goBack();
  await page.getByRole("link", { name: "why it works" }).click();
  await expect(page.getByText("Why does it work?")).toBeVisible();
});

test("the teachers' link for changing the rules opens a triangle whose rules can be changed", async ({ page, open }) => {
  await open("?view=learn&lesson=teachers&step=7");
  await page.getByRole("link", { name: "change the rules" }).click();
  await expect(entry(page, 7, 3)).toBeVisible();
  await expect(page.getByText("More rules")).toBeVisible();
});

test("a lesson is played on its board, and its link keeps the step", { tag: "@quick" }, async ({ page, open }) => {
  await open("?view=learn&lesson=strategy-2");
  await pick(page, 10, 8, 4);
  await expect(number(page, 13)).toHaveAccessibleName(/finishes a sequence/);
  await expectParameter(page, "step", "4");
  await page.keyboard.press("PageUp");
  await expectParameter(page, "step", "3");
  await open("?view=learn&lesson=strategy-1&step=2");
  await number(page, 8).hover();
  await expect(page.locator(".pointed")).toHaveText(["6", "7", "8", "9", "10"]);
});

test("a lesson's text and board need no worker, and only its own file", async ({ page, open }) => {
  const lessons = [];
  page.on("request", (request) => request.url().includes("/lesson-") && lessons.push(request.url()));
  // The requests are never answered.
  await page.route(/worker/, () => {});
  await open("?view=learn&lesson=breaker&step=4&embed=1");
  await expect(page.getByText("Breaker pairs 1 with 3 and 6 with 8")).toBeVisible();
  await expect(page.locator(".hop.pair")).toHaveCount(2);
  expect(lessons).toEqual([expect.stringContaining("/lesson-breaker.en")]);
});

for (const [fault, answer, message] of [
  ["the server's error", { status: 503 }, /The lesson did not load\. .*error 503/],
  ["a login page", { body: "<!doctype html>\n<p>Please log in." }, /something else arrived in its place/],
]) {
  test(`a lesson that meets ${fault} says so, and can be tried again`, async ({ page, open, errors }) => {
    await page.route(/\/lesson-/, (route) => route.fulfill(answer));
    await open("?view=learn&lesson=rules&step=2&embed=1");
    await expect(page.getByRole("alert")).toContainText(message);
    await page.unroute(/\/lesson-/);
    await button(page, "Try again").click();
    await expect(page.getByText("Two players take turns")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    if (answer.status) errors.allow(requestRefused(answer.status));
  });
}

test("a count is judged, with a hint and a reason", async ({ page, open }) => {
  await open("?view=learn&lesson=change-the-rules&step=6");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: Which of the cards");
  for (const [answer, verdict] of [["3", /Not this time.*sum of the two tops above/], ["lots", /whole number/], ["6", /Right.*6\/45/]]) {
    await page.getByLabel("Your answer").fill(answer);
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText(verdict);
  }
});

test("a puzzle is judged, handed in and played out", { tag: "@quick" }, async ({ page, open }) => {
  await open(PUZZLE);
  await expect(page.getByRole("heading", { name: "Creator to win in 2" })).toBeVisible();
  await pick(page, 2);
  await expect(status(page)).toContainText("Not this time. Taking 2 loses. With a single number, Breaker then blocks 3 of the 4 sequences");
  await pick(page, 11);
  await expect(status(page)).toContainText("Right. Taking 11 is a double threat");
  await button(page, "Copy my result").click();
  await expect(page.getByLabel("My result")).toHaveValue(/Result: solved\nTried: 2, 11\. Hint: not used\.\nPuzzle: .*moves=7-5-10-4-9-8/);
  await page.getByRole("link", { name: "Play it out" }).click();
  await expect(status(page)).toContainText("The computer took");
});

test("new puzzles of each grade spell out their positions", async ({ page, open }) => {
  await open(PUZZLE);
  for (const grade of ["Medium", "Hard", "New puzzle"]) {
    const before = parameter(page, "moves");
    await button(page, grade).click();
    await expect.poll(() => parameter(page, "moves") ?? before).not.toBe(before);
    await expect(button(page, "Hint")).toBeVisible();
  }
});

test("a locked puzzle or lesson gives nothing away, and leads nowhere", async ({ page, open }) => {
  await open(`${PUZZLE}&lock=1`);
  await pick(page, 2);
  await expect(status(page)).toHaveText("✕ Not this time.");
  await expect(page.getByText(/Hint|New puzzle/)).toHaveCount(0);
  await open("?view=learn&lesson=four&step=6&lock=1");
  await expect(page.getByText("Read the whole strategy")).toBeVisible();
  await expect(page.getByRole("link")).toHaveCount(0);
});

test("the teachers' page has working links and hidden answers, and a wrong name is reported", async ({ page, open }) => {
  await open("?view=learn&lesson=teachers");
  await expect(page.getByText("it does not prove who played")).toBeVisible();
  await page.getByRole("link", { name: /^Sequences 2/ }).click();
  await page.getByText("Does the shortest line triple").click();
  await expect(page.getByText("it is 5, 13 and 28")).toBeVisible();
  await page.getByRole("link", { name: "beat the computer" }).click();
  await expect(number(page, 13)).toBeVisible();
  await open("?view=learn&lesson=algebra");
  await expect(page.getByRole("alert")).toContainText("lesson must be rules, strategy-1");
});
