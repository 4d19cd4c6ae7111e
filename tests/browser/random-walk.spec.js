import { expect, test } from "./support.js";
import { VIEWS } from "./views.js";
import { walk } from "./walk.js";

const ACTIONS = 2000;

test("a random walk through all views ends with no error and no second worker for any program", async ({ page, open }) => {
  test.setTimeout(240_000);
  await open("?view=teach"); // Its program has every view, so no page load ends the walk.
  const links = VIEWS.map((view) => view.link);
  const views = await page.evaluate(walk, { actions: ACTIONS, seed: 2003, links, avoided: "Download|Print" });
  expect(new Set(views)).toEqual(new Set(links.map((link) => new URLSearchParams(link).get("view"))));
  await expect(page.locator("#app main")).toBeVisible();
  await expect(page.getByText("The computer cannot work")).toHaveCount(0);
  const scripts = () => page.workers().map((worker) => worker.url());
  await expect.poll(() => scripts().length - new Set(scripts()).size).toBe(0);
});
