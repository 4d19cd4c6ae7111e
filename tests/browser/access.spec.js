import AxeBuilder from "@axe-core/playwright";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { button, expect, expectNoSidewaysScroll, number, openTeachersOptions, pick, signIn, status, test, untilComplete } from "./support.js";
import { START_OF_TRAVELS, VIEWS, inEachView, viewsNamed } from "./views.js";

test.use({ reducedMotion: "reduce" });

const EVERY_RULE = { rules: { "target-size": { enabled: true } } };
/** A theme changes nothing else. */
const COLOURS = { runOnly: ["color-contrast", "link-in-text-block"] };

async function expectNoViolations(page, rules = EVERY_RULE) {
  const { violations } = await new AxeBuilder({ page }).options({ preload: false, resultTypes: ["violations"], ...rules }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join("\n")}`)).toEqual([]);
}

/** Share offers other options for each of these. */
const WITH_OWN_SHARE_OPTIONS = viewsNamed("play", "a variant", "a challenge", "triangle", "cases", "lesson", "cards", "teach");

/** Playwright has no call for the browser's default font, nor for its forced dark mode. */
async function fontSizeSetter(page) {
  const session = await page.context().newCDPSession(page);
  return (pixels) => session.send("Page.setFontSizes", { fontSizes: { standard: pixels, fixed: (pixels * 13) / 16 } });
}

async function forceDarkMode(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
}

/** The controls that stick out of the window's sides, except inside a box that scrolls on purpose. */
const controlsCutOff = (scope) =>
  scope.locator(":is(a, button, input, select, textarea, summary):visible").evaluateAll((controls) => {
    const scrolls = (box) => box && !box.matches("body, dialog") && (getComputedStyle(box).overflowX === "auto" || scrolls(box.parentElement));
    const isCutOff = (control) => control.getBoundingClientRect().left < 0 || control.getBoundingClientRect().right > innerWidth;
    return controls.filter((control) => isCutOff(control) && !scrolls(control.parentElement)).map((control) => control.outerHTML);
  });

async function expectTabToReachEverything(page) {
  // What the worker has yet to fill in would change the stops on the way.
  await untilComplete(page);
  const stops = page.locator(":is(a, button, input, select, textarea, summary, [tabindex]):not([tabindex='-1']):visible");
  await stops.first().evaluate((first) => {
    window.reached = new Set([first]);
    first.focus();
    addEventListener("keyup", ({ target }) => getComputedStyle(target).outlineStyle === "solid" && window.reached.add(target));
  });
  // The focus on a number explains it, which may add stops.
  for (let place = 1, count; place < (count = await stops.count()); ) {
    for (; place < count; place++) await page.keyboard.press("Tab");
  }
  const missed = await stops.evaluateAll((stops) => stops.filter((stop) => !window.reached.has(stop)).map((stop) => stop.outerHTML));
  expect(missed).toEqual([]);
}

for (const view of VIEWS) {
  test(`${view.name} fits a phone whose default font is 32 px, passes axe, and lets Tab visibly reach every control`, async ({ page, open }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const setFontSize = await fontSizeSetter(page);
    await setFontSize(32);
    await open(view.link);
    await expect(page.locator("body")).toHaveCSS("font-size", "32px");
    if (view.asksName) await signIn(page);
    await view.use(page);
    await expect.poll(() => controlsCutOff(page)).toEqual([]);
    await expectNoSidewaysScroll(page);
    if (WITH_OWN_SHARE_OPTIONS.includes(view)) {
      await openTeachersOptions(page);
      await expect.poll(() => controlsCutOff(page.getByRole("dialog"))).toEqual([]);
      await page.keyboard.press("Escape");
    }

    await setFontSize(16);
    await page.setViewportSize({ width: 1280, height: 800 });
    await expect(page.locator("body")).toHaveCSS("font-size", "16px");
    await untilComplete(page);
    await expectNoViolations(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await expectNoViolations(page, COLOURS);
    await expectTabToReachEverything(page);
  });
}

// An embed changes what lies round a view, takes its theme from the link, and restyles boards, triangles, tables and lessons.
for (const view of viewsNamed("play with values", "triangle", "cases", "list of lessons")) {
  test(`${view.name} passes axe when embedded, light and dark`, async ({ page, open }) => {
    await open(`${view.link}&embed=1&theme=dark`);
    await view.use(page);
    await expectNoViolations(page);
    await page.locator("html").evaluate((root) => (root.dataset.theme = "light"));
    await expectNoViolations(page, COLOURS);
  });
}

test("every view works at 400% zoom, in forced colours", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await page.emulateMedia({ forcedColors: "active" });
  await open(START_OF_TRAVELS);
  await inEachView(page, async (view) => {
    await view.use(page);
    await expectNoSidewaysScroll(page);
  });
});

test("in a browser's forced dark mode, the QR code can be scanned and a light embed stays light", async ({ page, open }) => {
  // A browser that forces dark mode also says that it prefers it.
  await page.emulateMedia({ colorScheme: "dark" });
  await forceDarkMode(page);
  await open("?theme=dark");
  await openTeachersOptions(page);
  await button(page, "Enlarge for a projector").click();
  const code = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(jsQR(code.data, code.width, code.height, { inversionAttempts: "dontInvert" })?.data).toContain("?view=play");
  await open("?embed=1");
  const corner = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } }));
  expect([...corner.data]).toEqual([255, 255, 255, 255]);
});

for (const link of ["?rows=1&embed=1", "?rows=30", "?view=cases&k=3&n=5&embed=1"]) {
  test(`the Export menu of ${link} opens whole, beside its button`, async ({ page, open }) => {
    await page.setViewportSize({ width: 800, height: 500 });
    await open(link);
    const menu = page.locator(".menu", { hasText: "Export" });
    await menu.locator("summary").click();
    await expect(menu.locator(".menu-items")).toBeInViewport({ ratio: 0.99 });
    await expect(menu.locator("summary")).toBeInViewport();
  });
}

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in notices, results and Share, ${theme}`, async ({ page, open }) => {
    await open(`?n=5&moves=3-2-5-4-1-9&theme=${theme}`);
    await button(page, "Copy my result").click();
    await expectNoViolations(page);
    await openTeachersOptions(page);
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    await expectNoViolations(page);
    await page.keyboard.press("Escape");
    await expect(button(page, "Share")).toBeFocused();
  });
}

test("moves, threats and results are announced, and the sides differ in shape", async ({ page, open }) => {
  await open("?n=5&breaker=human&hints=threats");
  await pick(page, 3, 2, 5);
  await expect(status(page)).toHaveText(/Double threat: .*Creator took 5/);
  await pick(page, 4, 1);
  await expect(status(page)).toContainText("Creator wins");
  await page.emulateMedia({ forcedColors: "active" });
  await expect(number(page, 3)).toHaveCSS("border-radius", "999px");
  await expect(number(page, 2)).toHaveCSS("border-radius", "4px");
  await expect(number(page, 2)).toHaveCSS("background-color", "rgb(0, 0, 0)");
});
