// The layout on a phone. random-walk.spec.js checks it after actions too.
import { assignmentLink } from "./assignment-link.js";
import { button, expect, expectNoSidewaysScroll, expectParameter, pushLink, signIn, test, travelTo, untilComplete } from "./support.js";
import { START_OF_TRAVELS, inEachView } from "./views.js";
import { layoutCheck } from "./walk.js";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

const hiddenWidth = (part) => part.evaluate((part) => part.scrollWidth - part.clientWidth);

/** Runs in the page, and gives the words of headings and controls that lie on more than one line. */
function brokenWords() {
  const broken = [];
  const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const words = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  for (let text; (text = texts.nextNode()); ) {
    if (!text.parentElement.closest("h2, a, button, label, summary, th") || !text.parentElement.checkVisibility()) continue;
    for (const { segment, index } of words.segment(text.data)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + segment.length);
      if (range.getClientRects().length > 1 && segment.trim()) broken.push(segment);
    }
  }
  return broken;
}

test("in an embed, every view fits, and has whole targets that nothing covers", async ({ page, open }) => {
  await open(`${START_OF_TRAVELS}&embed=1`);
  const check = await page.evaluateHandle(layoutCheck);
  const lookAtEachScreen = async ({ look }) => {
    for (let top = 0; top < document.body.offsetHeight; top += innerHeight) {
      scrollTo(0, top);
      await look();
    }
  };
  await inEachView(page, () => check.evaluate(lookAtEachScreen), "&embed=1");
  await expect(page.getByRole("link", { name: "Open in full" })).toBeVisible();
  expect(await check.evaluate(({ faults }) => faults)).toEqual({});
});

test("Apply stays inside its field, so the field below takes the next tap", async ({ page, open }) => {
  await open("?view=triangle&s=3-3-4");
  const [first, second] = [1, 2].map((player) => page.locator(".field", { hasText: `s${player}` }));
  const before = await Promise.all([first.boundingBox(), second.boundingBox()]);
  await first.getByRole("textbox").fill("1");
  expect(await Promise.all([first.boundingBox(), second.boundingBox()])).toEqual(before);
  const { x, y, width, height } = await first.getByText("Apply").boundingBox();
  expect({ x, y, height }).toEqual({ x: before[0].x, y: before[0].y, height: before[0].height });
  expect(width).toBeLessThan(before[0].width - 39);
  await second.getByRole("textbox").tap();
  await expectParameter(page, "s", "1-3-4");
  await expect(second.getByRole("textbox")).toBeFocused();
  await second.getByRole("textbox").fill("2");
  await second.getByText("Apply").tap();
  await expectParameter(page, "s", "1-2-4");
});

test('fields and tables show all that they hold, and "Players differ" interrupts no sentence', async ({ page, open }) => {
  await open(START_OF_TRAVELS);
  await travelTo(page, "?view=triangle&p=3&order=1-2-3-3-2-1-1-2-3-3-2-1-1-2-3-3-2-1");
  await expect(page.locator("input.list")).toHaveValue(/^.{35}$/);
  expect(await hiddenWidth(page.locator("input.list"))).toBe(0);

  await travelTo(page, "?view=learn&lesson=red-cards&step=5");
  await page.getByLabel("Your answer").fill("12345678");
  expect(await hiddenWidth(page.getByLabel("Your answer"))).toBe(0);

  await travelTo(page, "?view=teach");
  await button(page, "Add an exercise").tap();
  await page.getByLabel("Kind").selectOption("Give the chance");
  const checkbox = await page.getByText("Players differ").boundingBox();
  const nextField = await page.locator(".card-rules .field").nth(1).boundingBox();
  expect(nextField.y).toBeGreaterThanOrEqual(checkbox.y + checkbox.height);

  await travelTo(page, "?view=cases&lang=es");
  expect(await hiddenWidth(page.locator(".least .scroller", { hasText: "Bloqueador" }))).toBe(0);
});

test("an unbroken title, prompt or name does not widen the page", async ({ page, open }) => {
  const word = "W".repeat(60);
  const linkTo = (view) => assignmentLink(view, [["beat", "n=9&k=3", word]], { title: word });
  await open(START_OF_TRAVELS);
  for (const view of ["teach", "worksheet", "marks", "assignment"]) {
    await travelTo(page, linkTo(view));
    await expect(page.locator("#app main")).toContainText(word);
    await expectNoSidewaysScroll(page);
  }
  await signIn(page, word);
  await expectNoSidewaysScroll(page);
  await button(page, "Hand in").tap();
  await expect(page.getByLabel("Your hand-in")).toHaveValue(new RegExp(`from ${word}`));
  await button(page, "Forget my work").tap();
  await expectNoSidewaysScroll(page);
  await open(linkTo("assignment"));
  await expect(button(page, `Continue as ${word}`)).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test("at 320 px the tabs make one row, and no heading or control breaks inside a word", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(`${START_OF_TRAVELS}&lang=es`);
  expect((await page.locator(".site-header nav").last().boundingBox()).height).toBeLessThan(50);
  await inEachView(page, async () => expect(await page.evaluate(brokenWords)).toEqual([]), "&lang=es");
  await travelTo(page, "?view=learn&lang=ja");
  const heading = page.getByRole("heading", { name: "レッスン", exact: true });
  expect((await heading.boundingBox()).height).toBeLessThan(50);
});

test("the grids of Who wins stay put as their results come", async ({ page, open }) => {
  await open(START_OF_TRAVELS);
  const places = await page.evaluateHandle(() => {
    const places = { true: new Set(), false: new Set() };
    new MutationObserver(() => {
      const grids = document.querySelector(".cases");
      const card = grids?.closest(".card");
      if (card) places[card.ariaBusy].add(grids.offsetTop - card.offsetTop);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return places;
  });
  await page.evaluate(pushLink, "?view=cases");
  await expect(page.locator(".case.creator").first()).toBeAttached();
  await untilComplete(page);
  const [loading, loaded] = await places.evaluate((places) => [[...places.true], [...places.false]]);
  expect(loaded).toHaveLength(1);
  expect(loading).toEqual(loaded);
});
