import { pathToFileURL } from "node:url";
import { button, downloadFrom, expect, number, openTeachersOptions, owned, parameter, test } from "./support.js";

test("any parameter that names a page replaces the single file's built-in link, and others keep it", async ({ page, open }, testInfo) => {
  await open("?n=13&k=4&moves=7-6");
  await openTeachersOptions(page);
  const download = await downloadFrom(page, button(page, "Download with these settings"));
  await download.saveAs(testInfo.outputPath("sent.html"));
  const file = pathToFileURL(testInfo.outputPath("sent.html")).href;

  for (const [link, name, value] of [
    ["?board=wrap", "board", "wrap"],
    ["?FIRST=breaker", "first", "breaker"],
    ["#hints=threats", "hints", "threats"],
  ]) {
    await page.goto("about:blank");
    await page.goto(file + link);
    await expect(owned(page, "")).toHaveCount(9);
    await expect.poll(() => parameter(page, name)).toBe(value);
  }
  await page.goto(`${file}?fbclid=x&theme=dark`);
  await expect(number(page, 6, "Breaker")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});
