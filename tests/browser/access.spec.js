import AxeBuilder from "@axe-core/playwright";
import { button, expect, expectNoSidewaysScroll, number, pick, status, test } from "./support.js";
import { VIEWS } from "./views.js";

test.use({ reducedMotion: "reduce" });

async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).options({ preload: false, rules: { "target-size": { enabled: true } } }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join("\n")}`)).toEqual([]);
}

async function expectTabToReachEverything(page) {
  const stops = page.locator(":is(a, button, input, select, textarea, summary, [tabindex]):not([tabindex='-1']):visible");
  await stops.first().focus();
  await page.keyboard.press("Tab");
  for (let place = 1; place < (await stops.count()); place++) {
    const outline = await stops.nth(place).evaluate((stop) => (stop === document.activeElement ? getComputedStyle(stop).outlineStyle : stop.outerHTML));
    expect(outline).toBe("solid");
    await page.keyboard.press("Tab");
  }
}

for (const view of VIEWS) {
  test(`${view.name} passes axe, light and dark, and Tab visibly reaches every control`, async ({ page, open }) => {
    await open(view.link);
    await view.use(page);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expectNoViolations(page);
    }
    await expectTabToReachEverything(page);
  });

  test(`${view.name} passes axe when embedded, light and dark`, async ({ page, open }) => {
    await open(`${view.link}&embed=1&theme=dark`);
    await view.use(page);
    await expectNoViolations(page);
    await page.locator("html").evaluate((root) => (root.dataset.theme = "light"));
    await expectNoViolations(page);
  });

  test(`${view.name} works at 400% zoom, in forced colours`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 256 });
    await page.emulateMedia({ forcedColors: "active" });
    await open(view.link);
    await view.use(page);
    await expectNoSidewaysScroll(page);
  });
}

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in notices, results and Share, ${theme}`, async ({ page, open }) => {
    await open(`?n=5&moves=3-2-5-4-1-9&theme=${theme}`);
    await button(page, "Copy my result").click();
    await expectNoViolations(page);
    await button(page, "Share or embed").click();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    await expectNoViolations(page);
    await page.keyboard.press("Escape");
    await expect(button(page, "Share or embed")).toBeFocused();
  });
}

test("moves, threats and results are announced, and the sides differ in shape", async ({ page, open }) => {
  await open("?n=5&breaker=human&hints=threats");
  await pick(page, 3, 2, 5);
  await expect(status(page)).toHaveText(/Double threat: .*Creator took 5/);
  await pick(page, 4, 1);
  await expect(status(page)).toContainText("Creator wins");
  await page.emulateMedia({ forcedColors: "active" });
  await expect(number(page, 3)).toHaveCSS("border-radius", "50%");
  await expect(number(page, 2)).toHaveCSS("border-radius", "9%");
  await expect(number(page, 2)).toHaveCSS("background-color", "rgb(0, 0, 0)");
});
