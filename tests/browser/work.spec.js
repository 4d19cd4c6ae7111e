// A person's work survives what people do, and whatever replaces it can be undone.
import { siteHandler } from "../../scripts/lib/static-server.mjs";
import { button, downloaded, enter, expect, expectParameter, goTo, number, openTeachersOptions, owned, parameter, pick, playToTheEnd, status, test } from "./support.js";

const EXERCISE = "?n=13&k=4&seed=5&lock=1";
const PUZZLE = "?view=learn&puzzle=2&n=12&k=4&moves=5-8-2-11";
const CASES = "?view=cases&k=3&n=3-6&board=line&first=creator";
const RESUMED = "Resumed where you left off";

const iframe = (src) => `<iframe src="${src}&embed=1" width="360" height="900"></iframe>`;
const cells = (scope) => scope.locator(".case");

/** Opens a link as a new visit does, and not as a reload. */
async function visit(page, open, link) {
  await page.goto("about:blank");
  await open(link);
}

test("an embedded game survives a reload of its host, says so, and can be started afresh and taken up again", { tag: "@quick" }, async ({ page, site, openHost }) => {
  await openHost(iframe(site + EXERCISE));
  const frame = page.frameLocator("iframe");
  await pick(frame, 7);
  await expect(owned(frame, "Breaker")).toHaveCount(1);
  await expect(frame.getByText(RESUMED)).toHaveCount(0);
  await page.reload();
  await expect(frame.getByText(RESUMED)).toBeVisible();
  await expect(owned(frame, "Creator")).toHaveText(["7"]);
  await button(frame, "Start afresh").click();
  await expect(owned(frame, "free")).toHaveCount(13);
  await button(frame, "Go back to my work").click();
  await expect(owned(frame, "Creator")).toHaveText(["7"]);
});

test("a frame on another site has storage of its own, and Open in full carries its game across", async ({ page, site, openHost }) => {
  await openHost(iframe(site + EXERCISE));
  const frame = page.frameLocator("iframe");
  await frame.locator("html").evaluate(() => localStorage.setItem("written", "in the frame"));
  await pick(frame, 7);
  await expect(owned(frame, "Breaker")).toHaveCount(1);
  const [full] = await Promise.all([page.context().waitForEvent("page"), frame.getByRole("link", { name: "Open in full" }).click()]);
  await expect(owned(full, "Creator")).toHaveText(["7"]);
  expect(await full.evaluate(() => localStorage.getItem("written"))).toBeNull();
});

test("an embedded puzzle, lesson, deal and experiment all survive leaving the host and coming back", async ({ page, site, openHost }) => {
  const links = [`${PUZZLE}&lock=1`, "?view=learn&lesson=red-cards", "?view=cards", `${CASES}&lock=1`];
  await openHost(links.map((link) => iframe(site + link)).join(""));
  const [puzzle, lesson, cards, cases] = links.map((_, place) => page.locator("iframe").nth(place).contentFrame());
  await pick(puzzle, 3);
  await button(lesson, "Next").click();
  await button(cards, "Play to the end").click();
  await expect(status(cards)).toContainText("loses");
  const ending = await status(cards).textContent();
  await button(cases, "Run the experiment").click();
  await expect(button(cases, "Run it again")).toBeVisible();

  const host = page.url();
  await page.goto("about:blank");
  await page.goto(host);
  await expect(status(puzzle)).toContainText("Right.");
  await expect(lesson.getByText("Step 2 of")).toBeVisible();
  await expect(status(cards)).toHaveText(ending);
  await expect(cells(cases)).toHaveText(["B", "B", "C", "C"]);
  for (const frame of [puzzle, lesson, cards, cases]) await expect(frame.getByText(RESUMED)).toBeVisible();
});

test("a locked link resumes, and a plain one shows what it says and offers the game", async ({ page, open }) => {
  for (const link of [EXERCISE, "?n=13&k=4"]) {
    await open(link);
    await pick(page, 7);
    await expect(owned(page, "Breaker")).toHaveCount(1);
  }
  await visit(page, open, EXERCISE);
  await expect(page.getByText(RESUMED)).toBeVisible();
  await expect(number(page, 7, "Creator")).toBeVisible();
  await visit(page, open, "?n=13&k=4");
  await expect(owned(page, "free")).toHaveCount(13);
  await button(page, "Get the last game back").click();
  await expect(number(page, 7, "Creator")).toBeVisible();
});

