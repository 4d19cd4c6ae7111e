// Several students do one assignment in one browser, and none sees, takes or loses another's work.
import { assignmentLink } from "./assignment-link.js";
import { button, enter, expect, signIn, test } from "./support.js";

test.use({ viewport: { width: 390, height: 720 } });

const LINK = assignmentLink("assignment", [["least-n", "k=3"], ["least-n", "k=4"]]);

const expectWorking = (scope, name) => expect(scope.getByText(`Working as ${name}.`)).toBeVisible();
const expectFirstExercise = (scope, standing) => expect(button(scope, `Exercise 1, ${standing}`)).toBeVisible();

async function answerRightly(scope) {
  await enter(scope.getByLabel("Your answer"), "5");
  await expectFirstExercise(scope, "right");
}

async function expectAsked(scope, name) {
  await expect(scope.getByRole("heading", { name: `Continue as ${name}, or someone else?` })).toBeVisible();
  await expect(scope.getByRole("button", { name: /^Exercise|^Hand in/ })).toHaveCount(0);
}

async function continueAs(scope, name) {
  await expectAsked(scope, name);
  await button(scope, `Continue as ${name}`).click();
  await expectWorking(scope, name);
  await expect(button(scope, "Someone else’s turn?")).toBeInViewport();
}

async function handOverTo(scope, name) {
  await button(scope, "Someone else’s turn?").click();
  await signIn(scope, name);
}

test("a name comes first, a reload does not ask again, and every later visit does", async ({ page, open }) => {
  await open(LINK);
  await enter(page.getByLabel("Your name"), "  ");
  await expect(page.getByRole("alert")).toHaveText("Type your name first.");
  await expect(page.getByLabel("Your answer")).toHaveCount(0);
  await enter(page.getByLabel("Your name"), "Ana");
  await expect(page.getByRole("region", { name: "Exercise 1 of 2" })).toBeFocused();
  await answerRightly(page);

  await page.getByLabel("Language").selectOption("Español");
  await expect(page.getByText("Trabajas como Ana.")).toBeVisible();
  await page.getByLabel("Idioma").selectOption("English");
  await expectWorking(page, "Ana");
  await page.reload();
  await expectWorking(page, "Ana");
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => dispatchEvent(new Event("turnwise-new-release")))]);
  await expectWorking(page, "Ana");

  await page.goto(page.url());
  await expectAsked(page, "Ana");
  await page.reload();
  await continueAs(page, "Ana");
  await page.goto("about:blank");
  await page.goBack();
  await continueAs(page, "Ana");
  await expectFirstExercise(page, "right");

  // A browser may keep the whole page for Back. Playwright turns that off, so the test only says that it has happened.
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })));
  await expectAsked(page, "Ana");
});

test("in a frame on another site, only a reload of the host goes on without asking", async ({ page, site, openHost }) => {
  await openHost(`<iframe src="${site}${LINK}&embed=1" width="360" height="600"></iframe>`);
  const [host, frame] = [page.url(), page.frameLocator("iframe")];
  await signIn(frame, "Ana");
  await answerRightly(frame);
  await page.reload();
  await expectFirstExercise(frame, "right");

  await page.goto("about:blank");
  await page.goto(host);
  await continueAs(frame, "Ana");

  // The frame notes when it is left, and here that seems to be a minute before it comes back.
  await frame.locator("html").evaluate(() => {
    const earlier = Date.now() - 60_000;
    Date.now = () => earlier;
  });
  await page.goto(host);
  await continueAs(frame, "Ana");
  await expectFirstExercise(frame, "right");
});

test("each student has their own work, whatever another does in a second tab", async ({ page, context, site, open }) => {
  await open(LINK);
  await signIn(page, "Ana");
  await answerRightly(page);

  const other = await context.newPage();
  await other.goto(site + LINK);
  await button(other, "Someone else").click();
  await expect(other.getByLabel("Your name")).toBeFocused();
  await expect(other.locator("#app")).not.toContainText("Ana");
  await signIn(other, "Ben");
  await expectFirstExercise(other, "not tried");
  await enter(other.getByLabel("Your answer"), "4");
  await expectFirstExercise(other, "begun");

  // The refusal shows that this tab has heard of Ben, and has stayed with Ana.
  await button(page, "Hand in").click();
  await page.getByLabel("Your name").fill("ben");
  await expect(page.getByText("Another student has that name")).toBeVisible();
  await expect(page.getByLabel("Your hand-in")).toHaveCount(0);
  await page.reload();
  await expectWorking(page, "Ana");
  await expect(page.getByText("1 of 2 marks")).toBeVisible();

  await handOverTo(page, "Cy");
  await expect(button(page, "Exercise 1, not tried")).toHaveAttribute("aria-current", "step");
  await handOverTo(page, " ANA");
  await expect(page.getByText("1 of 2 marks")).toBeVisible();
  await button(page, "Forget my work").click();
  await expect(page.getByRole("alert")).toContainText("Forget Ana’s answers");
  await button(page, "Yes, forget it").click();
  await expect(page.getByLabel("Your name")).toBeFocused();
  await signIn(page, "Ana");
  await expectFirstExercise(page, "not tried");
  await handOverTo(page, "Ben");
  await expectFirstExercise(page, "begun");

  await open("?view=learn");
  await button(page, "Forget my work").click();
  await expect(page.getByRole("alert")).toContainText("every student’s answers to 1 assignment");
  await button(page, "Yes, forget it").click();
  await signIn(other, "Ben");
  await expectFirstExercise(other, "not tried");
});

test("with storage denied, students can still take turns and hand in", async ({ page, open }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: () => { throw new DOMException("Denied", "SecurityError"); } });
  });
  await open(LINK);
  await signIn(page, "Ana");
  await answerRightly(page);
  await expect(page.getByText("This browser is not saving your work.")).toBeVisible();
  await handOverTo(page, "Ben");
  await expectFirstExercise(page, "not tried");
  await handOverTo(page, "Ana");
  await button(page, "Hand in").click();
  await expect(page.getByText("1 of 2 marks")).toBeVisible();
  await expect(page.getByLabel("Your hand-in")).toHaveValue(/^Hand-in from Ana/);
});
