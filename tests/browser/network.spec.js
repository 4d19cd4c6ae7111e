// Downloads that are slow, silent or broken. The page's clock is moved by hand, so no test waits.
import { readFile } from "node:fs/promises";
import { DIST, siteHandler } from "../../scripts/lib/static-server.mjs";
import { button, expect, number, openTeachersOptions, owned, test as base } from "./support.js";

const PIECES = 8;
const NEARLY_TOO_LONG_MS = 19_000;

/** Runs in the page: notes which downloads are under way, and the bytes that its scripts have read from each. */
function watchDownloads() {
  window.underWay = new Set();
  window.bytesRead = {};
  const { fetch } = window;
  window.fetch = async (file, options) => {
    window.underWay.add(file);
    const response = await fetch(file, options);
    window.bytesRead[file] = 0;
    const counter = new TransformStream({
      transform(chunk, onward) {
        onward.enqueue(chunk);
        // In a later task, by when the reader has had the chunk.
        const later = new MessageChannel();
        later.port1.onmessage = () => (window.bytesRead[file] += chunk.length);
        later.port2.postMessage(null);
      },
      flush: () => window.underWay.delete(file),
    });
    return new Response(response.body.pipeThrough(counter), response);
  };
}

const test = base.extend({
  /** Opens a link on a server that holds back the file whose name begins so. Gives a function that waits for its request. */
  openHolding: async ({ page, serve }, use) => {
    await use(async (pattern, link) => {
      const site = siteHandler();
      const held = [];
      const origin = await serve((request, response) =>
        pattern.test(request.url) ? held.push({ file: request.url.slice(1), response }) : site(request, response),
      );
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
      await page.addInitScript(watchDownloads);
      await page.goto(`${origin}/${link}`, { waitUntil: "domcontentloaded" });
      return async () => {
        await expect.poll(() => held.length).toBeGreaterThan(0);
        const { file, response } = held.shift();
        const content = await readFile(`${DIST}/${file}`);
        let sent = 0;
        async function sendPiece() {
          const piece = content.subarray(sent, sent + Math.ceil(content.length / PIECES));
          sent += piece.length;
          response.write(piece);
          await expect.poll(() => page.evaluate((file) => window.bytesRead[file], file)).toBe(sent);
        }
        /** The other downloads end first, or the page would give them up too. */
        async function letTimePass(ms) {
          await expect.poll(() => page.evaluate(() => [...window.underWay])).toEqual([file]);
          await page.clock.fastForward(ms);
        }
        return { response, sendPiece, letTimePass };
      };
    });
  },
});

test.use({ downloadsTheRest: true });

async function trickle(page, { response, sendPiece, letTimePass }) {
  for (let piece = 0; piece < PIECES; piece++) {
    await sendPiece();
    await letTimePass(NEARLY_TOO_LONG_MS);
  }
  response.end();
  await page.clock.resume();
}

test("the page starts after a download that takes minutes", async ({ page, openHolding }) => {
  const request = await openHolding(/page-\w+\.wasm/, "?moves=5-4");
  await expect(page.getByText("The connection is slow")).toBeAttached();
  await trickle(page, await request());
  await expect(number(page, 4, "Breaker")).toBeVisible();
});

for (const [name, pattern] of [["its worker", /fast-worker-\w+\.wasm/], ["the book", /book-/]]) {
  test(`the computer moves after ${name} has taken minutes to arrive`, async ({ page, openHolding }) => {
    const failed = [];
    page.on("requestfailed", (request) => failed.push(request.url()));
    const request = await openHolding(pattern, "?n=31&k=5&first=breaker");
    await trickle(page, await request());
    await expect(owned(page, "Breaker")).toHaveCount(1);
    expect(failed).toEqual([]);
  });
}

test("while the program loads, the page shows its frame and how much has arrived", async ({ page, openHolding }) => {
  const request = await openHolding(/page-\w+\.wasm/, "?n=13");
  const { sendPiece } = await request();
  await expect(page.getByRole("banner")).toHaveText("Turnwise");
  for (const pieces of [1, 2]) {
    await sendPiece();
    await expect(page.getByRole("progressbar", { name: "Loading…" })).toBeVisible();
    expect(await page.getByRole("progressbar").evaluate((bar) => bar.position)).toBeCloseTo(pieces / PIECES);
  }
});

test("the single file downloads, however slowly", async ({ page, openHolding }) => {
  const request = await openHolding(/turnwise\.html/, "");
  await openTeachersOptions(page);
  await button(page, "Download the plain app").click();
  const [download] = await Promise.all([page.waitForEvent("download"), trickle(page, await request())]);
  expect(download.suggestedFilename()).toBe("turnwise.html");
});

for (const [fault, happen, words, browserError] of [
  ["never answers", ({ letTimePass }) => letTimePass(21_000), /Nothing of main-page-\w+\.wasm arrived for 20 seconds/],
  ["falls silent", ({ sendPiece, letTimePass }) => sendPiece().then(() => letTimePass(21_000)), /arrived for 20 seconds/],
  ["hangs up", ({ response, sendPiece }) => sendPiece().then(() => response.destroy()), /The connection broke while main-page-/, /ERR_INCOMPLETE_CHUNKED_ENCODING/],
  ["is overloaded", ({ response }) => response.writeHead(503).end(), /would not send main-page-\w+\.wasm \(error 503\)/, /status of 503/],
  ["sends a login page", ({ response }) => response.end("<html>"), /may want you to log in/],
]) {
  test(`a server that ${fault} is named as the cause`, async ({ page, openHolding, errors }) => {
    const request = await openHolding(/page-\w+\.wasm/, "");
    await happen(await request());
    await expect(page.getByRole("alert")).toContainText(words);
    if (browserError) errors.allow(browserError);
  });
}
