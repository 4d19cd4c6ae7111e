// The teacher's guide, which is built into the site from docs/.
import AxeBuilder from "@axe-core/playwright";
import { SINGLE_FILE, button, expect, expectNoSidewaysScroll, test } from "./support.js";

test.use({ viewport: { width: 390, height: 760 } });

const guideLink = (page) => page.getByRole("link", { name: /^Teacher’s guide/ });
const each = (page, selector, property) =>
  page.locator(selector).evaluateAll((elements, property) => elements.map((element) => element[property]), property);

test("Teach leads to a guide that fits a phone, and has no dead link or picture", async ({ page, open, context, site }) => {
  await open("?view=teach");
  const [guide] = await Promise.all([context.waitForEvent("page"), guideLink(page).click()]);
  await expect(guide.getByRole("heading", { level: 1 })).toHaveText("Teaching with Turnwise");
  await expect(guide.getByRole("img", { name: /^Marks/ })).toBeVisible();
  expect((await new AxeBuilder({ page: guide }).options({ preload: false }).setLegacyMode().analyze()).violations).toEqual([]);

  const links = new Set();
  const headings = new Set();
  for (const address of await each(guide, "nav a", "href")) {
    await guide.goto(address);
    await expectNoSidewaysScroll(guide);
    expect(await each(guide, "img", "naturalWidth"), address).not.toContain(0);
    for (const link of await each(guide, "a", "href")) links.add(link);
    for (const id of await each(guide, "[id]", "id")) headings.add(`${address}#${id}`);
  }
  expect(links).toContain(`${site}guide-gradebooks.html#which-hosts-were-run`);
  for (const link of links) {
    // A link that climbs out of the site's folder is dead too.
    expect(link).toContain(site);
    if (link.includes("#")) expect(headings).toContain(link);
    else expect((await context.request.get(link)).status(), link).toBe(200);
  }

  // The single file, which is also what a SCORM package holds, has no guide beside it.
  await page.goto(`${SINGLE_FILE}?view=teach`);
  await expect(button(page, "Add an exercise")).toBeVisible();
  await expect(guideLink(page)).toHaveCount(0);
});
