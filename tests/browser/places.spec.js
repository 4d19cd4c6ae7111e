// Keeping one's place in the boards, grids and triangles: the scroll, the focus and the keys.
import { button, entry, expect, expectNoSidewaysScroll, expectParameter, number, test } from "./support.js";

const scrollOf = (box) => box.evaluate((element) => [element.scrollLeft, element.scrollTop]);
const expectScroll = (box, scroll) => expect.poll(() => scrollOf(box)).toEqual(scroll);

/** Scrolls, and waits until the page has heard of it. */
const scrollTo = (box, scroll) =>
  box.evaluate((element, [left, top]) => {
    const heard = new Promise((resolve) => element.addEventListener("scroll", () => resolve(), { once: true }));
    element.scrollTo(left, top);
    return heard;
  }, scroll);

async function visitAnotherView(page) {
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Puzzles", exact: true })).toBeVisible();
  await page.goBack();
}

test("a large triangle keeps its place through other notations and views", async ({ page, open }) => {
  await open("?rows=300&n=3&m=2");
  const grid = page.getByRole("grid");
  await expect(entry(page, 3, 2)).toBeInViewport();
  await scrollTo(grid, [12_000, 9_500]);
  await expect(entry(page, 201, 80)).toBeInViewport();

  await button(page, "Decimals").click();
  await expect(entry(page, 201, 80)).toHaveAccessibleName(/about/);
  await expect(entry(page, 201, 80)).toBeInViewport();
  await button(page, "Fractions").click();
  await expectScroll(grid, [12_000, 9_500]);

  await button(page, "Colours").click();
  await expect(grid).toHaveCount(0);
  await button(page, "Fractions").click();
  await expectScroll(grid, [12_000, 9_500]);

  await visitAnotherView(page);
  await expectScroll(grid, [12_000, 9_500]);
  await expect(entry(page, 201, 80)).toBeInViewport();
  await expectParameter(page, "n", "3");
});

test("a gasket keeps its rows, its selection, its zoom and its place", async ({ page, open }) => {
  await open("?show=gasket&rows=4096&n=2000&m=7");
  const gasket = page.getByRole("group", { name: "Coloured triangle" });
  await expect(gasket).toHaveAttribute("aria-busy", "false");
  for (const side of ["1040", "2080"]) {
    await button(page, "Zoom in").click();
    await expect(gasket.getByRole("img")).toHaveAttribute("width", side);
  }
  await scrollTo(gasket, [900, 1400]);
  await button(page, "Decimals").click();
  await expectParameter(page, "rows", "1000");
  await button(page, "Colours").click();
  await expectParameter(page, "rows", "4096");
  await expectParameter(page, "n", "2000");
  await expectScroll(gasket, [900, 1400]);
  await visitAnotherView(page);
  await expectScroll(gasket, [900, 1400]);
});

test("128 rows are still 128 after a look at the gasket", async ({ page, open }) => {
  await open("?rows=128");
  await button(page, "Colours").click();
  await expectParameter(page, "show", "gasket");
  await button(page, "Fractions").click();
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "128");
});

test("Cases keeps its place while a cell is opened", async ({ page, open }) => {
  await open("?view=cases&n=3-200&k=3&board=line&first=creator");
  const grids = page.locator(".cases");
  const cell = grids.locator("a[data-case*='n=100&']");
  await scrollTo(grids, [2000, 0]);
  await cell.click();
  await expect(number(page, 100)).toBeVisible();
  await page.goBack();
  await expectScroll(grids, [2000, 0]);
  await expect(cell).toHaveAttribute("tabindex", "0");
});

const WIDGETS = [
  ["the board", "?n=13&k=4", ".number"],
  ["the Cases grid", "?view=cases&n=3-12&k=3", ".cases a"],
  ["the triangle", "?n=7&m=3", ".triangle"],
  ["the gasket", "?show=gasket&n=7&m=3", ".gasket"],
];

for (const [name, link, selector] of WIDGETS) {
  test(`${name} leaves shortcuts to the browser`, async ({ page, open }) => {
    await open(link);
    const swallows = (held) =>
      page.locator(selector).first().evaluate((element, held) => {
        const event = new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true, cancelable: true, ...held });
        return !element.dispatchEvent(event);
      }, held);
    for (const key of ["altKey", "ctrlKey", "metaKey"]) expect(await swallows({ [key]: true }), key).toBe(false);
    expect(await swallows({})).toBe(true);
  });
}

for (const [name, link, selector] of WIDGETS.slice(0, 2)) {
  test(`the tab stop of ${name} moves with the focus, before any redraw`, async ({ page, open }) => {
    await open(link);
    await page.locator(selector).nth(5).focus();
    await expect(page.locator(selector).nth(5)).toHaveAttribute("tabindex", "0");
    const stops = await page.locator(selector).evaluateAll((controls) => {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Home", bubbles: true }));
      return controls.flatMap((control, place) => (control.tabIndex === 0 ? [place] : []));
    });
    expect(stops).toEqual([0]);
  });
}

test("digits grow with the browser's default font", async ({ page, context, open }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const session = await context.newCDPSession(page);
  const heights = [];
  for (const standard of [16, 32]) {
    await session.send("Page.setFontSizes", { fontSizes: { standard } });
    await open("?n=28&k=5&embed=1");
    const board = await number(page, 28).evaluate((tile) => parseFloat(getComputedStyle(tile).fontSize));
    await expectNoSidewaysScroll(page);
    await open("?n=7&m=3&embed=1");
    await entry(page, 7, 3).click();
    heights.push({ board, triangle: (await entry(page, 7, 3).locator("text").boundingBox()).height });
  }
  const [usual, large] = heights;
  expect(large.board / usual.board).toBeGreaterThan(1.7);
  expect(large.triangle / usual.triangle).toBeGreaterThan(1.7);
});
