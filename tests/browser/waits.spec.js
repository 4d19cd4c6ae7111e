// Every wait says what it is for, and ends in a result or a message.
import { REQUEST_ABORTED, button, expect, hold, owned, pick, status, test } from "./support.js";

test.use({ downloadsTheRest: true });

const WORKER = /worker-\w+\.wasm/;
const DOWN = "cannot work just now";

test("while the worker is on its way, the computer is loading and not thinking", async ({ page, arrive }) => {
  const release = await hold(page, WORKER);
  await arrive("?moves=5");
  await expect(status(page)).toContainText("The computer is loading");
  release();
  await expect(owned(page, "Breaker")).toHaveCount(1);
});

test("a cell's clock starts with its search, and not with the download", async ({ page, arrive }) => {
  await page.clock.install();
  const release = await hold(page, WORKER);
  await arrive("?view=cases&k=3&n=3-6&board=line&first=creator&blank=1&seconds=10");
  await button(page, "Run the experiment").click();
  await expect(page.getByText("Getting the computer ready")).toBeVisible();
  await page.clock.fastForward(12_000);
  release();
  await expect(page.locator(".case")).toHaveText(["B", "B", "C", "C"]);
});

for (const [name, link, ask] of [
  ["Why?", "?moves=5-4&breaker=human", (page) => button(page, "Why?").click()],
  ["Review", "?n=5&moves=3-2-4-5", (page) => button(page, "Review").click()],
  ["Who wins", "?hints=values"],
  ["a strategy", "?view=cases&blank=1&strategy=5-3-line-creator"],
  ["an experiment", "?view=cases&blank=1", (page) => button(page, "Run the experiment").click()],
  ["a puzzle", "?view=learn&puzzle=1"],
  ["many deals", "?view=cards&deals=10"],
  ["a triangle", "?view=triangle&lock=1"],
  ["an entry", "?view=triangle&show=gasket&n=3&m=2"],
]) {
  test(`${name} says so when the worker is down, and goes on when it is back`, async ({ page, arrive, errors }) => {
    await page.route(WORKER, (route) => route.abort());
    await arrive(link);
    await ask?.(page);
    await expect(page.getByRole("alert")).toContainText("The computer cannot work");
    await expect(page.getByText(DOWN).first()).toBeVisible();
    await expect(page.getByText(/Working it out|Looking back|Loading/)).toHaveCount(0);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.getByText(/cannot work|Loading|Working it out/)).toHaveCount(0);
    errors.allow(REQUEST_ABORTED);
  });
}

test("a book that does not load is tried again, then named, and fetched at the next move", async ({ page, open, errors }) => {
  let failures = 0;
  await page.route(/book-\w+\.txt/, (route) => route.abort().then(() => failures++));
  await open("?n=20&k=5&moves=10");
  await expect(page.getByRole("alert")).toContainText("list of opening moves did not load");
  await expect(owned(page, "Breaker")).toHaveCount(1);
  // The idle site may have tried as well.
  expect(failures).toBeGreaterThanOrEqual(3);
  await page.unrouteAll();
  await pick(page, 1);
  await expect(owned(page, "Breaker")).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
  errors.allow(REQUEST_ABORTED);
});
