import { readFile } from "node:fs/promises";
import { button, downloadFrom, enter, expect, expectParameter, number, owned, pick, status, test } from "./support.js";

const cell = (page, name) => page.locator(`.case[aria-label^="${name}"]`);
const THIRTEEN = "n=13, k=4, on a line, Creator first";

test("the stored table says how each cell is known, and a cell opens its board", async ({ page, open }) => {
  await open("?view=cases");
  await expect(cell(page, THIRTEEN)).toHaveAccessibleName(/Creator wins, proof checked/);
  await expect(cell(page, "n=14, k=4, on a line, Creator first")).toHaveAccessibleName(/implied by n=13/);
  await expect(cell(page, "n=6, k=6, on a line, Creator first")).toHaveAccessibleName(/Breaker wins, by the Erdős–Selfridge bound/);
  await expect(page.getByText(/first wins on 15, opening with 7, 8 or 9.*least n is 13/)).toBeVisible();
  await expect(page.getByRole("cell", { name: "28 (×2.15)" })).toBeVisible();
  await cell(page, THIRTEEN).focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(number(page, 14)).toBeVisible();
  await expectParameter(page, "k", "5");
});

test("a class fills in an empty grid by running it", { tag: "@quick" }, async ({ page, open }) => {
  await open("?view=cases&k=4&n=8-10&board=wrap&first=breaker&lock=1");
  await expect(page.locator(".case")).toHaveText(["", "", ""]);
  await button(page, "Run the experiment").click();
  await expect(page.locator(".case")).toHaveText(["C", "B", "C"]);
  await expect(page.getByRole("link")).toHaveCount(0);
});

test("a cell past its time limit stays open, and the experiment can be stopped", async ({ page, open }) => {
  await open("?view=cases&k=9&n=200-240&board=line&first=creator&seconds=1");
  await button(page, "Run the experiment").click();
  // The count goes up each second, so any count will do, as long as every cell tried was left open.
  const tally = page.getByText(/^([1-9]\d*) of 41 cells tried afresh, and \1 left open/);
  await expect(tally).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, "Go on")).toBeVisible();
  await expect(page.locator(".case.running")).toHaveCount(0);
  await expect(page.locator(".case.open")).toHaveCount(parseInt(await tally.innerText()));
});

test("the strategy for 4 out of 13 unfolds, and its proof is checked, downloaded and read back", async ({ page, open }) => {
  await open("?view=cases&k=4&board=line");
  await page.getByText("Follow a winning strategy").click();
  await page.locator("summary", { hasText: "Take 7." }).click();
  await expect(page.getByText(/If Breaker takes .*in a mirror/).first()).toBeVisible();
  await button(page, "Unfold all").click();
  await expect(page.getByText(/is a double threat/).last()).toBeVisible();
  await button(page, "Check the proof").click();
  await expect(page.getByText(`Proved: Creator wins ${THIRTEEN}`)).toBeVisible();

  await page.locator(".fold summary", { hasText: "Export" }).click();
  const download = await downloadFrom(page, button(page, "Proof file"));
  const proof = await readFile(await download.path());
  for (const [buffer, verdict] of [
    [proof.subarray(0, 100), "Not proved: at byte 100"],
    [Buffer.alloc(20_000_001), "limit of 20 MB"],
    [proof, "Proved: Creator wins"],
  ]) {
    await page.getByLabel("Or check a proof file").setInputFiles({ name: "my.proof", mimeType: "text/plain", buffer });
    await expect(page.getByText(verdict)).toBeVisible();
  }
});

test("the table exports", async ({ page, open }) => {
  await open("?view=cases&k=4");
  await page.locator("summary", { hasText: "Export" }).click();
  await button(page, "CSV").click();
  await expect(page.getByLabel("Exported text")).toHaveValue(/13,4,line,creator,creator,proof checked\s+14,4,line,creator,creator,"implied by n=13, k=4,/);
});

test("a blank link hides the stored results until asked", async ({ page, open }) => {
  await open("?view=cases&k=3&n=4-5&board=line&first=creator&blank=1");
  await expect(page.locator(".case")).toHaveText(["", ""]);
  await page.getByLabel("Hide the stored results").uncheck();
  await expect(page.locator(".case")).toHaveText(["B", "C"]);
});

test("the view opens with the least n for each k, which leads to its board", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await open("?view=cases");
  const answers = page.locator(".leasts b");
  await expect(answers).toHaveText(["5", "13", "28", "44 to 59", "44 to 2,745"]);
  for (const answer of await answers.all()) await expect(answer).toBeInViewport();
  await expect(page.getByRole("img", { name: /^The least n/ })).toBeVisible();
  await page.getByText("Where do the dashed lines come from?").click();
  await expect(page.getByText(/Beck \(1981\) proved.* 65 for k=4/)).toBeVisible();
  await page.getByRole("link", { name: "Play on 13" }).click();
  await expect(number(page, 13)).toBeVisible();
  await expectParameter(page, "k", "4");
});

