import { readFile } from "node:fs/promises";
import { button, expect, expectParameter, number, test } from "./support.js";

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

test("a class fills in an empty grid by running it", async ({ page, open }) => {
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
  await page.getByText("A strategy to read").click();
  await page.locator("summary", { hasText: "Take 7." }).click();
  await expect(page.getByText(/If Breaker takes .*in a mirror/).first()).toBeVisible();
  await button(page, "Unfold all").click();
  await expect(page.getByText(/is a double threat/).last()).toBeVisible();
  await button(page, "Check the proof").click();
  await expect(page.getByText(`Proved: Creator wins ${THIRTEEN}`)).toBeVisible();

  await page.locator(".fold summary", { hasText: "Export" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Proof file").click()]);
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
  await expect(page.locator(".case")).toHaveText(["b", "C"]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a first tap tells how a cell is known, and a second opens it", async ({ page, open }) => {
    await open("?view=cases&k=4&board=line");
    await cell(page, THIRTEEN).tap();
    await expect(page.getByText("proof checked. Tap it again to play.")).toBeVisible();
    await cell(page, THIRTEEN).tap();
    await expect(number(page, 13)).toBeVisible();
  });
});