test("copies of the site in two folders of one server keep their work apart", async ({ page, serve }) => {
  const origin = await serve((request, response) => siteHandler({ prefix: request.url.slice(0, 3) })(request, response));
  await page.goto(`${origin}/a/${EXERCISE}`);
  await pick(page, 7);
  await page.goto(`${origin}/b/${EXERCISE}`);
  await expect(owned(page, "free")).toHaveCount(13);
  await page.goto(`${origin}/a/index.html${EXERCISE}`);
  await expect(number(page, 7, "Creator")).toBeVisible();
});

test("a finished game comes back after Start over pressed twice, and after a rematch", async ({ page, open }) => {
  await open("?n=5&lock=1&embed=1");
  await playToTheEnd(page);
  const ending = await status(page).textContent();
  await button(page, "Start over").dblclick();
  await page.reload();
  await button(page, "Get the last game back").click();
  await expect(status(page)).toHaveText(ending);

  await open("?n=9&breaker=friend&moves=5-1-6-4-7&start=5");
  await button(page, "Rematch").click();
  await button(page, "Get the last game back").click();
  await expect(status(page)).toContainText("Creator wins with 5, 6, 7");
});

test("an experiment survives Back, a wider range, a reload and clearing, and is compared and exported", async ({ page, open }) => {
  await open(CASES);
  await button(page, "Run the experiment").click();
  await expect(page.getByText("Compared with the stored results: 4 the same, 0 different")).toBeVisible();
  await cells(page).last().click();
  await expect(number(page, 6)).toBeVisible();
  await page.goBack();
  await enter(page.getByLabel("Greatest n"), "7");
  await expectParameter(page, "n", "3-7");
  await page.reload();
  await expect(cells(page)).toHaveText(["B", "B", "C", "C", ""]);
  await button(page, "Stored results").click();
  await expect(cells(page).last()).toHaveText(/c/i);
  await button(page, "My experiment").click();
  await button(page, "Clear the experiment").click();
  await button(page, "Get the experiment back").click();
  await button(page, "Go on").click();
  await expect(page.getByText("5 of 5 cells tried afresh")).toBeVisible();
  await expect(button(page, "Run it again")).toBeVisible();

  for (const [choice, line] of [
    ["CSV", "5,3,line,creator,creator\r\n"],
    ["Results file", '{"version":1,"n":4,"k":3,"board":"line","first":"creator","winner":"breaker","proof_checked":false}\n'],
  ]) {
    await page.locator("summary", { hasText: "Export" }).click();
    expect(await downloaded(page, button(page, choice))).toContain(line);
  }
});

test("the place on the page and an unfolded strategy are there after Back", async ({ page, open }) => {
  await open("?view=cases");
  await page.getByText("Follow a winning strategy").click();
  await page.locator("summary", { hasText: "Take 7." }).click();
  const branch = page.getByText(/If Breaker takes .*in a mirror/).first();
  await branch.scrollIntoViewIfNeeded();
  const height = await page.evaluate("scrollY");
  expect(height).toBeGreaterThan(500);
  await cells(page).last().dispatchEvent("click");
  await expect(number(page, 1)).toBeInViewport();
  await page.goBack();
  await expect(branch).toBeInViewport();
  await expect.poll(() => page.evaluate("scrollY")).toBe(height);
});

test("a double click on the last card shuffles nothing, a shuffle keeps the deals, and dealing again deals others", async ({ page, open }) => {
  await open("?view=cards&p=2&g=2&n=10&m=3&seed=7&drawn=4&deals=100000");
  const tally = page.getByRole("row", { name: "Player 1" });
  const counted = await tally.textContent();
  await button(page, "Take a card").dblclick();
  await expect(status(page)).toContainText("Player 1 loses, on card 5");
  await button(page, "Shuffle again").click();
  await expect(status(page)).toContainText("The deck is shuffled");
  await page.reload();
  await expect(tally).toHaveText(counted);
  // About one sample in 400 has the same count, so this one is not left to chance.
  await page.evaluate(() => void (Math.random = () => 0.5));
  await button(page, "Deal 100,000").click();
  await expect(tally).not.toHaveText(counted);
  await button(page, "Get the last deal back").click();
  await expect(tally).toHaveText(counted);
});

