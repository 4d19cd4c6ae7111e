import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DIST, siteHandler } from "../../scripts/lib/static-server.mjs";
import { REQUEST_ABORTED, button, expect, expectComputerReplies, expectParameter, goTo, number, owned, parameter, pick, requestRefused, status, test, unfold, workerOf } from "./support.js";

test.use({ downloadsTheRest: true });

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page, site }) => {
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText("needs JavaScript");
  });
});

for (const [fault, response, words] of [
  ["missing", { status: 404 }, /The server has no main-page-\w+\.wasm/],
  ["replaced by a login page", { body: "<html>" }, /could not start/],
]) {
  test(`a wasm file that is ${fault} is reported, and the game stays in the link`, async ({ page, site, errors }) => {
    await page.route(/page-\w+\.wasm/, (route) => route.fulfill(response));
    await page.goto(`${site}?moves=5-4`);
    await expect(page.getByRole("alert")).toContainText(words);
    await page.unrouteAll();
    await button(page, "Reload").click();
    await expect(number(page, 4, "Breaker")).toBeVisible();
    if (response.status) errors.allow(requestRefused(response.status));
  });
}

test("a missing script ends the loading message with advice", async ({ page, site, errors }) => {
  await page.route(/site-\w+\.js/, (route) => route.abort());
  await page.goto(site);
  // An animation holds the advice back for some seconds.
  await page.locator("#stalled").evaluate((advice) => advice.getAnimations().forEach((animation) => animation.finish()));
  await expect(page.getByText("a file did not load")).toBeVisible();
  errors.allow(REQUEST_ABORTED);
});

test("a wrongly typed wasm file still runs", async ({ page, serve }) => {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "text/plain" };
  await page.goto(await serve(siteHandler({ types })));
  await expectComputerReplies(page);
});

test("a saved copy of the site points to the single file", async ({ page }) => {
  await page.goto(pathToFileURL(`${DIST}/index.html`).href);
  await expect(page.getByRole("alert")).toContainText("Open turnwise.html");
});

test("a worker that cannot start is reported, and can be tried again", async ({ page, open }) => {
  await page.route(/worker-\w+\.wasm/, (route) => route.fulfill({ body: "broken" }));
  await open("?moves=5");
  await expect(page.getByRole("alert")).toContainText("The computer cannot work");
  await expect(status(page)).not.toContainText("thinking");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(owned(page, "Breaker")).toHaveCount(1);
});

for (const fault of ["throws", "dies in silence"]) {
  test(`a worker that ${fault} in mid-search is replaced`, async ({ page, open }) => {
    await open("?n=60&k=6");
    await expectComputerReplies(page);
    const failing = workerOf(page, "fast");
    // It takes the next job, and fails before its first turn ends.
    await failing.evaluate((throws) => {
      self.addEventListener("message", () => {
        if (throws) throw new Error("out of memory");
        self.close();
      });
    }, fault === "throws");
    await pick(page, 60);
    await expect(owned(page, "Breaker")).toHaveCount(2);
    await expect.poll(() => page.workers().includes(failing)).toBe(false);
  });
}

test("a panic says what happened, and the game stays in the link", async ({ page, open, errors }) => {
  await open("?breaker=human");
  await page.evaluate(() => {
    Node.prototype.insertBefore = () => {
      throw new Error("a broken browser");
    };
  });
  await pick(page, 5);
  await expect(page.getByRole("alert")).toContainText("Turnwise stopped");
  await button(page, "Reload").click();
  await expect(number(page, 5, "Creator")).toBeVisible();
  // The page logs what went wrong, and then stops itself.
  errors.allow(/^failed to append child Error: a broken browser/);
  errors.allow(/^RuntimeError: unreachable/);
});

test("rapid clicks and changed settings never put a stale move on the board", async ({ page, open }) => {
  await open("?n=60&k=6");
  await page.locator(".number").evaluateAll((numbers) => numbers.slice(20, 30).forEach((element) => element.click()));
  await expect(owned(page, "Creator")).toHaveText(["21"]);
  await unfold(page, "Change the game");
  await page.getByLabel("Shape").selectOption("circle");
  await expect(owned(page, "free")).toHaveCount(60);
  // The old search began first, so its answer would have come by the time that this one has.
  await pick(page, 60);
  await expect(status(page)).toContainText("The computer took");
  await expect(owned(page, "Creator")).toHaveText(["60"]);
  await expect(owned(page, "Breaker")).toHaveCount(1);
});

test("a browser that limits history updates, as Safari does, still ends with the right link", async ({ page, open }) => {
  await page.addInitScript(() => {
    const replaceState = history.replaceState.bind(history);
    Object.assign(window, { updates: 0, refuse: false });
    history.replaceState = (...values) => {
      window.updates++;
      if (window.refuse) throw new DOMException("Too many", "SecurityError");
      replaceState(...values);
    };
  });
  await open("?rows=300&n=1&m=1");
  await page.getByRole("grid").evaluate(async (grid) => {
    for (let presses = 0; presses < 199; presses++) {
      grid.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expectParameter(page, "n", "200");
  // A burst of 20, and then one each 400 ms, is under Safari's 100 in 30 s.
  const [updates, elapsed] = await page.evaluate("refuse = true, [updates, performance.now()]");
  expect(updates).toBeLessThanOrEqual(20 + elapsed / 400);
  await page.getByRole("grid").press("ArrowDown");
  await expect(page.getByText("201 cards")).toBeVisible();
  expect(parameter(page, "n")).toBe("200");
  await page.evaluate("refuse = false");
  await expectParameter(page, "n", "201");
});

for (const method of ["replace", "insert and remove"]) {
  test(`play goes on while a translator swaps text nodes by ${method}`, async ({ page, open }) => {
    const translate = () =>
      page.evaluate((replace) => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) if (!walker.currentNode.parentElement.closest("font, [translate=no], select")) texts.push(walker.currentNode);
        for (const text of texts) {
          const font = Object.assign(document.createElement("font"), { textContent: text.data });
          text[replace ? "replaceWith" : "before"](font);
          text.remove();
        }
      }, method === "replace");
    await open("?n=5&breaker=human&hints=threats");
    for (const value of [3, 2, 5, 4, 1]) {
      await translate();
      await pick(page, value);
    }
    await expect(status(page)).toHaveText("Creator wins with 1, 3, 5 1, 3 and 5 go up by 2. Creator took 1.");
    await translate();
    await goTo(page, "Triangles");
    await expect(page.getByRole("grid")).toBeVisible();
  });
}

test("every file that the page loads is named by its content, so two builds never mix", () => {
  const foundByTheBrowser = ["index.html", "turnwise.html", "service-worker.js", "manifest.json"];
  const files = readdirSync(DIST).filter((name) => !foundByTheBrowser.includes(name) && !/^guide-.*\.html$/.test(name));
  expect(files.length).toBeGreaterThan(4);
  for (const name of files) expect(name).toContain(createHash("sha256").update(readFileSync(`${DIST}/${name}`)).digest("hex").slice(0, 12));
});

test("serving with --lan prints an address for phones, and serves on loopback too", async ({ page }) => {
  const server = spawn("node", ["scripts/lib/serve.mjs", "--lan"], { env: { ...process.env, PORT: "0" } });
  try {
    const output = String(await once(server.stdout, "data"));
    expect(output).toMatch(/^Phones /m);
    await page.goto(output.match(/http:\/\/127\.0\.0\.1:\d+\//)[0]);
    await expectComputerReplies(page);
  } finally {
    server.kill();
  }
});
