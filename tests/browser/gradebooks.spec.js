// Marks that come back by SCORM and by SPLICE.
import AxeBuilder from "@axe-core/playwright";
import { assignmentLink } from "./assignment-link.js";
import { answer, answerField, downloadPackage, expectSent, finishNow, giveName, manifestFaults } from "./gradebooks.js";
import { pretextSite, scormSite, spliceSite, stop } from "./gradebooks.js";
import { moodleSite } from "./moodle.js";
import { button, expect, isSkipped, owned, pick, test } from "./support.js";

const TITLE = '3 <cards> & "ñ"\u0007';
/** Their answers are 5, 16 and 5. */
const QUESTIONS = [["least-n", "k=3"], ["orders", "view=triangle&p=4&n=7&m=3"], ["least-n", "k=3"]];
const GAMES = [["beat", "n=9&k=3", "Look for two threats at once."], ["beat", "board=wrap&n=16&k=3", "Look for two threats at once."]];
const linkTo = (view, exercises = QUESTIONS) => assignmentLink(view, exercises, { title: TITLE, tries: 2, varies: true });

const forgetAll = (page) => page.evaluate(() => localStorage.clear());

/** With the package's frame scrolled to its top. */
async function expectWholeBoardInView(scope, numbers) {
  await expect(scope.locator(".board[data-placed] .number")).toHaveCount(numbers);
  const overflow = (board) => {
    const { bottom, right } = board.getBoundingClientRect();
    return Math.max(bottom + scrollY - innerHeight, right + scrollX - innerWidth);
  };
  await expect.poll(() => scope.locator(".board").evaluate(overflow)).toBeLessThanOrEqual(0);
}

