// Each piece of state belongs to the right thing, and outlasts what changes round the page.
import { readFileSync } from "node:fs";
import { DIST, siteHandler } from "../../scripts/lib/static-server.mjs";
import { assignmentLink } from "./assignment-link.js";
import { button, enter, expect, goTo, number, owned, parameter, pick, requestRefused, signIn, test, travelTo } from "./support.js";

const TWO_EXERCISES = assignmentLink("assignment", [["least-n", "k=3"], ["least-n", "k=4"]]);
const shownExercise = (page) => page.locator(".stops [aria-current]");

test("an opened answer stays with its step, and Back goes one step back", async ({ page, open }) => {
  await open("?view=learn&lesson=two-in-a-turn&step=2");
  await page.getByText("Check your answer").click();
  await expect(page.locator(".lesson-words details[open]")).toHaveCount(1);
  await button(page, "Next").click();
  await expect(page.getByText("Step 3 of")).toBeVisible();
  await expect(page.locator(".lesson-words details[open]")).toHaveCount(0);
  await page.goBack();
  await expect(page.getByText("Step 2 of")).toBeVisible();
});

test("Back and Forward move through an assignment's exercises", async ({ page, open }) => {
  await open(TWO_EXERCISES);
  await signIn(page);
  await button(page, "Skip for now").click();
  await button(page, "Hand in").click();
  await page.goBack();
  await expect(shownExercise(page)).toHaveAccessibleName(/^Exercise 2/);
  await page.goBack();
  await expect(shownExercise(page)).toHaveAccessibleName(/^Exercise 1/);
  await page.goForward();
  await expect(shownExercise(page)).toHaveAccessibleName(/^Exercise 2/);
});

test("a strategy that is being followed outlasts a reload", async ({ page, open }) => {
  await open("?view=cases&k=4&n=12&board=line&first=creator&strategy=12-4-line-creator");
  await pick(page, 6);
  await page.reload();
  await expect(page.getByText("Creator took 6, so Breaker takes")).toBeVisible();
});

test("a chosen language is the person's, but not an embed's", async ({ page, open }) => {
  await open("?n=9");
  await page.getByLabel("Language").selectOption("Español");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  for (const [link, language] of [["", "es"], ["?view=learn&lang=ja", "ja"], ["?n=9&embed=1", "en"]]) {
    await open(link);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  }
});

test("the Marks tab marks the assignment that is open, and can put back what was removed before a reload", async ({ page, open }) => {
  await open("?view=teach");
  await page.locator(".set-title").fill("My draft");
  await travelTo(page, "?view=teach&ready=first-week");
  await goTo(page, "Marks");
  await page.getByLabel("Paste hand-ins").fill("TURNWISE-1-ANHWY5NG66SPKCQBAYAQ-CAAFAUAQMBYEAAAAAAAA-AAAAAAAAMXJOL2Y-00");
  await button(page, "Mark").click();
  await button(page, "Remove all").click();
  await page.reload();
  await button(page, "Put back").click();
  await expect(page.getByRole("row", { name: /^Olu 1 1 0/ })).toBeVisible();
});

test("a deal that is shared before its first card has a shuffle", async ({ page, open }) => {
  await open("?view=cards");
  await button(page, "Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(new RegExp(`seed=${parameter(page, "seed")}`));
  expect(parameter(page, "seed")).toMatch(/^\d+$/);
});

test("an exercise that was done in a frame on another site is still done after Open in full", async ({ page, site, openHost }) => {
  await openHost(`<iframe src="${site}${TWO_EXERCISES}&embed=1" width="360" height="900"></iframe>`);
  const frame = page.frameLocator("iframe");
  await signIn(frame);
  await enter(frame.getByRole("textbox", { name: "Your answer" }), "5");
  await expect(button(frame, "Exercise 1, right")).toBeVisible();
  await expect(frame.getByText("Some browsers forget it")).toBeVisible();
  const [full] = await Promise.all([page.context().waitForEvent("page"), frame.getByRole("link", { name: "Open in full" }).click()]);
  await expect(button(full, "Exercise 1, right")).toBeVisible();
  await expect(full.getByText("Working as Ana.")).toBeVisible();
  expect(full.url()).not.toContain("TURNWISE");
});

test("a page whose files have been replaced loads the new release, and keeps its game", async ({ page, serve, errors }) => {
  errors.allow(requestRefused(404));
  const site = siteHandler();
  // The old release differs in the name of its style sheet, and its worker has gone from the server.
  const html = readFileSync(`${DIST}/index.html`, "utf8");
  const [styles] = html.match(/[\w-]+-[0-9a-f]{12}\.css/);
  const oldStyles = styles.replace(/[0-9a-f]{12}/, "0".repeat(12));
  let loads = 0;
  const origin = await serve((request, response) => {
    if (request.headers["sec-fetch-mode"] === "navigate" && ++loads === 1) {
      return response.writeHead(200, { "Content-Type": "text/html" }).end(html.replace(styles, oldStyles));
    }
    if (loads === 1 && request.url.includes("-worker-")) return response.writeHead(404).end();
    request.url = request.url.replace(oldStyles, styles);
    return site(request, response);
  });
  await page.goto(`${origin}/?n=13&k=4&embed=1&seed=5`);
  await pick(page, 7);
  await expect(owned(page, "Breaker")).toHaveCount(1);
  await expect(number(page, 7, "Creator")).toBeVisible();
  expect(loads).toBe(2);
});

test("each tab keeps its own draft, even through a reload", async ({ page, context, open, site }) => {
  const title = (tab) => tab.locator(".set-title");
  await open("?view=teach");
  await title(page).fill("First");
  const other = await context.newPage();
  await other.goto(`${site}?view=teach`);
  await button(other, "New assignment").click();
  await title(other).fill("Second");
  await expect(page.getByText("Second")).toBeVisible();
  await expect(title(page)).toHaveValue("First");
  await page.reload();
  await expect(title(page)).toHaveValue("First");
  await expect(title(other)).toHaveValue("Second");
});