test("a tried puzzle comes back after New puzzle, in a frame with no Back button", async ({ page, open }) => {
  await open(`${PUZZLE}&embed=1`);
  await pick(page, 3);
  await button(page, "New puzzle").click();
  await expect.poll(() => parameter(page, "moves") ?? "5-8-2-11").not.toBe("5-8-2-11");
  await button(page, "Get the last puzzle back").click();
  await page.getByRole("link", { name: "Play it out" }).click();
  await page.getByRole("link", { name: "Go back" }).click();
  await expect(status(page)).toContainText("Right.");
});

test("Forget my work asks once, by keyboard too, and clears every embed of the page", async ({ page, site, openHost }) => {
  await openHost(iframe(site + EXERCISE) + iframe(site + PUZZLE));
  const [game, puzzle] = [0, 1].map((place) => page.locator("iframe").nth(place).contentFrame());
  await pick(puzzle, 3);
  await pick(game, 7);
  await expect(owned(game, "Breaker")).toHaveCount(1);
  await button(game, "Forget my work").press("Enter");
  await expect(button(game, "Keep it")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(number(game, 7, "Creator")).toBeVisible();
  await button(game, "Forget my work").click();
  await button(game, "Yes, forget it").click();
  await expect(owned(game, "free")).toHaveCount(13);
  await expect(number(puzzle, 3, "free")).toBeVisible();
  expect(await game.locator("html").evaluate(() => localStorage.length)).toBe(0);
});

test("with storage denied the work lasts through the visit, and the page says that it is not saved", async ({ page, open }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("Denied", "SecurityError"); } }));
  await open(PUZZLE);
  await pick(page, 3);
  await page.getByRole("link", { name: "Play it out" }).click();
  await page.goBack();
  await expect(status(page)).toContainText("Right.");
  await expect(page.getByText("This browser is not saving your work")).toBeVisible();
});

test("work from a newer release is named and left alone", async ({ page, open }) => {
  await open(EXERCISE);
  await pick(page, 7);
  await expect(owned(page, "Breaker")).toHaveCount(1);
  await page.evaluate(() => localStorage.setItem(localStorage.key(0), '{"version":9}'));
  await visit(page, open, EXERCISE);
  await expect(page.getByRole("alert")).toContainText("format version 9");
  await pick(page, 6);
  await expect(owned(page, "Breaker")).toHaveCount(1);
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(['{"version":9}']);
});

test("what a teacher tries in Share's preview is not saved", async ({ page, open }) => {
  await open("?n=13&k=4");
  await openTeachersOptions(page);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await pick(page.frameLocator("iframe"), 7);
  await expect(owned(page.frameLocator("iframe"), "Breaker")).toHaveCount(1);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a reload straight after many quick moves loses none of them", async ({ page, open }) => {
  await page.clock.install({ time: 0 });
  await open("?n=60&k=16&breaker=human");
  await page.clock.pauseAt(3_600_000);
  for (let move = 1; move <= 24; move++) await page.locator(".number.free").first().dispatchEvent("click");
  await expect(owned(page, "free")).toHaveCount(36);
  await page.reload();
  await expect(owned(page, "free")).toHaveCount(36);
});

test("with storage denied, a game outlasts the page load that opens Teach", async ({ page, open }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("Denied", "SecurityError"); } }));
  await open("?n=15&k=4&breaker=human");
  await pick(page, 7, 6);
  await Promise.all([page.waitForEvent("load"), goTo(page, "Teach")]);
  await expect(page.getByRole("heading", { name: "Ready-made" })).toBeVisible();
  await goTo(page, "Play");
  await expect(number(page, 6, "Breaker")).toBeVisible();
});
