// Taking a position, the table of least n and its chart into a paper.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { button, expect, expectNoSidewaysScroll, test } from "./support.js";

test.use({ viewport: { width: 390, height: 760 } });

/** Chooses from a menu by the keyboard, and gives the file's name and bytes. */
async function save(page, menu, choice) {
  await page.locator("summary", { hasText: menu }).press("Enter");
  await expect(page.locator(".menu[open] .menu-items")).toBeInViewport({ ratio: 0.99 });
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, choice).press("Enter")]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** As little-endian RGBA. */
const COLOURS = { creator: 0xffc45c0b, breaker: 0xff0b47b3 };

function expectBothSidesColours({ bytes }) {
  const { data } = PNG.sync.read(bytes);
  const pixels = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
  for (const [side, colour] of Object.entries(COLOURS)) expect(pixels.includes(colour), side).toBe(true);
}

test("Share saves the position as TikZ and as a PNG", async ({ page, open }) => {
  await open("?n=13&k=4&moves=7-6-10-9-4&breaker=human");
  await button(page, "Share").click();
  const tikz = await save(page, "Save as a picture", "TikZ");
  expect(tikz.name).toBe("position.tex");
  await expect(page.getByLabel("Exported text")).toHaveValue(/Creator threatens 13, for 4, 7, 10, 13/);
  const png = await save(page, "Save as a picture", "PNG");
  expect(png.name).toBe("position.png");
  expectBothSidesColours(png);
});

test("Who wins saves its table of least n and its chart, each alone", async ({ page, open }) => {
  await open("?view=cases&k=3-5");
  await expect(page.locator(".leasts")).toBeVisible();
  const table = await save(page, "For a paper", "The table, as CSV");
  expect(String(table.bytes)).toContain("\nstandard,4,line,creator,13,13,13\r");
  expectBothSidesColours(await save(page, "For a paper", "The chart, as PNG"));
  await expectNoSidewaysScroll(page);
});

test("a variant's table and position are saved too", async ({ page, open }) => {
  await open("?view=cases&rules=breaker-2&k=3");
  await expect(page.locator(".leasts")).toBeVisible();
  const table = await save(page, "For a paper", "The table, as CSV");
  expect(String(table.bytes)).toContain("\nbreaker-2,3,line,creator,13,13,13\r");
  await open("?rules=breaker-2&n=13&k=3&moves=7-6-8&breaker=human");
  await button(page, "Share").click();
  expectBothSidesColours(await save(page, "Save as a picture", "PNG"));
});

test("a lock hides both", async ({ page, open }) => {
  for (const link of ["?n=13&k=4&moves=7-6&lock=1", "?view=cases&k=3&lock=1"]) {
    await open(link);
    await expect(button(page, "Share").or(page.getByText("For a paper"))).toHaveCount(0);
  }
});

test("a picture that the browser cannot paint is not said to be ready", async ({ page, open }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.toBlob = (done) => done(null)));
  await open("?view=triangle");
  await page.getByText("Export", { exact: true }).click();
  await button(page, "PNG").click();
  await expect(page.getByRole("alert")).toHaveText("The picture could not be made.");
});
