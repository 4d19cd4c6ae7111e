// A verdict belongs to what it judged, a result tells what happened, and a lock gives nothing away.
import { readFile, writeFile } from "node:fs/promises";
import { button, enter, expect, number, openTeachersOptions, owned, pick, playToTheEnd, status, test, unfold, workerOf } from "./support.js";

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
