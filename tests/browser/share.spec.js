import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { SINGLE_FILE, button, downloadFrom, expect, expectParameter, number, openTeachersOptions, owned, parameter, pick, playToTheEnd, status, test } from "./support.js";

const sharedLink = (page) => page.getByLabel("Link", { exact: true }).inputValue();

/** Gives the page a share sheet that notes what it is sent, and then fails with this error, if there is one. */
function giveShareSheet(page, errorName) {
  return page.addInitScript((name) => {
    window.sent = [];
    navigator.share = async ({ url }) => {
      window.sent.push(url);
      if (name) throw new DOMException("", name);
    };
  }, errorName);
}

test("Share copies the link in one press, and keeps the teacher's options folded until they are asked for", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-write"]);
  await giveShareSheet(page);
  await open("?n=13&k=4");
  await button(page, "Share").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await expect(page.getByLabel("Lock it")).toHaveCount(0);
  expect(await page.evaluate("sent")).toEqual([]);
  await button(page, "Send it…").click();
  await expect.poll(() => page.evaluate("sent")).toEqual([page.url()]);

  await page.getByRole("button", { name: "For teachers" }).press("Enter");
  await button(page, "Close").click();
  await button(page, "Share").click();
  await expect(page.getByLabel("Lock it")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 }, permissions: ["clipboard-write"] });

  for (const [sheet, errorName] of [["is used", undefined], ["is closed again", "AbortError"]]) {
    test(`one tap on Share opens the share sheet, and the link can still be copied when it ${sheet}`, async ({ page, open }) => {
      await giveShareSheet(page, errorName);
      await open("?n=13&k=4");
      await button(page, "Share").tap();
      await expect.poll(() => page.evaluate("sent")).toEqual([page.url()]);
      await expect(page.getByText("Copied.")).toHaveCount(0);
      await button(page, "Copy link").tap();
      await expect(page.getByText("Copied.")).toBeVisible();
    });
  }

  test("where the share sheet is denied, the link is copied", async ({ page, open }) => {
    await giveShareSheet(page, "NotAllowedError");
    await open("?n=13&k=4");
    await button(page, "Share").tap();
    await expect(page.getByText("Copied.")).toBeVisible();
  });
});

test("a teacher makes a locked challenge, which survives a reload", async ({ page, open }) => {
  await open("?n=13&k=4&breaker=human&moves=7-6");
  await openTeachersOptions(page);
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Who plays Breaker").selectOption("Computer: perfect");
  await button(dialog, "Dark").click();
  await dialog.getByLabel("Lock it").check();
  await expect(dialog).toContainText("The student, as Creator, can win from here");
  await dialog.locator("iframe").scrollIntoViewIfNeeded();
  await expect(dialog.frameLocator("iframe").getByText("Your task: as Creator")).toBeVisible();
  const link = await sharedLink(page);
  expect(link).toMatch(/breaker=perfect&moves=7-6&start=2&seed=\d+&lock=1&theme=dark$/);

  await page.goto(link);
  await pick(page, 9);
  await expect(owned(page, "Breaker")).toHaveCount(2);
  await page.reload();
  await expect(owned(page, "Breaker")).toHaveCount(2);
  await expect(page.locator("input, main select, a")).toHaveCount(0);
  await button(page, "Start over").click();
  await expectParameter(page, "moves", "7-6");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("Share says when the student cannot win, or when nobody knows, but only when asked", async ({ page, open }) => {
  for (const [link, verdict] of [["?n=12&k=4", "cannot win from here"], ["?n=100&k=7", "could not prove"]]) {
    await open(link);
    await openTeachersOptions(page);
    await expect(page.getByRole("dialog")).not.toContainText("proved");
    await button(page, "Can the student win?").click();
    await expect(page.getByRole("dialog")).toContainText(verdict, { timeout: 40_000 });
  }
});

test("Share warns of a local address, and its QR code holds the published link", async ({ page, open }) => {
  await open("?moves=5-4");
  await openTeachersOptions(page);
  await expect(page.getByText("works only on this computer")).toBeVisible();
  await page.getByLabel("Published at").fill("https://example.org/maths/");
  await expect(page.getByText("works only on this computer")).toHaveCount(0);
  await button(page, "From the start").click();
  const link = await sharedLink(page);
  expect(link).toBe("https://example.org/maths/?view=play&n=9&k=3&board=line&first=creator&creator=human&breaker=perfect");
  await button(page, "Enlarge for a projector").click();
  await expect(button(page, "Make it small")).toBeVisible();
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(width).toBeGreaterThan(700);
  expect(jsQR(data, width, height).data).toBe(link);
});

test("a seed gives the same replies after any history, even where they are guesses", async ({ page, open }) => {
  async function reply(move, count) {
    await pick(page, move);
    await expect(owned(page, "Breaker")).toHaveCount(count);
    await expect.poll(() => parameter(page, "moves").split("-").length).toBe(2 * count);
    return parameter(page, "moves");
  }
  await open("?n=44&k=6&seed=7");
  const [first, second] = [await reply(20, 1), await reply(1, 2)];
  await open(`?n=44&k=6&seed=7&moves=${first}`);
  expect(await reply(1, 2)).toBe(second);
  await button(page, "New game").click();
  expect(await reply(20, 1)).toBe(first);
});

test("a result names the outcome and the moves, and its link replays them", async ({ page, open }) => {
  await open("?n=13&k=4&creator=perfect&breaker=human&lock=1&embed=1");
  await playToTheEnd(page);
  await button(page, "Copy my result").click();
  const result = await page.getByLabel("My result").inputValue();
  expect(result).toContain(`Moves: ${parameter(page, "moves")}\n`);
  expect(result).toContain("Result: Creator wins with");
  expect(result).toMatch(/lock=1$/);
  await page.goto(result.match(/Replay: (.+creator=human&breaker=human.+)/)[1]);
  await expect(status(page)).toContainText("Creator wins");
});

test("two friends play by link, and then swap sides", async ({ page, open }) => {
  async function move(value) {
    await pick(page, value);
    await expect(page.locator(".number:not([aria-disabled])")).toHaveCount(0);
    await button(page, "Send your move").click();
    await page.goto(await page.getByLabel("Link for your friend").inputValue());
  }
  await open("?n=13&breaker=friend");
  await move(7);
  await expect(status(page)).toContainText("You are Breaker; they took 7");
  await expect(button(page, "Undo")).toHaveCount(0);
  for (const value of [1, 8, 6, 9]) await move(value);
  await expect(status(page)).toContainText("Creator wins with 7, 8, 9");
  await button(page, "Rematch").click();
  await expect(status(page)).toContainText("You are Creator, and you start");
});

for (const from of ["the site", "the single file"]) {
  test(`${from} downloads as one file with the settings built in`, async ({ page, context, site }, testInfo) => {
    await page.goto(`${from === "the site" ? site : SINGLE_FILE}?n=13&k=4&moves=7-6`);
    await openTeachersOptions(page);
    const download = await downloadFrom(page, button(page, "Download with these settings"));
    await download.saveAs(testInfo.outputPath("sent.html"));
    // The site may still be downloading, and would report the loss of the network.
    await page.goto("about:blank");
    await context.setOffline(true);
    await page.goto(pathToFileURL(testInfo.outputPath("sent.html")).href);
    await expect(number(page, 6, "Breaker")).toBeVisible();
    await pick(page, 9);
    await expect(owned(page, "Breaker")).toHaveCount(2);
  });
}
