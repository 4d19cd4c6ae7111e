import { SINGLE_FILE, button, entry, expect, expectComputerReplies, expectParameter, goTo, number, openTeachersOptions, owned, pick, test, unfold } from "./support.js";

test("Share copies a link that reopens the same game", { tag: "@quick" }, async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("?n=11&k=4&board=wrap&first=breaker&breaker=human&hints=threats");
  await pick(page, 4, 9, 2);
  await button(page, "Share").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(page.url());
  const other = await context.newPage();
  await other.goto(link);
  await expect(owned(other, "Breaker")).toHaveText(["2", "4"]);
  await unfold(other, "Hints");
  await expect(button(other, "Threats")).toHaveAttribute("aria-pressed", "true");
});

test("Back skips moves, and returns to earlier games and views", async ({ page, open }) => {
  await open("?breaker=human");
  await pick(page, 1, 2, 3);
  await button(page, "New game").click();
  await pick(page, 9);
  await page.getByRole("link", { name: "Pascal-like triangles" }).click();
  await expect(entry(page, 1, 1)).toBeVisible();
  await page.goBack();
  await expect(owned(page, "Creator")).toHaveText(["9"]);
  await page.goBack();
  await expect(owned(page, "Creator")).toHaveText(["1", "3"]);
  await page.goForward();
  await expect(owned(page, "Creator")).toHaveText(["9"]);
});

test("a mangled link opens, and is written back clean", async ({ page, open }) => {
  await open("#N=13&amp;K=4&board=Circle&moves=7,%206).");
  await expect(number(page, 6, "Breaker")).toBeVisible();
  await expectParameter(page, "board", "wrap");
});

test("bad values are named, as text, and the rest is kept", async ({ page, open }) => {
  await open("?n=13&k=4&moves=7-6-7&hints=<img src=x>");
  await expect(page.getByRole("alert")).toContainText("move 3 is “7”, but Creator has already taken that number");
  await expect(page.getByRole("alert")).toContainText("hints=<img src=x>");
  await expect(number(page, 6, "Breaker")).toBeVisible();
});

test("a near miss of a name gets a notice, and a tracker gets none", async ({ page, open }) => {
  await open("?n=١٣&k=4&frist=breaker&utm_source=chat");
  await expect(number(page, 13, "free")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("If you meant first");
  await expect(page.getByRole("alert")).not.toContainText("utm_source");
});

test("a lock that a mail has run into its next word stays locked", async ({ page, open }) => {
  await open("?n=13&k=4&breaker=human&lock=1Thanks");
  await pick(page, 7);
  await expectParameter(page, "moves", "7");
  await expectParameter(page, "lock", "1");
});

test("the snippet embeds a compact game in which the computer moves", async ({ page, open, openHost }) => {
  await open("");
  await openTeachersOptions(page);
  await openHost(await page.getByLabel("Embed code").inputValue());
  const frame = page.frameLocator("iframe");
  await expectComputerReplies(frame);
  await expect(frame.getByRole("banner")).toHaveCount(0);
});

test("the single file plays from disk, offline, and keeps its link", async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(SINGLE_FILE);
  await expectComputerReplies(page);
  await page.reload();
  await expect(number(page, 5, "Creator")).toBeVisible();
  await goTo(page, "Triangles");
  await expect(entry(page, 7, 3)).toHaveAccessibleName(/16\/35/);
});
