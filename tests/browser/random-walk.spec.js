import { expect, test } from "./support.js";
import { START_OF_TRAVELS } from "./views.js";
import { EVERY_VIEW, walk } from "./walk.js";

test("a random walk through all views ends with no error and no second worker for any program", async ({ page, open }) => {
  test.setTimeout(240_000);
  await open(START_OF_TRAVELS);
  const seen = await page.evaluate(walk, { starts: EVERY_VIEW, actionsFromEach: 50, seed: 2003, avoided: "Download|Print" });
  expect(seen).toEqual(EVERY_VIEW.map(({ name }) => name));
  await expect(page.locator("#app main")).toBeVisible();
  await expect(page.getByText("The computer cannot work")).toHaveCount(0);
  const scripts = () => page.workers().map((worker) => worker.url());
  await expect.poll(() => scripts().length - new Set(scripts()).size).toBe(0);
});