for (const hider of ["blank", "lock"]) {
  test(`${hider} hides the least n, the claims and the strategy`, async ({ page, open }) => {
    await open(`?view=cases&k=3&n=4-5&board=line&first=creator&${hider}=1`);
    await expect(page.locator(".case")).toHaveText(["", ""]);
    await expect(page.getByText(/least n|Guesses|winning strategy|Show how we know/)).toHaveCount(0);
  });
}

test("a cell tells only its winner, until the method is asked for", async ({ page, open }) => {
  await open("?view=cases&k=4&n=13-14&board=line&first=creator");
  const cells = page.locator(".case");
  const looks = () => cells.evaluateAll((all) => new Set(all.map((one) => getComputedStyle(one).backgroundColor)).size);
  await expect(cells).toHaveText(["C", "C"]);
  expect(await looks()).toBe(1);
  await page.getByLabel("Show how we know").check();
  await expect(cells).toHaveText(["C", "c"]);
  expect(await looks()).toBe(2);
  await expect(page.getByText("it follows from another board")).toBeVisible();
});

test("a strategy is followed on a board by keyboard, with its reasons and a way back", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await open("?view=cases&k=3&strategy=5-3-line-creator");
  await expect(page.getByText("Creator opens with 3.")).toBeVisible();
  await number(page, 1).focus();
  await page.keyboard.press("Enter");
  await expect(page.getByText(/Breaker took 1, so Creator takes 4. Taking 4 is a double threat/)).toBeInViewport();
  await expect(number(page, 4, "Creator")).toBeInViewport();
  await pick(page, 2);
  await expect(status(page)).toContainText("Creator wins");
  await expect(page.getByText("Taking 5 finishes 3, 4, 5.")).toBeVisible();
  await button(page, "Back a move").press("Enter");
  await pick(page, 5);
  await expect(page.getByText("Taking 2 finishes 2, 3, 4.")).toBeVisible();
  await button(page, "Start over").click();
  await expect(owned(page, "Breaker")).toHaveCount(0);
  await expect(status(page)).not.toContainText("wins");
});

test("a mirrored answer says how, the game is there after Back, and a new board starts afresh", async ({ page, open }) => {
  await open("?view=cases&k=4&board=line&strategy=13-4-line-creator");
  await pick(page, 8);
  await expect(page.locator(".followed")).toContainText("in a mirror, where each number x becomes 14 − x");
  await cell(page, THIRTEEN).click();
  await expect(page.locator(".followed")).toHaveCount(0);
  await page.goBack();
  await expect(number(page, 8, "Breaker")).toBeVisible();
  await enter(page.locator(".fold").getByLabel(/\(n\)$/), "12");
  await expect(status(page)).toHaveText("Your turn: pick for Creator.");
  await pick(page, 6);
  await expect(page.getByText(/Creator took 6, so Breaker takes/)).toBeVisible();
  await expect(owned(page, "Breaker")).toHaveCount(1);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a first tap tells how a cell is known, and a second opens it", async ({ page, open }) => {
    await page.setViewportSize({ width: 390, height: 600 });
    await open("?view=cases");
    await expect(page.locator(".leasts")).toBeVisible();
    await cell(page, THIRTEEN).tap();
    // The tabs are fixed to a phone's foot, and must not cover the words.
    const words = page.getByText("proof checked. Tap it again to play.");
    await expect(words).toBeInViewport();
    const [box, tabs] = [await words.boundingBox(), await page.locator(".with-bar nav").first().boundingBox()];
    expect(box.y + box.height).toBeLessThanOrEqual(tabs.y + 1);
    await cell(page, THIRTEEN).tap();
    await expect(number(page, 13)).toBeVisible();
  });
});
