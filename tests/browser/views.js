// Every view, for the tests that try them all. `drawn` selects a part that the view draws, in any language. `use` does
// the view's main thing, and `keeps` is a part of the link that records it. A view with no Share of its own is given
// out from the link in `sharedFrom`. One that `asksName` shows nothing of itself until it is given a name.
import { button, entry, expect, expectComputerReplies, pick, signIn, test, travelTo } from "./support.js";

/** A teaching view loads the program that holds every view, so no other then needs a page load. */
export const START_OF_TRAVELS = "?view=marks";

export const VIEWS = [
  {
    name: "play",
    link: "?view=play&n=13&k=4&hints=threats",
    drawn: ".play .number",
    keeps: "moves=5-",
    use: expectComputerReplies,
  },
  {
    name: "play with values",
    link: "?view=play&n=13&k=4&moves=7-6-9-11&hints=values",
    drawn: ".play .values",
    keeps: "hints=values",
    async use(scope) {
      await expect(scope.getByText("All proved.")).toBeVisible();
      await scope.getByLabel("Number to explain").selectOption("Why 10?");
      await expect(scope.getByText("so Breaker must take 8")).toBeVisible();
    },
  },
  {
    name: "play on a circle",
    link: "?view=play&n=12&k=4&board=wrap",
    drawn: ".play .track",
    keeps: "moves=5-",
    use: expectComputerReplies,
  },
  {
    name: "a variant",
    link: "?view=play&rules=both&n=13&k=4&hints=values",
    drawn: ".play .challenge-name",
    use: expectComputerReplies,
    keeps: "rules=both",
  },
  {
    name: "a variant's table",
    link: "?view=cases&rules=breaker-2&k=3&n=10-14&board=line",
    drawn: ".case",
    keeps: "rules=breaker-2",
    use: (scope) => expect(scope.getByLabel("n=13, k=3, on a line, Creator first: Creator wins")).toBeVisible(),
  },
  {
    name: "a challenge",
    link: "?view=challenges&challenge=three-in-five&moves=3-2-5-4",
    drawn: ".play .challenge-name",
    keeps: "challenge=three-in-five&moves=3-2-5-4-1",
    async use(scope) {
      await pick(scope, 1);
      await expect(scope.getByText("You win!")).toBeVisible();
    },
  },
  {
    name: "the challenges",
    link: "?view=challenges",
    drawn: ".challenges",
    keeps: "view=challenges",
    use: (scope) => expect(scope.getByRole("link", { name: /^Five in twenty-eight/ })).toBeVisible(),
  },
  {
    name: "triangle",
    link: "?view=triangle&s=1-2&g=2-3",
    drawn: "[role=gridcell]",
    keeps: "n=9&m=6",
    async use(scope) {
      await entry(scope, 9, 6).click();
      await expect(scope.getByText("32 + 15 = 47")).toBeVisible();
    },
  },
  {
    name: "the triangle's tools",
    link: "?view=triangle&order=1-2-2-1&rows=6&pin=p-2&sequence=row-sums&formula=",
    drawn: "input.formula",
    keeps: "formula=n",
    async use(scope) {
      await scope.getByLabel("A formula for the top").fill("n");
      await button(scope, "Test it").click();
      await expect(scope.getByText("The first counterexample is n=2, m=1")).toBeVisible();
    },
  },
  {
    name: "gasket",
    link: "?view=triangle&show=gasket&rows=64&mod=5",
    drawn: ".gasket",
    keeps: "n=1&m=1",
    async use(scope) {
      await scope.getByRole("group", { name: "Coloured triangle" }).press("ArrowDown");
      await expect(scope.getByText("remainder 1")).toBeVisible();
      await expect(scope.getByText("does not have two entries above it")).toBeVisible();
    },
  },
  {
    name: "cases",
    link: "?view=cases&k=3-4&n=3-14&board=line&strategy=5-3-line-creator",
    drawn: ".followed .number",
    keeps: "strategy=5-3",
    async use(scope) {
      await button(scope, "Check the proof").click();
      await expect(scope.getByText("Proved:")).toBeVisible();
    },
  },
  {
    name: "a followed strategy",
    link: "?view=cases&k=4&n=10-14&board=line&first=creator&strategy=12-4-line-creator",
    drawn: ".followed .number",
    keeps: "strategy=12-4",
    async use(scope) {
      await pick(scope, 6);
      await expect(scope.getByText("Creator took 6, so Breaker takes")).toBeVisible();
    },
  },
  {
    name: "teach",
    link: "?view=teach&ready=red-cards",
    drawn: ".set-words",
    keeps: "view=teach&ready=red-cards",
    use: (scope) => expect(button(scope, "Link or embed")).toBeEnabled(),
  },
  {
    name: "teach's editor",
    link: "?view=teach",
    drawn: ".set-title, .set-editor",
    keeps: "view=teach",
    async use(scope) {
      await button(scope, "Add an exercise").click();
      await expect(scope.getByText("The student can win.")).toBeVisible();
    },
  },
  {
    name: "marks",
    link: "?view=marks&ready=first-week",
    drawn: ".marks-paste",
    keeps: "view=marks",
    async use(scope) {
      await scope.getByLabel("Paste hand-ins").fill("TURNWISE-1-ANHWY5NG66SPKCQBAYAQ-CAAFAUAQMBYEAAAAAAAA-AAAAAAAAMXJOL2Y-00");
      await button(scope, "Mark").click();
      await expect(scope.getByRole("row", { name: /^Olu 1 1 0/ })).toBeVisible();
    },
  },
  {
    name: "list of lessons",
    link: "?view=learn",
    drawn: ".lessons",
    keeps: "lesson=rules",
    async use(scope) {
      await scope.getByRole("link", { name: "Start here" }).click();
      await expect(scope.getByText("Step 1 of")).toBeVisible();
    },
  },
  {
    name: "lesson",
    link: "?view=learn&lesson=red-cards&step=2",
    drawn: ".lesson-steps",
    keeps: "step=3",
    async use(scope) {
      await button(scope, "Next").click();
      await expect(scope.getByText("6 + 10 = 16")).toBeVisible();
    },
  },
  {
    name: "puzzle",
    link: "?view=learn&puzzle=1&n=13&k=4&moves=7-5-10-4-9-8",
    drawn: ".lesson .number",
    keeps: "moves=7-5-10-4-9-8",
    async use(scope) {
      await pick(scope, 11);
      await expect(scope.getByText("Right.")).toBeVisible();
    },
  },
  {
    name: "today's puzzle",
    link: "?view=learn&puzzle=daily",
    drawn: ".lesson .number",
    keeps: "puzzle=1&n=",
    async use(scope) {
      await scope.locator(".number.free").first().click();
      await expect(scope.getByText(/Right\.|Not this time/)).toBeVisible();
    },
  },
  {
    name: "who is working",
    link: "?view=assignment&ready=red-cards",
    drawn: ".sign-in input",
    keeps: "ready=red-cards",
    sharedFrom: "?view=teach&ready=red-cards",
    async use(scope) {
      await button(scope, "Start").click();
      await expect(scope.getByRole("alert")).toHaveText("Type your name first.");
    },
  },
  {
    name: "a student's assignment",
    link: "?view=assignment&ready=first-week",
    asksName: true,
    drawn: ".doing .stops",
    keeps: "ready=first-week",
    sharedFrom: "?view=teach&ready=first-week",
    use: expectComputerReplies,
  },
  {
    name: "a guess at the table",
    link: "?view=cards&p=2&g=2&n=10&m=2&seed=7",
    drawn: ".deal .piles",
    keeps: "guess=2",
    async use(scope) {
      await button(scope, "Change the game").click();
      await scope.getByRole("button", { name: /^Player 2/ }).click();
      await button(scope, "Play to the end").click();
      await expect(scope.getByText(/You guessed/)).toBeVisible();
    },
  },
  {
    name: "cards",
    link: "?view=cards&seed=1",
    drawn: ".deal .piles",
    keeps: "deals=1000",
    async use(scope) {
      await button(scope, "Deal 1,000").click();
      await expect(scope.getByText("1,000 games dealt")).toBeVisible();
    },
  },
  {
    name: "a worksheet",
    link: "?view=worksheet&ready=red-cards",
    drawn: ".to-write-on",
    keeps: "ready=red-cards",
    use: (scope) => expect(scope.getByRole("group", { name: "Row 7" })).toBeVisible(),
  },
  {
    name: "a worksheet's key",
    link: "?view=key&ready=first-week",
    drawn: ".right-answer",
    keeps: "view=key",
    use: (scope) => expect(scope.getByText("Answer: Breaker", { exact: true })).toBeVisible(),
  },
];

export function viewsNamed(...names) {
  const views = VIEWS.filter(({ name }) => names.includes(name));
  expect(views).toHaveLength(names.length);
  return views;
}

/** Runs a check on each view in turn, in the page that is open. */
export async function inEachView(scope, check, moreParameters = "") {
  for (const view of VIEWS) {
    await test.step(view.name, async () => {
      await travelTo(scope, view.link + moreParameters);
      if (view.asksName) await signIn(scope);
      await expect(scope.locator(view.drawn).first()).toBeAttached();
      await check(view);
    });
  }
}
