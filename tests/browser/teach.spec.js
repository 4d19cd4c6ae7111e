import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { button, downloadFrom, enter, expect, expectParameter, goTo, number, openTeachersOptions, owned, pick, playToTheEnd, signIn, test } from "./support.js";

const kinds = (page) => page.locator(".set-words > b");
const tools = (page, place) => page.getByRole("group", { name: `Exercise ${place}`, exact: true });
const verdict = (page) => page.locator(".set-verdict");
const prompt = (page) => page.getByLabel("Your own prompt");
const sharedLink = (page) => page.getByLabel("Link", { exact: true }).inputValue();

async function begin(page, kind) {
  await button(page, "Add an exercise").click();
  await page.getByLabel("Kind").selectOption({ label: kind });
}

async function setBoard(page, n, k) {
  await enter(page.getByLabel(/\(k\)$/), String(k));
  await enter(page.getByLabel(/\(n\)$/), String(n));
}

async function tap(page, ...values) {
  for (const value of values) await number(page, value).click();
}

test("the editor works out the answer to every kind", async ({ page, open }) => {
  await open("?view=teach");
  await button(page, "Add an exercise").click();
  // With two players, one card each and 2 reds in 6, Player 1 loses 5 + 3 + 1 of the 15 orders.
  const answers = [/can win/, /Answer: 7$/, /Answer: Creator/, /Answer: 13/, /own gaps/, /Answer: 9$/, /Answer: 9\/15/, /Player 1, in 9 of the 15/, /no mark/];
  for (const [index, answer] of answers.entries()) {
    if (index > 0) await button(page, "Add an exercise").click();
    await page.getByLabel("Kind").selectOption({ index });
    if (index >= 4 && index <= 7) await enter(page.getByLabel("Players (p)"), "2");
    await expect(verdict(page)).toHaveText(answer);
    await button(page, "Add to the assignment").click();
  }
  await expect(page.getByText("9 exercises, 8 marks")).toBeVisible();
  await expect(button(page, "Link or embed")).toBeEnabled();
});

test("a position is placed in any order or generated, and one that cannot be set is refused", async ({ page, open }) => {
  await open("?view=teach");
  await begin(page, "Find a winning move");
  await setBoard(page, 5, 3);
  await tap(page, 2, 2);
  await expect(verdict(page)).toContainText("Here Creator has 0 and Breaker has 1");
  await expect(button(page, "Add to the assignment")).toBeDisabled();
  await tap(page, 3);
  await expect(verdict(page)).toContainText("1 of the 3 free numbers win");
  await tap(page, 2);
  await expect(verdict(page)).toContainText("cannot win from here");
  await expect(button(page, "Add to the assignment")).toBeDisabled();
  await button(page, "Easy").click();
  await expect(verdict(page)).toHaveText(/^Answer: \d+$/);
  await expect(page.getByLabel(/\(k\)$/)).toHaveValue("4");
});

test("each student gets their own numbers, a weight and a true prompt, and the marker agrees", async ({ page, open }) => {
  await open("?view=teach");
  await begin(page, "Count the orders");
  await page.getByRole("combobox", { name: "Marks" }).selectOption("4");
  await prompt(page).fill("Player {player} faces {n} cards, with {m} red.");
  await enter(page.getByLabel("Largest size"), "6");
  await expect(page.getByRole("alert")).toContainText("Widen them.");
  await expect(button(page, "Add to the assignment")).toBeDisabled();
  await button(page, "Use the usual ranges").click();
  await button(page, "Add to the assignment").click();
  await expect(page.getByText(/Worth 4 marks\. Each student gets one of \d+ versions/)).toBeVisible();
  await begin(page, "Who wins?");
  await setBoard(page, 5, 3);
  await button(page, "Add to the assignment").click();
  await button(page, "Link or embed").click();
  const link = await sharedLink(page);
  expect(link).toContain("set=2-");

  await page.goto(link);
  await signIn(page, "Ada");
  const [player, n, m] = (await page.locator(".prompt").textContent()).match(/\d+/g).map(Number);
  // Four players take a card each in turn, and the first red card loses.
  const choose = (n, k) => (k === 0 ? 1 : n < k ? 0 : (choose(n - 1, k - 1) * n) / k);
  const losses = (card) => (card > n ? 0 : choose(n - card, m - 1) + losses(card + 4));
  await enter(page.getByRole("textbox", { name: "Your answer" }), "0");
  await expect(page.getByText("This try can earn 2 out of 4.")).toBeVisible();
  await enter(page.getByRole("textbox", { name: "Your answer" }), String(losses(player)));
  await button(page, "Next exercise").click();
  await button(page, "Play as Breaker").click();
  await playToTheEnd(page);
  await button(page, "Play again").click();
  await expect(button(page, "Play as Creator")).toBeVisible();
  await button(page, "Hand in").click();
  await expect(page.getByText("2 of 5 marks")).toBeVisible();
  const handIn = await page.getByLabel("Your hand-in").inputValue();

  await page.goto(link.replace("view=assignment", "view=marks"));
  await page.getByLabel("Paste hand-ins").fill(handIn);
  await button(page, "Mark").click();
  await expect(page.getByRole("row", { name: "Ada" }).getByRole("cell")).toHaveText(["2", "2 2 tries", "0 Not finished", "Replay"]);
});

