import { button, expect, number, parameter, status, test } from "./support.js";

const DAILY = "?view=learn&puzzle=daily";

async function sharedLink(page) {
  await button(page, "Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await button(page, "Close").click();
  return link;
}

async function tryANumber(page) {
  await number(page, "\\d+", "free").first().click();
  await expect(status(page)).toContainText(/Right|Not this time/);
}

async function keyNames(page) {
  await expect(page.locator(".number").first()).toBeVisible();
  return page.locator(".number").evaluateAll((keys) => keys.map((key) => key.ariaLabel));
}

test("today's puzzle goes by the local date", async ({ browser, site }) => {
  async function puzzleAt(timezoneId, time) {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime(time);
    await page.goto(site + DAILY);
    const keys = await keyNames(page);
    await page.close();
    return keys;
  }
  const earlyInTokyo = await puzzleAt("Asia/Tokyo", "2027-03-02T00:05+09:00");
  expect(await puzzleAt("America/Lima", "2027-03-02T23:55-05:00")).toEqual(earlyInTokyo);
  expect(await puzzleAt("America/Lima", "2027-03-03T00:05-05:00")).not.toEqual(earlyInTokyo);
});

test("today's puzzle keeps its link and its tries through a reload", async ({ page, open }) => {
  await open(DAILY);
  await expect(page.getByRole("heading", { name: "Today’s puzzle", level: 2 })).toBeVisible();
  await tryANumber(page);
  const verdict = await status(page).textContent();
  await page.reload();
  await expect(status(page)).toHaveText(verdict);
  expect(parameter(page, "puzzle")).toBe("daily");
});

test("today's puzzle is shared and handed in as its position", async ({ page, open }) => {
  await page.clock.setFixedTime("2027-03-02T12:00");
  await open(DAILY);
  const keys = await keyNames(page);
  const link = await sharedLink(page);
  expect(link).toMatch(/puzzle=1&n=\d+&k=4&.*moves=/);

  await tryANumber(page);
  await button(page, "Copy my result").click();
  expect(await page.getByLabel("My result").inputValue()).toContain(link);
  await page.goto(link);
  expect(await keyNames(page)).toEqual(keys);
});

test("today's puzzle shows its try when it is opened again, and gives way to the next at midnight", async ({ page, context, site }) => {
  await context.clock.setFixedTime("2027-03-02T23:59");
  await page.goto(site + DAILY);
  await tryANumber(page);
  const verdict = await status(page).textContent();
  const later = await context.newPage();
  await later.goto(site + DAILY);
  await expect(status(later)).toHaveText(verdict);
  const link = await sharedLink(later);
  await context.clock.setFixedTime("2027-03-03T00:01");
  await expect(status(later)).toHaveText("");
  expect(await sharedLink(later)).not.toBe(link);
});

test("a puzzle that does not exist is refused, with what is allowed", async ({ page, open }) => {
  await open("?view=learn&puzzle=weekly");
  await expect(page.getByRole("alert")).toContainText("puzzle=weekly: puzzle must be a whole number from 1 to 3, or daily");
});
