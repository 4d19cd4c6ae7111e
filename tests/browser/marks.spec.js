// A teacher marks the sample hand-ins.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { button, downloadFrom, expect, expectNoSidewaysScroll, expectParameter, owned, test } from "./support.js";

const path = (name) => `tests/data/${name}`;
const sample = (name) => readFileSync(path(`assignment-1/${name}`), "utf8");
const STUDENTS_LINK = sample("link.txt").trim();
const LINK = STUDENTS_LINK.replace("view=assignment", "view=marks");
const CY = "=1+1 <b>Cy</b>";

const names = (page) => page.getByRole("rowheader");
const box = (page) => page.getByLabel("Paste hand-ins");
const choose = (page, ...files) => page.getByLabel("Choose files").setInputFiles(files);

async function mark(page, text) {
  await box(page).fill(text);
  await button(page, "Mark").click();
}

test("files give the table, the troubles, the hardest exercises and the command's CSV, on a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(LINK);
  await choose(page, path("assignment-1/hand-ins.txt"), path("assignment-1/troubles.txt"));
  await expect(names(page)).toHaveText([CY, /^Ada\s*Same name/, /^ada\s*Same name/, "Zoë 李"]);
  const zoe = page.getByRole("row", { name: /^Zoë/ }).getByRole("cell");
  await expect(zoe).toHaveText(["6", "1 3 tries", "0 3 tries", "0", "1", "1", "1", "1 2 tries", "0 No answer", "1", "0 Not finished", "Replay"]);
  await expect(page.locator(".marks-notes li")).toHaveText([/Olu.*another assignment/, /Dee troubles.txt.*cut short/, /Cy.*more tries.*against the rules/, /Ada.*10 of 10/, /ada.*9 of 10/]);
  await expect(page.locator(".marks-hardest li").first()).toHaveText(/^3\. .*Right: 2 of 4/);
  await expectNoSidewaysScroll(page);
  const download = await downloadFrom(page, button(page, "Download CSV"));
  expect(download.suggestedFilename()).toBe("marks-Every-kind.csv");
  expect(readFileSync(await download.path(), "utf8")).toBe(sample("marks.csv"));
});

test("hand-ins count once, last through a reload, and can be removed and put back", async ({ page, open }) => {
  await open(LINK);
  await choose(page, path("arrivals/attachments.eml"));
  await expect(page.getByText("Added 3 hand-ins.")).toBeVisible();
  await expect(page.getByText("1 hand-in is cut short or changed")).toBeVisible();
  await choose(page, path("arrivals/attachments.eml"));
  await expect(page.getByText("3 hand-ins were here already")).toBeVisible();
  await button(page, "Remove: Dee").click();
  await button(page, "Replay: Ada").click();
  await button(page, "Remove this hand-in").click();
  await expect(names(page)).toHaveText([CY, "Zoë 李"]);
  await page.reload();
  await expect(names(page)).toHaveText([CY, "Zoë 李"]);
  await expect(page.getByText("To look into")).toBeVisible();
  await expect(button(page, "Remove: Dee")).toHaveCount(0);
  await button(page, "Remove all").click();
  await expect(names(page)).toHaveCount(0);
  await button(page, "Put back").click();
  await expect(names(page)).toHaveText([CY, "Ada", "Zoë 李"]);
  await open("?view=marks&ready=red-cards");
  await expect(box(page)).toBeVisible();
  await expect(button(page, "Remove all")).toHaveCount(0);
});

test("a paste and a drop are marked at once", { tag: "@quick" }, async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(LINK);
  const [ada, zoe] = sample("hand-ins.txt").split("\n\n");
  await page.evaluate((text) => navigator.clipboard.writeText(text), ada);
  await box(page).press("ControlOrMeta+V");
  await expect(names(page)).toHaveText(["Ada"]);
  await expect(box(page)).toHaveValue("");
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "zoe.txt"));
    return dragged;
  }, zoe);
  await page.locator("body").dispatchEvent("drop", { dataTransfer });
  await expect(names(page)).toHaveText(["Ada", "Zoë 李"]);
});

test("what holds no hand-in, or is too large, is named and loses nothing", async ({ page, open }) => {
  await open(LINK);
  await mark(page, "Sorry, I was ill.");
  await expect(page.getByText("No hand-in was found in this text.")).toBeVisible();
  await expect(box(page)).toHaveValue("Sorry, I was ill.");
  const file = (name, buffer) => ({ name, mimeType: "text/plain", buffer });
  await choose(page, file("essay.docx", Buffer.from("PK")), file("class.txt", Buffer.from(sample("hand-ins.txt"))));
  await expect(page.getByText("No hand-in was found in essay.docx.")).toBeVisible();
  await page.getByLabel("Choose files").evaluate((input) => {
    const picked = new DataTransfer();
    picked.items.add(new File([new Uint8Array(20_000_001)], "film.mp4"));
    input.files = picked.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(page.getByText("up to 20 MB")).toBeVisible();
  await expect(names(page)).toHaveCount(3);
});

test("a replay steps through the student's own board, by keyboard", async ({ page, open }) => {
  await open(LINK);
  await mark(page, sample("hand-ins.txt"));
  await button(page, "Replay: Zoë 李").press("Enter");
  const exercise = (number) => page.getByRole("dialog").getByRole("region", { name: new RegExp(`^${number}\\. `) });
  await expect(owned(exercise(1), "Creator")).toHaveText(["1", "3", "5"]);
  await button(exercise(1), "Back to the start").press("Enter");
  await expect(owned(exercise(1), "Creator")).toHaveCount(0);
  await exercise(1).getByRole("button", { name: /^Next/ }).press("Enter");
  await expect(exercise(1)).toContainText("Move 1 of 5: Creator takes 3.");
  // Her board is the mirror image of the one that was set.
  await expect(owned(exercise(3), "Breaker")).toHaveText(["8"]);
  await expect(exercise(3)).toContainText("The right answer: 4, 5 or 13");
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).setLegacyMode().analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(button(page, "Replay: Zoë 李")).toBeFocused();
});

test("a locked link shows no key, and no way to another assignment", async ({ page, open }) => {
  await open(`${LINK}&lock=1`);
  await mark(page, sample("hand-ins.txt"));
  await button(page, "Replay: Zoë 李").click();
  await expect(page.getByText("The student’s answer: Creator")).toBeVisible();
  await expect(page.getByText(/The right answer|Mark another assignment/)).toHaveCount(0);
});

test("a pasted link opens its assignment's marks", async ({ page, open }) => {
  await open("?view=marks");
  const field = page.getByLabel("The assignment’s link");
  await field.fill(`https://example.org/${STUDENTS_LINK.slice(0, 200)}`);
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("cut short");
  await field.fill(`https://example.org/${STUDENTS_LINK}`);
  await button(page, "Open its marks").click();
  await expect(page.getByRole("heading", { name: "Marks: Every kind" })).toBeVisible();
  await mark(page, "https://example.org/?view=assignment&ready=red-cards");
  await expectParameter(page, "ready", "red-cards");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Marks: Every kind" })).toBeVisible();
});
