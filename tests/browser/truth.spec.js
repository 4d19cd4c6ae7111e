// A verdict belongs to what it judged, a result tells what happened, and a lock gives nothing away.
import { readFile, writeFile } from "node:fs/promises";
import { assignmentLink } from "./assignment-link.js";
import { printByBrowser } from "./paper.js";
import { button, enter, entry, expect, number, openTeachersOptions, owned, pick, playToTheEnd, signIn, status, test, travelTo, unfold, workerOf } from "./support.js";

const PUZZLE = "?view=learn&puzzle=2&n=12&k=4&moves=5-8-2-11";
const sharedLink = (page) => page.getByLabel("Link", { exact: true });

async function copiedResult(page) {
  await button(page, "Copy my result").click();
  return page.getByLabel("My result").inputValue();
}

test("a proof file that is picked again is checked again, and each verdict names its subject", async ({ page, open }, testInfo) => {
  const path = testInfo.outputPath("<b>mine.proof");
  const proof = await readFile("tests/data/n13-k4.proof");
  await open("?view=cases&k=3&n=5&strategy=5-3-line-creator");
  const picker = page.getByLabel("Or check a proof file");
  for (const [content, verdict] of [[proof, "Proved: Creator wins n=13"], [proof.subarray(0, 100), "Not proved"]]) {
    await writeFile(path, content);
    await picker.setInputFiles(path);
    await expect(page.getByText(`The file <b>mine.proof:${verdict}`)).toBeVisible();
    // A browser reports a pick only if it differs from what the picker holds.
    await expect(picker).toHaveValue("");
  }
  await button(page, "Check the proof").click();
  await expect(page.getByText("Proved: Creator wins n=5")).toBeVisible();
  await expect(page.getByText("mine.proof")).toHaveCount(0);
});

test("a game played by link is reviewed whole, none of it was set, and no hints travel", async ({ page, open }) => {
  await open("?n=13&k=4&breaker=friend&hints=values");
  for (const value of [7, 9, 1, 5, 2, 4, 3, 10]) {
    await pick(page, value);
    await button(page, "Send your move").click();
    const link = await page.getByLabel("Link for your friend").inputValue();
    expect(link).not.toContain("hints");
    await page.goto(link);
  }
  expect(await copiedResult(page)).toContain("Moves: 7-9-1-5-2-4-3-10\n");
  await button(page, "Review").click();
  await expect(page.getByText("Move 3 gave the win away")).toBeVisible();
  await expect(owned(page, "Creator")).toHaveText(["1", "7"]);
});

test("a result keeps the opponent, the hints and the undos that were used", async ({ page, open }) => {
  await open("?n=9&breaker=easy&hints=threats&seed=1");
  await pick(page, 5);
  await expect(owned(page, "Breaker")).toHaveCount(1);
  await button(page, "Undo").click();
  await playToTheEnd(page);
  await unfold(page, "Change the game");
  await page.getByLabel("Who plays Breaker").selectOption("Computer: perfect");
  await unfold(page, "Hints");
  await button(page, "Off").click();
  await page.reload();
  expect(await copiedResult(page)).toContain("Creator: human. Breaker: computer, easy.\nHints: threats. Undos: 1.");
});

test("a puzzle's result has every try once, after a double click and Back", async ({ page, open }) => {
  await open(PUZZLE);
  await number(page, 4).dblclick();
  await button(page, "Hint").click();
  await pick(page, 3);
  await page.getByRole("link", { name: "Play it out" }).click();
  await page.goBack();
  await button(page, "Do it again").click();
  await pick(page, 3);
  expect(await copiedResult(page)).toContain("Result: solved\nTried: 4, 3. Hint: used.");
});

test("the link in a locked puzzle's result is locked too", async ({ page, open }) => {
  await open(`${PUZZLE}&lock=1`);
  await pick(page, 4);
  expect(await copiedResult(page)).toMatch(/not solved.*lock=1$/s);
});

test("locking turns hints off unless they are chosen again, and seeds a deal", async ({ page, open }) => {
  await open("?n=13&k=4&hints=values");
  await openTeachersOptions(page);
  await page.getByLabel("nothing gives the answer away").check();
  await expect(sharedLink(page)).toHaveValue(/^(?!.*hints).*lock=1/);
  await button(page.getByRole("dialog"), "Threats").click();
  await expect(sharedLink(page)).toHaveValue(/hints=threats.*lock=1/);
  await expect(page.getByLabel("students see the hints")).toBeChecked();

  await open("?view=cards");
  await openTeachersOptions(page);
  await page.getByLabel("Lock it").check();
  await expect(sharedLink(page)).toHaveValue(/seed=\d+&lock=1/);
});

