// Marks that come back by SCORM and by SPLICE.
import AxeBuilder from "@axe-core/playwright";
import { assignmentLink } from "./assignment-link.js";
import { downloadPackage, manifestFaults, pretextSite, scormSite, spliceSite } from "./gradebooks.js";
import { button, enter, expect, isSkipped, test } from "./support.js";

const TITLE = '3 <cards> & "ñ"\u0007';
/** Their answers are 5, 16 and 5. */
const EXERCISES = [["least-n", "k=3"], ["orders", "view=triangle&p=4&n=7&m=3"], ["least-n", "k=3"]];
const linkTo = (view) => assignmentLink(view, EXERCISES, { title: TITLE, tries: 2, varies: true });

const stop = (scope, place, standing = "") => scope.getByRole("button", { name: `Exercise ${place}, ${standing}` });
const field = (scope) => scope.getByRole("textbox", { name: "Your answer" });

async function answer(scope, place, text) {
  await stop(scope, place).click();
  await expect(stop(scope, place)).toHaveAttribute("aria-current", "step");
  await enter(field(scope), text);
}

const expectMark = (scope, percent) => expect(scope.getByText(`The gradebook has your mark: ${percent}%.`)).toBeVisible();
const forgetAll = (page) => page.evaluate(() => localStorage.clear());

test.describe("a SCORM package", () => {
  test.slow();
  /** Made once, since that takes seconds. */
  let made;
  let course;

  test.beforeEach(async ({ page, open, serve }) => {
    made ??= await open(linkTo("teach")).then(() => downloadPackage(page));
    course = await scormSite(serve, made.files);
  });

  test("is a zip whose manifest meets ADL's schema", async () => {
    const manifest = made.files["imsmanifest.xml"];
    expect(made.name).toBe("turnwise-3-cards.zip");
    expect(Object.keys(made.files)).toEqual(["imsmanifest.xml", "index.html"]);
    expect(manifest).toContain("<title>3 &lt;cards&gt; &amp; &quot;ñ&quot; </title>");
    expect(await manifestFaults(manifest)).toEqual([]);
    expect((await manifestFaults(manifest.replace('"turnwise"', '"3"'))).join()).toContain("xs:ID");
    expect((await manifestFaults(manifest.replace('"sco"', '"page"'))).join()).toContain("scormtype");
  });

  test("commits each result, resumes on another device, and completes", async ({ page }) => {
    const first = await course.visit(page);
    await expect(first.scope.getByText("Your mark goes to the gradebook as you work.")).toBeVisible();
    expect(await first.record()).toMatchObject({ status: "incomplete", exit: "suspend", score: "" });
    await answer(first.scope, 1, "5");
    await expectMark(first.scope, 33);
    await answer(first.scope, 2, "15");
    await expect(first.scope.getByText("1 try left.")).toBeVisible();
    const record = await first.leave();
    expect(record).toMatchObject({ status: "incomplete", score: "33.33", max: "100" });

    await forgetAll(page);
    const { scope, leave } = await course.visit(page, { record });
    await expect(stop(scope, 1, "right")).toBeVisible();
    await answer(scope, 2, "14");
    await expect(stop(scope, 2, "no tries left")).toBeVisible();
    await answer(scope, 3, "5");
    await expectMark(scope, 67);
    await button(scope, "Hand in").click();
    await expect(scope.getByLabel("Your name")).toHaveValue("Student, ada");
    await expect(scope.getByText("Your mark has gone to your course site.")).toBeVisible();
    const handIn = await scope.getByLabel("Your hand-in").inputValue();
    const last = await leave();
    expect(last).toMatchObject({ status: "completed", score: "66.67" });
    expect(handIn.split("\n")[1]).toBe(last.state);
  });

  test("keeps each student's own copy, for a gradebook that loses its state, and never lowers a score", async ({ page }) => {
    const ada = await course.visit(page);
    await answer(ada.scope, 1, "5");
    await expectMark(ada.scope, 33);
    await expect(button(ada.scope, "Someone else’s turn?")).toHaveCount(0);
    const record = await ada.leave();

    const ben = await course.visit(page, { student: "ben", record: { score: "90", status: "incomplete" } });
    await expect(stop(ben.scope, 1, "not tried")).toBeVisible();
    await answer(ben.scope, 2, "16");
    await expectMark(ben.scope, 90);
    expect((await ben.leave()).score).toBe("90");

    const again = await course.visit(page, { record: { ...record, state: "" } });
    await expectMark(again.scope, 33);
    await expect(stop(again.scope, 1, "right")).toBeVisible();
    await expect(stop(again.scope, 2, "not tried")).toBeVisible();
    expect(await again.leave()).toEqual(record);
  });

  test("shows the work in review mode, and writes nothing", async ({ page }) => {
    const doing = await course.visit(page);
    await answer(doing.scope, 1, "5");
    await expectMark(doing.scope, 33);
    const record = await doing.leave();

    await forgetAll(page);
    const { scope, leave, calls } = await course.visit(page, { record, mode: "review" });
    await expect(scope.getByText("opened this for review")).toBeVisible();
    await expect(stop(scope, 1, "right")).toBeVisible();
    await expect(field(scope)).not.toBeEditable();
    await leave();
    expect((await calls()).filter(([method]) => /SetValue|Commit/.test(method))).toEqual([]);
  });

  test("says when the gradebook refuses, keeps the work, and tries again", async ({ page }) => {
    const refusal = (scope) => scope.getByRole("alert").filter({ hasText: "The gradebook is not taking your mark." });
    const { scope, refuse, record } = await course.visit(page);
    await refuse({ LMSCommit: "false" });
    await answer(scope, 1, "5");
    await expect(refusal(scope)).toBeVisible();
    await refuse({ LMSSetValue: "throws" });
    await answer(scope, 2, "16");
    await button(scope, "Hand in").click();
    await expect(scope.getByLabel("Your hand-in")).toHaveValue(/TURNWISE-1-/);
    await expect(refusal(scope)).toBeVisible();
    await refuse({});
    await button(scope, "Try the gradebook again").click();
    await expectMark(scope, 67);
    expect((await record()).score).toBe("66.67");

    const closed = await course.visit(page, { refuses: { LMSInitialize: "false" } });
    await expect(refusal(closed.scope)).toBeVisible();
    await answer(closed.scope, 3, "5");
    await expect(stop(closed.scope, 3, "right")).toBeVisible();
    expect(await closed.calls()).toEqual([["LMSInitialize", ""]]);
  });

  test("finds the gradebook that opened its window, and says so if there is none", async ({ page, openHost }) => {
    const { scope } = await course.visit(page, { isInNewWindow: true });
    await answer(scope, 1, "5");
    await expectMark(scope, 33);

    await openHost(`<iframe title="On another site" height="600" src="${course.launchAddress}"></iframe>`);
    await expect(page.frameLocator("iframe").getByText("No gradebook was found.")).toBeVisible({ timeout: 30_000 });
    await page.goto(course.launchAddress);
    await expect(page.getByText("No gradebook was found.")).toBeVisible({ timeout: 30_000 });
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  });
});

