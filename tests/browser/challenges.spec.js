import { button, expect, expectParameter, goTo, number, status, test, unfold } from "./support.js";

test.use({ viewport: { width: 390, height: 760 }, reducedMotion: "reduce" });

/** With the hint "Winning moves" on, takes a number that is marked as winning at each turn. */
async function winByTheHints(page) {
  for (;;) {
    const winning = page.locator(".number.good:not([aria-disabled])").first();
    const won = page.getByText("You win!");
    const thinkOn = button(page, "Keep thinking");
    await expect(winning.or(won).or(thinkOn).first()).toBeVisible({ timeout: 0 });
    if (await won.count()) return;
    await winning.or(thinkOn).first().click();
  }
}

async function turnOnHints(page) {
  await unfold(page, "Hints");
  await button(page, "Winning moves").click();
}

test("from the bare link, each win leads to the next challenge, and the ticks stay on the device", async ({ page, open }) => {
  await open("");
  // These have a line and a circle, and either side. The Rust tests play all the others.
  const played = 4;
  for (let place = 1; place <= played; place++) {
    if (place > 1) await page.getByRole("link", { name: /^Next:/ }).click();
    if (place > 1) await expect(page.getByRole("heading", { level: 2, name: `Challenge ${place}:` })).toBeVisible();
    await turnOnHints(page);
    await winByTheHints(page);
  }
  await open("?view=challenges");
  await expect(page.getByRole("img", { name: "Done" })).toHaveCount(played);
  await expect(page.getByText(`${played} of 24 done`)).toBeVisible();
});

test("none is locked behind another, and a game in one outlasts a visit to Play and a reload", async ({ page, open }) => {
  await open("?view=challenges");
  await page.getByRole("link", { name: /^Four in thirteen/ }).press("Enter");
  await number(page, 7).click();
  await expect(status(page)).toContainText("The computer took");
  await goTo(page, "Play");
  await expect(number(page, 7, "free")).toBeVisible();
  await goTo(page, "Challenges");
  await page.reload();
  await expect(number(page, 7, "Creator")).toBeVisible();
  await expectParameter(page, "challenge", "four-in-thirteen");
});

test("Dare a friend gives the challenge from its start", { tag: "@quick" }, async ({ page, open }) => {
  await open("?challenge=three-in-five&moves=3-2-5-4&hints=threats");
  await number(page, 1).click();
  await button(page, "Dare a friend").click();
  await expect(page.getByLabel("Link to this challenge")).toHaveValue(/\?view=challenges&challenge=three-in-five$/);
});

test("a locked challenge gives no idea, reason or way out", async ({ page, open }) => {
  await open("?challenge=three-in-five&lock=1&moves=3-2");
  await expect(page.getByText("Your task")).toBeVisible();
  await expect(page.getByText("Idea:")).toHaveCount(0);
  await number(page, 5).click();
  await expect(status(page)).toContainText("The computer took");
  await page.getByRole("button", { name: /^[14], free/ }).click();
  await expect(status(page)).toContainText("You win!");
  await expect(page.getByRole("link").or(page.getByText(/double threat|Dare|Review/))).toHaveCount(0);
});

test("on a short phone nothing covers a key of the circle, and a win brings the way on into view", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await open("?challenge=round-a-circle&moves=4-1-6-2");
  const isOnTop = (key) => {
    key.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = key.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === key;
  };
  expect(await number(page, 5).evaluate(isOnTop)).toBe(true);
  await button(page, "Previous move").click();
  await expect(status(page)).toContainText("Looking back: move 3 of 4");
  await button(page, "Next move").click();
  await number(page, 5).click();
  await expect(page.getByRole("link", { name: "All challenges" })).toBeInViewport({ ratio: 1 });
});

test("How to play opens in sight, even under a circle", async ({ page, open }) => {
  await open("?challenge=race-round-seven");
  await unfold(page, "How to play");
  await expect(page.getByRole("group", { name: "How to play" })).toBeInViewport({ ratio: 0.9 });
});
