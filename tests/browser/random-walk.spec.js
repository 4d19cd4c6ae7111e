import { expect, test } from "./support.js";
import { START_OF_TRAVELS } from "./views.js";
import { EVERY_VIEW, layoutCheck, walk } from "./walk.js";

test.use({ downloadsTheRest: true });

const WALK = { starts: EVERY_VIEW, avoided: "Download|Print" };

test("a random walk through all views ends with no error and no second worker for any program", async ({ page, open }) => {
  test.setTimeout(240_000);
  await open(START_OF_TRAVELS);
  const seen = await page.evaluate(walk, { ...WALK, actionsFromEach: 30, seed: 2003 });
  expect(seen).toEqual(EVERY_VIEW.map(({ name }) => name));
  await expect(page.locator("#app main")).toBeVisible();
  await expect(page.getByText("The computer cannot work")).toHaveCount(0);
  const scripts = () => page.workers().map((worker) => worker.url());
  await expect.poll(() => scripts().length - new Set(scripts()).size).toBe(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  for (const [where, height, more] of [["on the page", 720, ""], ["in a frame of 500 px", 500, "&embed=1"]]) {
    test(`${where}, no action of a random walk is swallowed, or puts a reply or a control out of reach`, async ({ page, open }) => {
      test.setTimeout(240_000);
      await page.setViewportSize({ width: 390, height });
      await open(START_OF_TRAVELS + more);
      const check = await page.evaluateHandle(layoutCheck);
      const starts = EVERY_VIEW.map((view) => ({ ...view, link: view.link + more }));
      const seen = await page.evaluate(walk, { ...WALK, starts, actionsFromEach: 12, seed: height, afterAction: await check.getProperty("look") });
      expect(seen).toEqual(EVERY_VIEW.map(({ name }) => name));
      expect(await check.evaluate(({ faults }) => faults)).toEqual({});
    });
  }

  test("the walk's check finds each kind of fault", async ({ page }) => {
    await page.setContent(`<body style="margin: 0; width: 400px; height: 2000px">
      <style>button { display: block; width: 40px; height: 40px } div { position: absolute; width: 100%; height: 40px }</style>
      <div>Chip</div><button>Covered</button>
      <div style="position: fixed">Banner</div><button style="position: fixed">Stuck</button>
      <button style="margin-top: 40px; height: 39px">Low</button><button style="width: 39px">Thin</button>
      <p><a href="#" style="font: 10px/1 monospace">Alone</a></p><p>A link in <a href="#">running text</a>.</p>
      <button style="position: absolute; top: 680px">Under the bar</button><div style="position: fixed; bottom: 0">Bar</div>
      <p class="verdict" style="margin-top: 800px"></p>
      <style>div { z-index: 1 }</style>`);
    const check = await page.evaluateHandle(layoutCheck);
    await page.keyboard.press("a");
    await page.locator(".verdict").evaluate((verdict) => (verdict.textContent = "Right"));
    await expect.poll(() => check.evaluate(({ faults }) => Object.keys(faults))).toHaveLength(1);
    await check.evaluate(({ look }) => look(document.querySelector("button")));
    expect(await check.evaluate(({ faults }) => Object.keys(faults))).toEqual([
      'p.verdict "Right" is out of sight',
      'a tap on button "Covered" was swallowed',
      "the page is 400 wide",
      'button "Covered" is covered by div "Chip"',
      'button "Stuck" is covered by div "Banner"',
      'button "Low" is only 40 by 39',
      'button "Thin" is only 39 by 40',
      expect.stringMatching(/^a "Alone" is only/),
    ]);
  });
});
