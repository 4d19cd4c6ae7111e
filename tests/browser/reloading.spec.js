// On a slow network, the page goes on running for a while after a reload has begun.
import { button, expect, expectParameter, hold, owned, parameter, pick, playToTheEnd, test, unfold } from "./support.js";

const SITE_SCRIPT = /\/site-/;

async function reloadSlowly(page, meanwhile) {
  const release = await hold(page, /\/\?/);
  const asked = page.waitForRequest((request) => request.isNavigationRequest());
  const reloading = page.reload();
  await asked;
  await meanwhile();
  release();
  await reloading;
}

test("a game keeps its record if the computer replies during a reload", async ({ page, site }) => {
  const releaseComputer = await hold(page, /worker/);
  await page.goto(`${site}?n=9&breaker=easy&hints=threats&seed=1`);
  await pick(page, 5);
  await unfold(page, "Hints");
  await button(page, "Off").click();
  await expectParameter(page, "hints", null);
  await reloadSlowly(page, async () => {
    releaseComputer();
    await expect.poll(() => parameter(page, "moves")).toMatch(/^5-/);
  });
  await expect(owned(page, "Breaker")).toHaveCount(1);
  await playToTheEnd(page);
  await button(page, "Copy my result").click();
  await expect(page.getByLabel("My result")).toHaveValue(/Hints: threats/);
});

test("a slow reload after many quick steps comes back to the last of them", async ({ page, site }) => {
  const follow = (name) => page.getByRole("link", { name }).dispatchEvent("click");
  await page.goto(`${site}?view=learn`);
  await follow("Start here");
  // The address falls behind after its first burst of links.
  for (let round = 0; round < 15; round++) {
    await follow("All lessons");
    await follow("Start here");
  }
  await button(page, "Next").dispatchEvent("click");
  await expect(page.getByText("Step 2 of")).toBeVisible();
  await reloadSlowly(page, () => expectParameter(page, "step", "2"));
  await expect(page.getByText("Step 2 of")).toBeVisible();
});

test("a new link that is reloaded while it loads is not taken for the page before it", async ({ page, site }) => {
  await page.goto(`${site}?n=9`);
  await pick(page, 5);
  const releaseScript = await hold(page, SITE_SCRIPT);
  const asked = page.waitForRequest(SITE_SCRIPT);
  await page.goto(`${site}?n=11`, { waitUntil: "commit" });
  await asked;
  await reloadSlowly(page, () => page.once("framenavigated", releaseScript));
  await expect(owned(page, "free")).toHaveCount(11);
});
