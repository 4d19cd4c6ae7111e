// On a slow network, the page goes on running for a while after a reload has begun.
import { siteHandler } from "../../scripts/lib/static-server.mjs";
import { button, expect, expectParameter, owned, parameter, pick, playToTheEnd, test as base, unfold } from "./support.js";

const test = base.extend({
  /** A site whose `hold` keeps back each file that matches a pattern, until `release`. */
  slowSite: async ({ serve }, use) => {
    const site = siteHandler();
    const holds = [];
    const origin = await serve(async (request, response) => {
      const hold = holds.find(({ pattern }) => pattern.test(request.url));
      hold?.onAsked();
      await hold?.released;
      site(request, response);
    });
    function hold(pattern) {
      let onAsked, release;
      const asked = new Promise((resolve) => (onAsked = resolve));
      const released = new Promise((resolve) => (release = resolve));
      holds.push({ pattern, onAsked, released });
      return { asked, release };
    }
    await use({ origin, hold });
  },
});

async function reloadSlowly(page, slowSite, meanwhile) {
  const { asked, release } = slowSite.hold(/^\/\?/);
  const reloading = page.reload();
  await asked;
  await meanwhile();
  release();
  await reloading;
}

test("a game keeps its record if the computer replies during a reload", async ({ page, slowSite }) => {
  const computer = slowSite.hold(/worker/);
  await page.goto(`${slowSite.origin}/?n=9&breaker=easy&hints=threats&seed=1`);
  await pick(page, 5);
  await unfold(page, "Hints");
  await button(page, "Off").click();
  await expectParameter(page, "hints", null);
  await reloadSlowly(page, slowSite, async () => {
    computer.release();
    await expect.poll(() => parameter(page, "moves")).toMatch(/^5-/);
  });
  await expect(owned(page, "Breaker")).toHaveCount(1);
  await playToTheEnd(page);
  await button(page, "Copy my result").click();
  await expect(page.getByLabel("My result")).toHaveValue(/Hints: threats/);
});

test("a slow reload after many quick steps comes back to the last of them", async ({ page, slowSite }) => {
  const follow = (name) => page.getByRole("link", { name }).dispatchEvent("click");
  await page.goto(`${slowSite.origin}/?view=learn`);
  await follow("Start here");
  // The address falls behind after its first burst of links.
  for (let round = 0; round < 15; round++) {
    await follow("All lessons");
    await follow("Start here");
  }
  await button(page, "Next").dispatchEvent("click");
  await expect(page.getByText("Step 2 of")).toBeVisible();
  await reloadSlowly(page, slowSite, () => expectParameter(page, "step", "2"));
  await expect(page.getByText("Step 2 of")).toBeVisible();
});

test("a new link that is reloaded while it loads is not taken for the page before it", async ({ page, slowSite }) => {
  await page.goto(`${slowSite.origin}/?n=9`);
  await pick(page, 5);
  const script = slowSite.hold(/^\/site-/);
  await page.goto(`${slowSite.origin}/?n=11`, { waitUntil: "commit" });
  await script.asked;
  await reloadSlowly(page, slowSite, () => page.once("framenavigated", script.release));
  await expect(owned(page, "free")).toHaveCount(11);
});