test("an old assignment is brought up to date, and is kept too", async ({ page, open }) => {
  await open("?view=teach&ready=first-week");
  await button(page, "Bring it up to date").click();
  await expect(page.getByLabel("Each later try earns half as much")).toBeChecked();
  await expect(page.getByRole("alert")).toContainText("is refused");
  await button(page.getByRole("group", { name: /^First week/ }), "Open").click();
  await expect(button(page, "Link or embed")).toBeEnabled();
});

test("an exercise is not added while a field is empty", async ({ page, open }) => {
  await open("?view=teach");
  await begin(page, "Who wins?");
  const size = page.getByLabel(/\(n\)$/);
  await enter(size, "");
  await expect(size).toHaveAttribute("aria-invalid", "true");
  await expect(verdict(page)).toHaveText(/^Answer/);
  await button(page, "Add to the assignment").click();
  await expect(size).toBeFocused();
});

test("half-typed work survives a reload, and a long prompt is refused but kept", async ({ page, open }) => {
  await open("?view=teach");
  await page.getByLabel("Title").pressSequentially("Week <3>");
  await begin(page, "Find a winning move");
  await tap(page, 4, 4);
  await prompt(page).fill("x".repeat(201));
  await page.reload();
  await expect(number(page, 4, "Breaker")).toBeVisible();
  await expect(prompt(page)).toHaveValue("x".repeat(201));
  await tap(page, 7);
  await page.getByLabel("Kind").selectOption({ label: "Beat the computer" });
  await page.getByLabel("Give each student their own numbers").uncheck();
  await expect(page.getByRole("alert")).toContainText("up to 200 characters");
  await expect(button(page, "Add to the assignment")).toBeDisabled();
  await prompt(page).fill("Breaker holds 4.");
  await expect(page.getByText("everyone gets the exercise exactly as you set it")).toBeVisible();
  await prompt(page).fill("<b>Think</b>");
  await expect(page.getByText("exactly as you set it")).toHaveCount(0);
  await expect(page.getByText(/12 of 200 characters\. The link has room for 7,\d+ more/)).toBeVisible();
  await button(page, "Add to the assignment").click();
  await expect(page.locator(".set-prompt")).toHaveText("<b>Think</b>");
  await expect(page.getByLabel("Title")).toHaveValue("Week <3>");
});