test.describe("a SCORM package", () => {
  test.slow();
  /** Made once, since that takes seconds. */
  let made;

  test.beforeEach(async ({ page, open }) => {
    made ??= await open(linkTo("teach", [...QUESTIONS, ...GAMES])).then(() => downloadPackage(page));
  });

  test("is a zip whose manifest meets ADL's schema", async () => {
    const manifest = made.files["imsmanifest.xml"];
    expect(made.name).toBe("turnwise-3-cards.zip");
    expect(Object.keys(made.files)).toEqual(["imsmanifest.xml", "index.html"]);
    expect(manifest).toContain("<title>3 &lt;cards&gt; &amp; &quot;ñ&quot; </title>");
    expect(manifest).toMatch(/<item identifier="turnwise-\d+-item"/);
    expect(await manifestFaults(manifest)).toEqual([]);
    expect((await manifestFaults(manifest.replace(/"turnwise-\d+"/, '"3"'))).join()).toContain("xs:ID");
    expect((await manifestFaults(manifest.replace('"sco"', '"page"'))).join()).toContain("scormtype");
  });

  test("keeps a mark right in Moodle, from Preview to a new attempt", async ({ page, context, serve }) => {
    const moodle = await moodleSite(serve, made.files);
    const result = () => ["score.raw", "lesson_status"].map((element) => moodle.record()[`cmi.core.${element}`]);
    await page.setViewportSize({ width: 1366, height: 768 });
    await page.clock.install();

    const scope = await moodle.launch(page, "preview");
    await test.step("a preview shows each whole board, is playable, and records no work", async () => {
      await expect(scope.getByText("This is a preview.")).toBeInViewport({ ratio: 1 });
      await stop(scope, 4).click();
      await expectWholeBoardInView(scope, 9);
      await stop(scope, 5).click();
      await expectWholeBoardInView(scope, 16);
      await pick(scope, 3);
      await expect(owned(scope, "Breaker")).toHaveCount(1);
      await moodle.exit(page);
      await expect.poll(moodle.record).toEqual({ "cmi.core.lesson_status": "browsed", totalSeconds: 0 });
    });

    await test.step("a lost commit is repeated, and a mark waits for the network", async () => {
      await moodle.launch(page, "enter");
      await expect(scope.getByText("Your mark goes to the gradebook as you work.")).toBeVisible();
      await expect(stop(scope, 5, "not tried")).toBeVisible();
      moodle.loseCommits(2);
      await answer(scope, 1, "5");
      await expectSent(scope, 20);
      await page.clock.fastForward("00:20");
      await expect.poll(result).toEqual(["20", "incomplete"]);
      await context.setOffline(true);
      await answer(scope, 2, "16");
      await expect(scope.getByRole("alert")).toContainText("not sent yet, because there is no network");
      await context.setOffline(false);
      await expectSent(scope, 40);
      expect(result()).toEqual(["40", "incomplete"]);
    });

    await test.step("a tab that was hidden is reopened before it writes", async () => {
      const setHidden = (_, value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      };
      await scope.locator("html").evaluate(setHidden, true);
      await page.clock.fastForward("01:00");
      await scope.locator("html").evaluate(setHidden, false);
      await expect(scope.getByRole("alert")).toContainText("This page was left for a while");
      // As if from another device.
      moodle.record()["cmi.core.score.raw"] = "80";
      await answer(scope, 3, "4");
      await expect(scope.getByText("1 try left.")).toBeVisible();
      expect(result()).toEqual(["80", "incomplete"]);
      await button(scope, "Reopen").click();
      await expectSent(scope, 80);
    });

    await test.step("a student finishes early, and Moodle has each answer and the time", async () => {
      await page.clock.fastForward("02:00");
      await answer(scope, 3, "5");
      await finishNow(scope);
      await expect.poll(result).toEqual(["80", "completed"]);
      await expect(scope.getByText("Your mark was sent to your course site.")).toBeVisible();
      await moodle.exit(page);
      await expect.poll(() => moodle.record().totalSeconds).toBeGreaterThanOrEqual(120);
      expect(moodle.record()).toMatchObject({ "cmi.interactions.2.student_response": "5 (2 tries)", "cmi.interactions.2.result": "correct" });
    });

    await test.step("a review changes nothing", async () => {
      const finished = { ...moodle.record() };
      await moodle.launch(page, "enter");
      await expect(scope.getByText("opened this for review")).toBeVisible();
      await stop(scope, 1, "right").click();
      await expect(answerField(scope)).not.toBeEditable();
      expect(moodle.record()).toEqual(finished);
    });

    await test.step("a new attempt is new, and the earlier work can still be sent", async () => {
      await moodle.launch(page, "new-attempt");
      await expect(scope.getByRole("button", { name: "not tried" })).toHaveCount(5);
      await expect.poll(result).toEqual([undefined, "incomplete"]);
      await button(scope, "Send my earlier work").click();
      await expectSent(scope, 60);
    });
  });

  test("commits each result to scorm-again, says when it refuses, and resumes from it or from the device", async ({ page, serve }) => {
    const course = await scormSite(serve, made.files);
    const refusal = (scope) => scope.getByRole("alert").filter({ hasText: "the gradebook is not taking it" });
    // Left alone, the package would try again by itself.
    await page.addInitScript(() => (window.setInterval = () => 0));
    const { scope, refuse, record, leave } = await course.visit(page);
    await expect(scope.getByText("Your mark goes to the gradebook as you work.")).toBeVisible();
    expect(await record()).toMatchObject({ status: "incomplete", exit: "suspend", score: "" });
    await expect(button(scope, "Someone else’s turn?")).toHaveCount(0);
    await refuse({ LMSCommit: "false" });
    await answer(scope, 1, "5");
    await expect(refusal(scope)).toBeVisible();
    await refuse({ LMSSetValue: "throws" });
    await answer(scope, 2, "15");
    await button(scope, "Hand in").click();
    await expect(scope.getByLabel("Your name")).toHaveValue("Student, ada");
    await expect(refusal(scope)).toBeVisible();
    await refuse({});
    await button(scope, "Try the gradebook again").click();
    await expectSent(scope, 20);
    const handIn = await scope.getByLabel("Your hand-in").inputValue();
    const left = await leave();
    expect(left).toMatchObject({ status: "incomplete", score: "20", max: "100", state: handIn.split("\n")[1] });

    const stateLost = await course.visit(page, { record: { ...left, state: "" } });
    await expectSent(stateLost.scope, 20);
    expect(await stateLost.leave()).toEqual(left);

    const ben = await course.visit(page, { student: "ben", isInNewWindow: true });
    await expect(stop(ben.scope, 1, "not tried")).toBeVisible();
    await answer(ben.scope, 2, "16");
    await expectSent(ben.scope, 20);

    // Once it has been idle, the window reloads the player that opened it.
    await page.context().clock.setSystemTime(Date.now() + 5 * 60_000);
    await answer(ben.scope, 1, "5");
    await expect(button(ben.scope, "Reopen")).toBeVisible();
    expect((await ben.record()).score).toBe("20");
    const closed = ben.scope.owner().page().waitForEvent("close");
    await Promise.all([page.waitForEvent("load"), closed, button(ben.scope, "Reopen").evaluate((reopen) => void setTimeout(() => reopen.click()))]);
  });

  test("says so if the gradebook will not begin, or if there is none", async ({ page, serve, openHost }) => {
    const course = await scormSite(serve, made.files);
    const { scope, calls } = await course.visit(page, { refuses: { LMSInitialize: "false" } });
    await giveName(scope, "Ada");
    await answer(scope, 3, "5");
    await expect(stop(scope, 3, "right")).toBeVisible();
    await expect(scope.getByRole("alert")).toContainText("the gradebook is not taking it");
    expect(await calls()).toEqual([["LMSInitialize", ""]]);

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
  await expectSent(first.scope, 5);
  const record = await first.leave();

  await forgetAll(page);
  const { scope } = await course.visit(page, { student, record });
  await expect(scope.getByRole("button", { name: "no tries left" })).toHaveCount(19);
  await expect(stop(scope, 20, "right")).toBeVisible();
});

test.describe("SPLICE", () => {
  const embed = `${linkTo("assignment")}&embed=1`;

  test("an embed reports each answer, resumes from the host, and never reports one student for another", async ({ page, site, serve }) => {
    const { scope, reports, reload, answer: giveState } = await spliceSite(page, serve, site + embed);
    const scores = async () => (await reports()).map(({ score }) => score);
    await giveState(null);
    await giveName(scope, "Ada");
    await answer(scope, 1, "5");
    await expect.poll(scores).toEqual([1 / 3]);
    await expect(scope.getByText("was sent")).toHaveCount(0);
    const [{ state, activity_id }] = await reports();
    expect(activity_id).toMatch(/^turnwise-\d+$/);
    await giveState(state);
    await expectSent(scope, 33);

    await button(scope, "Someone else’s turn?").click();
    await giveName(scope, "Ben");
    await answer(scope, 2, "16");
    await expect(stop(scope, 2, "right")).toBeVisible();
    await expect(scope.getByRole("alert")).toContainText("holds another student’s work");
    await button(scope, "Someone else’s turn?").click();
    await giveName(scope, "Ada");
    await answer(scope, 3, "5");
    await expect.poll(scores).toEqual([1 / 3, 2 / 3]);

    // The host has nothing for the next student, who signs in to it in Ada's tab.
    await reload();
    await giveState(null);
    await button(scope, "Someone else").click();
    await giveName(scope, "Cy");
    await answer(scope, 1, "4");
    await expect.poll(scores).toEqual([0]);

    await scope.locator("html").evaluate(() => localStorage.clear());
    await reload();
    await giveState(state);
    await button(scope, "Continue as Ada").click();
    await expect(stop(scope, 1, "right")).toBeVisible();
    await answer(scope, 2, "16");
    await expectSent(scope, 67);
    await expect.poll(scores).toEqual([2 / 3]);
  });

  test("a full page in a frame, and any other embed, say nothing", async ({ page, site, serve }) => {
    const full = await spliceSite(page, serve, site + linkTo("assignment"));
    await giveName(full.scope, "Ada");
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
    await giveName(scope, "Ada");
    await answer(scope, 1, "5");
    await expect.poll(async () => Math.round(await score())).toBe(33);
    await answer(scope, 2, "16");
    await answer(scope, 3, "5");
    await expect.poll(score).toBe(100);
    // The book keeps no state, so nothing shows the embed that a mark is kept.
    await button(scope, "Hand in").click();
    await expect(scope.getByText("Nothing is sent by itself")).toBeVisible();
    await expect(scope.getByText("was sent")).toHaveCount(0);
  });
});