test("a link that others could not open comes with a warning, until the published address is given", async ({ page, open }) => {
  await open("?n=9&breaker=friend&moves=5-1-6-4-7");
  await button(page, "Send your move").click();
  await expect(page.getByRole("alert")).toContainText("works only on this computer");
  await openTeachersOptions(page);
  await page.getByLabel("Published at").fill("example.org/maths/");
  await button(page, "Close").click();
  await button(page, "Send your move").click();
  await expect(page.getByLabel("Link for your friend")).toHaveValue(/^https:\/\/example\.org\/maths\/\?view=play/);
  expect(await copiedResult(page)).toContain("Replay: https://example.org/maths/?view=play");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a report on other settings does not stay while the new one is awaited", async ({ page, open, errors }) => {
  await open("?s=1-2&g=2-3&n=9&m=6");
  const reports = [page.getByText("Pascal’s rule has 8 exceptions"), page.getByText("32 + 15 = 47")];
  for (const report of reports) await expect(report).toBeVisible();
  await page.route(/worker-\w+\.js/, (route) => route.abort());
  await workerOf(page, "cards").evaluate(() => addEventListener("message", () => reportError(new Error("out of memory")), { capture: true }));
  await workerOf(page, "cards").evaluate(() => (self.onmessage = null));
  await enter(page.getByLabel("Players (p)"), "3");
  for (const report of reports) await expect(report).toBeHidden();
  errors.allow(/^Error: out of memory$/);
});

test("Alt+Left is the browser's in the move list, and a lesson's keys work after a click on the background", async ({ page, open }) => {
  await open("?n=13&k=4&moves=7-6");
  await page.evaluate(() => addEventListener("keydown", (event) => (window.swallowed = event.defaultPrevented)));
  await page.getByRole("button", { name: /^Move 2:/ }).press("Alt+ArrowLeft");
  expect(await page.evaluate("swallowed")).toBe(false);
  await expect(status(page)).toContainText("The computer took 6");

  await open("?view=learn&lesson=rules");
  await page.mouse.click(5, 400);
  await page.keyboard.press("PageDown");
  await expect(page.getByText("Step 2 of")).toBeVisible();
});

test("the panel, the formula and the paper speak of the triangle that is on the screen", async ({ page, open }) => {
  const panel = page.locator(".detail");
  await open("?view=triangle&p=2&rows=8&pin=p-2-s-1-g-2-v-1&compare=difference&formula=0");
  await entry(page, 5, 2).click();
  await expect(panel.locator(".headline")).toHaveText("3/10");
  await expect(panel).toContainText("6/10 minus the pinned one’s 3/10");
  const exceptions = await page.locator(".triangle .exception").count();
  await expect(page.getByText(`In the difference, ${exceptions} tops are not the sum`)).toBeVisible();
  await expect(page.getByText("it gives 0, but the top is 1")).toBeVisible();

  await travelTo(page, "?view=triangle&p=3&rows=7&pin=p-4");
  await entry(page, 7, 3).first().click();
  await expect(panel).toContainText(/In the pinned triangle.*16\/35/);
  await entry(page, 7, 3).last().click();
  await expect(panel).toContainText(/In the new triangle.*18\/35/);

  await travelTo(page, "?view=triangle&p=2&rows=4&formula=1");
  await expect(page.getByText("marked ✓")).toBeVisible();
  const ticks = await page.locator(".triangle .match").count();
  expect((await printByBrowser(page, "A4")).text.match(/✓/g)).toHaveLength(ticks + 1);
});

test("no wrong try at a puzzle names its answer", async ({ page, open }) => {
  await open("?view=learn&puzzle=1&n=13&k=4&moves=7-5-10-4-9-8");
  for (const wrong of [1, 2, 3, 6, 12, 13]) {
    await pick(page, wrong);
    await expect(status(page)).toContainText(new RegExp(`Not this time.*\\b${wrong}\\b`));
    await expect(status(page)).not.toContainText("answers with 11");
  }
});

test("a challenge that is won from the middle of a link says why it has no tick", async ({ page, open }) => {
  await open("?challenge=three-in-five&moves=3-2-5-4");
  await pick(page, 1);
  await expect(page.getByText("This win earns no tick")).toBeVisible();
});

test("Try has the student's own gaps, which hold the right tops after the last try", async ({ page, open }) => {
  const exercises = [["least-n", "k=3"], ["least-n", "k=4"], ["gaps", "view=triangle&p=1&rows=6", "", 2]];
  const gaps = page.getByRole("textbox", { name: /^Missing top/ });
  const places = () => gaps.evaluateAll((gaps) => gaps.map((gap) => gap.ariaLabel.match(/\d/g).map(Number)));
  await open(assignmentLink("teach", exercises, { tries: 1 }));
  await button(page, "Try").last().click();
  await expect(gaps).toHaveCount(2);
  const tried = await places();

  await travelTo(page, assignmentLink("assignment", exercises, { tries: 1 }));
  await signIn(page);
  await button(page, "Exercise 3, not tried").click();
  await expect(gaps).toHaveCount(2);
  expect(await places()).toEqual(tried);
  await gaps.first().fill("99");
  await enter(gaps.last(), "99");
  // A player who is alone always loses, so each top is a binomial coefficient.
  const choose = (n, m) => (m === 0 ? 1 : (n * choose(n - 1, m - 1)) / m);
  await expect(gaps.first()).toHaveValue(String(choose(...tried[0])));
});