test("twenty exercises with the longest answers that can be typed fit the gradebook, and come back", async ({ page, open, serve }) => {
  test.slow();
  await open(assignmentLink("teach", Array(20).fill(["chance", "view=triangle&p=3&n=5&m=2"]), { tries: 1 }));
  const course = await scormSite(serve, (await downloadPackage(page)).files);
  const student = "𠮷".repeat(60);
  const first = await course.visit(page, { student });
  for (let place = 1; place < 20; place++) await answer(first.scope, place, "9999999999999999998/9999999999999999999");
  await answer(first.scope, 20, "1/2");
  await expectMark(first.scope, 5);
  const record = await first.leave();

  await forgetAll(page);
  const { scope } = await course.visit(page, { student, record });
  await expect(scope.getByRole("button", { name: "no tries left" })).toHaveCount(19);
  await expect(stop(scope, 20, "right")).toBeVisible();
});

test.describe("SPLICE", () => {
  const embed = `${linkTo("assignment")}&embed=1`;

  test("an embed reports each answer, and takes up the host's state whenever it comes", async ({ page, site, serve }) => {
    const first = await spliceSite(page, serve, site + embed);
    await answer(first.scope, 1, "5");
    await answer(first.scope, 2, "16");
    await expect.poll(async () => (await first.reports()).map(({ score }) => score)).toEqual([1 / 3, 2 / 3]);
    await expect(first.scope.getByText("was sent")).toHaveCount(0);
    const { state } = (await first.reports()).at(-1);

    await first.scope.locator("html").evaluate(() => localStorage.clear());
    const second = await spliceSite(page, serve, site + embed);
    await expect(stop(second.scope, 1, "not tried")).toBeVisible();
    await second.answer(state);
    await expect(stop(second.scope, 2, "right")).toBeVisible();
    await answer(second.scope, 3, "5");
    await expect(second.scope.getByText("Your mark was sent to this course page: 100%.")).toBeVisible();
    await expect.poll(async () => (await second.reports()).map(({ score }) => score)).toEqual([1]);
  });

  test("a full page in a frame, and any other embed, say nothing", async ({ page, site, serve }) => {
    const full = await spliceSite(page, serve, site + linkTo("assignment"));
    await answer(full.scope, 1, "5");
    await expect(stop(full.scope, 1, "right")).toBeVisible();
    expect(await full.messages()).toEqual([]);

    const key = await spliceSite(page, serve, `${site}${linkTo("key")}&embed=1`);
    await expect(key.scope.getByText("Answer: 16")).toBeVisible();
    expect(await key.messages()).toEqual([]);
  });

  test("PreTeXt's own script passes the score to its gradebook", async ({ page, site, serve }) => {
    test.skip(isSkipped("PreTeXt"));
    const { scope, score } = await pretextSite(page, serve, site + embed);
    await answer(scope, 1, "5");
    await expect(scope.getByText("Your mark was sent to this course page: 33%.")).toBeVisible();
    await expect.poll(async () => Math.round(await score())).toBe(33);
    await answer(scope, 2, "16");
    await answer(scope, 3, "5");
    await expect.poll(score).toBe(100);
  });
});