test("exercises are moved, removed and put back by keyboard", async ({ page, open }) => {
  await open("?view=teach&ready=first-week");
  const before = await kinds(page).allTextContents();
  const [first, second, third, ...rest] = before;
  await button(tools(page, 1), "Move down").press("Enter");
  await expect(button(tools(page, 2), "Move down")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(kinds(page)).toHaveText([second, third, first, ...rest]);
  await button(tools(page, 1), "Remove").press("Enter");
  await button(tools(page, 2), "Remove").press("Enter");
  await expect(kinds(page)).toHaveText([third, ...rest]);
  await expect(button(page, "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await button(page, "Undo").press("Enter");
  await expect(kinds(page)).toHaveText([second, third, first, ...rest]);
  await button(tools(page, 3), "Edit").press("Enter");
  await expect(page.getByRole("heading", { name: "Exercise 3" })).toBeFocused();
  await button(page, "Cancel").press("Enter");
  await expect(button(tools(page, 3), "Edit")).toBeFocused();
});

test("a double tap removes one exercise", async ({ page, open }) => {
  await open("?view=teach&ready=first-week");
  await button(tools(page, 2), "Remove").dblclick();
  await expect(page.getByRole("alert")).toContainText("Exercise 2");
  await expect(kinds(page)).toHaveCount(5);
});

test("changing a ready-made assignment makes it the draft, and keeps the earlier one", async ({ page, open }) => {
  await open("?view=teach");
  await page.getByLabel("Title").fill("Mine");
  await page.getByRole("link", { name: /^Cards 1/ }).click();
  await expect(page.getByLabel("Title")).toHaveValue(/^Cards 1/);
  await page.getByLabel("Title").press("End");
  await page.keyboard.type(" 2");
  await expectParameter(page, "ready", null);
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Cards 1: The first red card 2");
  const mine = page.getByRole("group", { name: "Mine" });
  await button(mine, "Delete").click();
  await button(page, "Undo").click();
  await button(mine, "Open").click();
  await expect(page.getByLabel("Title")).toHaveValue("Mine");
  await expect(page.getByRole("group", { name: "Cards 1: The first red card 2" })).toBeVisible();
});

test("a game and a triangle are added from Share, and neither loses the other", async ({ page, open }) => {
  await open("?n=13&k=4&moves=7-6");
  await openTeachersOptions(page);
  await button(page, "Add to an assignment").click();
  await expect(number(page, 6, "Breaker")).toBeEnabled();
  await expect(verdict(page)).toContainText("The student can win");
  await goTo(page, "Triangles");
  await openTeachersOptions(page);
  await button(page, "Add to an assignment").click();
  await expect(verdict(page)).toContainText("own gaps");
  await button(page, "Add to the assignment").click();
  await expect(owned(page, "Breaker")).toHaveCount(1);
  await button(page, "Add to the assignment").click();
  await page.reload();
  await expect(page.getByText("2 exercises, 2 marks")).toBeVisible();
});

test("an exercise that cannot be won stops its assignment from being given out", async ({ page, open }) => {
  await open("?view=teach&ready=first-week");
  await page.getByLabel("Title").fill("Lost");
  // Another release may have proved, or misjudged, what this one refuses.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.endsWith(":draft:"));
    localStorage[key] = localStorage[key].replace("n=9&k=3", "n=4&k=3");
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Exercise 1 is refused");
  for (const name of ["Link or embed", "SCORM package", "Worksheet"]) await expect(button(page, name)).toBeDisabled();
  await button(tools(page, 1), "Remove").click();
  await expect(button(page, "Link or embed")).toBeEnabled();
});

test("the students' link, its QR code, its embed and its file all hold the assignment", async ({ page, open, site }, testInfo) => {
  await open("?view=teach&ready=first-week");
  await page.getByLabel("Title").fill("Sums & <games>");
  await expect(page.getByText("For homework, not exams.")).toBeVisible();
  await button(page, "Link or embed").click();
  const link = await sharedLink(page);
  const [, set] = link.match(/\?view=assignment&set=([a-z0-9-]+)$/);
  await expect(page.getByLabel("Embed code")).toHaveValue(new RegExp(`set=${set}&amp;embed=1" title="Sums &amp; &lt;games`));
  await expect(button(page, "Add to an assignment")).toHaveCount(0);
  const download = await downloadFrom(page, button(page, "Download with this assignment"));
  await download.saveAs(testInfo.outputPath("sent.html"));
  await button(page, "Enlarge for a projector").click();
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(jsQR(data, width, height).data).toBe(link);
  await page.keyboard.press("Escape");
  await expect(button(page, "Link or embed")).toBeFocused();
  await expect(page.getByRole("link", { name: "Worksheet", exact: true })).toHaveAttribute("href", `?view=worksheet&set=${set}`);

  await page.goto(`${site}?view=teach&set=${set}&lock=1`);
  await expect(page.getByRole("heading", { name: "Sums & <games>" })).toBeVisible();
  await expect(page.locator(".set").locator("a, button, input")).toHaveCount(0);
  await page.goto(pathToFileURL(testInfo.outputPath("sent.html")).href);
  await expect(page.getByText("Sums & <games>")).toBeVisible();
});

test("Try shows an exercise as a student gets it, and records nothing", { tag: "@quick" }, async ({ page, open }) => {
  await open("?view=teach&ready=first-week");
  await button(tools(page, 3), "Try").click();
  await pick(page, 5);
  await expect(page.locator(".set-trial")).toContainText("Right");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((name) => /:(progress|tries|draft):/.test(name)))).toEqual([]);
});
