// The bare link's first screen, which stands in the HTML.
import { PNG } from "pngjs";
import { expect, owned, test } from "./support.js";

/** Holds back the program, and gives a function that lets it through. The typeface never comes. */
async function holdProgram(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.wasm$/, (route) => released.then(() => route.continue()));
  await page.route(/\.woff2$/, () => {});
  return release;
}

const partsOf = (screen) =>
  screen.locator(":is(.headline, .detail-line, .player, a, button, select):not(.footer *)").evaluateAll((parts) =>
    parts.map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return { text: part.textContent.trim(), box: [x, y, width, height] };
    }),
  );

for (const [width, language] of [[360, "en"], [390, "en"], [768, "en"], [1280, "en"], [360, "es"], [360, "ja"]]) {
  test(`at ${width} px, in ${language}, it shows before the program, which draws the same with no jump`, async ({ page, site }) => {
    await page.addInitScript((language) => Object.defineProperty(navigator, "languages", { value: [language] }), language);
    await page.setViewportSize({ width, height: 800 });
    const release = await holdProgram(page);
    await page.goto(`${site}?utm_source=chat`);
    await expect(page.locator(`#first-screen [data-language=${language}] .headline`)).toBeVisible();
    const before = await partsOf(page.locator("#first-screen > :visible"));
    release();
    await expect(page.locator("#app .number").first()).toBeVisible();
    const after = await partsOf(page.locator("#app"));
    expect(after.map((part) => part.text)).toEqual(before.map((part) => part.text));
    const moved = after.filter(({ box }, index) => box.some((length, side) => Math.abs(length - before[index].box[side]) > 2));
    expect(moved).toEqual([]);
  });
}

test("a tap that comes before the program is played", async ({ page, site }) => {
  const release = await holdProgram(page);
  await page.goto(site);
  await page.getByRole("button", { name: "4" }).click();
  release();
  await expect(owned(page, "Creator")).toHaveText(["4"]);
  await expect(owned(page, "Breaker")).toHaveCount(1);
});

test("no other link shows it", async ({ page, site }) => {
  await holdProgram(page);
  for (const link of ["?n=13", "?view=learn", "?embed=1", "index.html#n=13"]) {
    await page.goto(site + link);
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(page.getByText("Pick three")).toBeHidden();
  }
});

test("a chat program finds a title, a description and a picture", async ({ page, open, site }) => {
  await open("");
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toBe("Turnwise");
  expect(await tag("description")).toContain("equally spaced");
  const picture = PNG.sync.read(await (await page.request.get(new URL(await tag("image"), site).href)).body());
  expect([picture.width, picture.height]).toEqual([1200, 630]);
});
