// Whatever a tap causes comes into view, clear of the bottom bar, on a phone and in a low frame.
import { button, expect, number, pick, status, test, travelTo, untilComplete } from "./support.js";

const LAST_STEPS = ["red-cards&step=5", "two-in-a-turn&step=6"];

/** Scrolls until a control is only just in view, as a person does, and taps it there. */
async function tapAtTheBottom(control) {
  await control.evaluate((control) => control.scrollIntoView({ block: "end" }));
  await control.click();
}

async function expectInSight(reply) {
  const isClear = (reply) => {
    const bar = parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom) || 0;
    const { top, bottom } = reply.getBoundingClientRect();
    return top > -1 && bottom < innerHeight - bar + 1;
  };
  await expect.poll(() => reply.evaluate(isClear)).toBe(true);
}

for (const [where, height, more] of [["on a phone", 720, ""], ["in a frame of 500 px", 500, "&embed=1"]]) {
  test(`${where}, a hint, a verdict, a reason and a checked proof come into view`, async ({ page, open }) => {
    await page.setViewportSize({ width: 390, height });
    await open(`?view=learn${more}`);
    for (const step of LAST_STEPS) {
      await travelTo(page, `?view=learn&lesson=${step}${more}`);
      await tapAtTheBottom(button(page, "Hint"));
      await expectInSight(page.getByText(/^Hint: /));
      await page.getByLabel("Your answer").fill("1");
      await tapAtTheBottom(button(page, "Check"));
      await expect(status(page)).toContainText("Not this time");
      await expectInSight(status(page));
    }
    await travelTo(page, `?view=learn&puzzle=1&n=13&k=4&moves=7-5-10-4-9-8${more}`);
    await tapAtTheBottom(number(page, 11));
    await expect(status(page)).toContainText("Right.");
    await expectInSight(status(page));

    await travelTo(page, `?view=cases&k=3&n=3-6&board=line&strategy=5-3-line-creator${more}`);
    await tapAtTheBottom(button(page, "Check the proof"));
    await expectInSight(page.getByText("Proved:"));
  });
}

test("Why?, after Review, comes into view, says that it follows another line, and outlasts a reload", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open("?n=13&k=4&moves=7-5-1-9-2-4-3-12");
  await button(page, "Review").click();
  await expect(button(page, "Retry from there")).toBeVisible();
  await tapAtTheBottom(button(page, "Why?"));
  const reason = page.getByText("Breaker answers with 10");
  await expect(reason).toContainText("Breaker took 9 in place of 10");
  await expectInSight(reason);
  await expect(number(page, 10)).toHaveClass(/by-breaker/);

  await page.reload();
  await expect(reason).toBeVisible();
  await expect(button(page, "Review")).toHaveAttribute("aria-expanded", "true");
});

test("a step that asks for one number replies to any other", async ({ page, open }) => {
  await open("?view=learn&lesson=strategy-1&step=3");
  await pick(page, 7);
  await expect(page.getByText("You tapped 7. This step is about 6")).toBeVisible();
  await pick(page, 6);
  await untilComplete(page);
  await expect(page.getByText("Step 4 of")).toBeVisible();
});
