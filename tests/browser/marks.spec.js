// A teacher marks the sample hand-ins.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { assignmentLink } from "./assignment-link.js";
import { printByBrowser } from "./paper.js";
import { button, downloadFrom, downloaded, enter, expect, travelTo, expectNoSidewaysScroll, expectParameter, owned, test } from "./support.js";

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
  await expect(page.locator(".marks-hardest .mistake").first()).toContainText(/students made a mistake like this.*Taking \d+ loses/);
  await expectNoSidewaysScroll(page);
  const download = await downloadFrom(page, button(page, "Download CSV"));
  expect(download.suggestedFilename()).toBe("marks-Every-kind.csv");
  expect(readFileSync(await download.path(), "utf8")).toBe(sample("marks.csv"));
});

test("a course site's download comes back as its worksheet, with the teacher's corrections", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const worksheet = async () => downloaded(page, button(page, "Download the list with marks"));
  const gradeIn = (text, name) => text.split("\n").find((line) => line.includes(`,${name},`)).split(",")[4];
  await page.setViewportSize({ width: 390, height: 740 });
  await open("?view=marks&ready=first-week");
  await choose(page, path("moodle/submissions.zip"), path("moodle/worksheet.csv"));
  await expect(page.getByText("students have not handed in")).toBeVisible();
  expect(await worksheet()).toBe(readFileSync(path("moodle/worksheet-marked.csv"), "utf8"));
  await expectNoSidewaysScroll(page);
  expect((await new AxeBuilder({ page }).options({ preload: false }).setLegacyMode().analyze()).violations).toEqual([]);

  await button(page, "Remove: Sven Larsen").click();
  await expect(names(page).filter({ hasText: "Sven" })).toContainText("Hand-in removed");
  await button(page, "Put back").click();
  await button(page, "Count it anyway").click();
  await button(page, "Give a mark: Tom Baker").click();
  await enter(page.getByLabel("Mark, out of 5"), "7");
  await expect(page.getByRole("alert")).toHaveText("“7” is not a number from 0 to 5.");
  await enter(page.getByLabel("Mark, out of 5"), "2,5");
  await expect(page.getByRole("dialog").getByText("Set by you")).toBeVisible();
  await page.reload();
  const corrected = await worksheet();
  expect([gradeIn(corrected, "Sven Larsen"), gradeIn(corrected, "Tom Baker")]).toEqual(["100", "50"]);
  await button(page, "Copy for a spreadsheet").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("\nTom Baker\t2.5\t5\t");
});

test("a doubtful name is asked about once, and an edit changes no mark in silence", async ({ page, open }) => {
  const list = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from("Name;Week 1;Week 2\r\nZoë 李 Martin;;\r\nAda;;\r\n") };
  const zoesTotal = page.getByRole("row", { name: /^Zoë 李 Martin/ }).getByRole("cell").first();
  await open(LINK);
  await choose(page, path("assignment-1/hand-ins.txt"));
  await page.getByLabel("Add a class list").setInputFiles(list);
  await expect(page.getByText("2 hand-ins are left out until you decide")).toBeVisible();
  await button(page, "It is Zoë 李 Martin").click();
  await button(page, "Not in this class").click();
  await page.getByRole("combobox", { name: "Column" }).selectOption("Week 2");
  await enter(page.getByLabel("Out of"), "25");
  await expect(page.getByText("“Week 2”, out of 25")).toBeVisible();
  expect(await downloaded(page, button(page, "Download the list with marks"))).toBe("\uFEFFName;Week 1;Week 2\r\nZoë 李 Martin;;15\r\nAda;;25\r\n");

  const { exercises, ...settings } = JSON.parse(sample("assignment.json"));
  const questions = exercises.map(({ question: [kind, link, gaps] }) => [kind, link, "", gaps]);
  await travelTo(page, assignmentLink("marks", questions, { ...settings, tries: 1 }));
  await expect(page.getByRole("alert")).toContainText("The new way would change 1 mark.");
  await expect(zoesTotal).toHaveText("6");
  await button(page, "Mark the new way").click();
  await expect(zoesTotal).toHaveText("4");

  await travelTo(page, assignmentLink("teach", questions.slice(1), settings));
  await expect(page.getByText("those marks stay with it")).toBeVisible();
  await page.getByRole("link", { name: "Every kind (12 exercises, 10 marks)" }).click();
  await expect(zoesTotal).toHaveText("4");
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
  await page.getByText("Removed hand-ins").click();
  await button(page, "Put back: Ada").click();
  await expect(names(page)).toHaveText([CY, "Ada", "Zoë 李"]);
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
  await choose(page, file("essay.pdf", Buffer.from("%PDF")), file("class.txt", Buffer.from(sample("hand-ins.txt"))));
  await expect(page.getByText("No hand-in was found in essay.pdf.")).toBeVisible();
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

test("a large class is shown a page at a time, and is searched and printed whole", async ({ page, open }) => {
  const students = Array.from({ length: 320 }, (_, index) => `<i>Student</i> ${100 + index}`);
  const rows = students.map((name, index) => `Participant ${index},${name},s${index}@example.org,,100.00\n`);
  const buffer = Buffer.from(`Identifier,Full name,Email address,Grade,Maximum Grade\n${rows.join("")}`);
  await page.setViewportSize({ width: 390, height: 740 });
  await open(LINK);
  await choose(page, { name: "worksheet.csv", mimeType: "text/csv", buffer });
  await expect(names(page)).toHaveCount(150);
  await button(page, "Next students").last().click();
  await expect(names(page).first()).toContainText(students[150]);
  await expect(names(page).first()).toBeInViewport();
  await button(page, "Next students").first().click();
  await expect(page.getByText("Students 301 to 320 of 320").first()).toBeVisible();
  await expect(names(page)).toHaveCount(20);
  await expectNoSidewaysScroll(page);
  const { text } = await printByBrowser(page, "A4");
  expect(text.match(/<i>Student<\/i> \d+/g)).toEqual(students);
  await page.getByLabel("Find a student").fill("107");
  await expect(names(page).first()).toContainText(students[7]);
});
