// The site with no network, through updates and broken downloads. A server that is "down" drops each connection.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { DIST, STRICT_POLICY, siteHandler } from "../../scripts/lib/static-server.mjs";
import { entry, expect, expectComputerReplies, goTo, requestRefused, test as base } from "./support.js";
import { START_OF_TRAVELS, inEachView } from "./views.js";

const builtFile = (pattern) => readdirSync(DIST).find((name) => pattern.test(name));

/** What a build changes when a lesson's first words do: that file, the script that names it, and the page. */
function nextVersion() {
  const files = {};
  const rewrite = (name, from, to) => {
    const content = readFileSync(`${DIST}/${name}`, "utf8").replace(from, to);
    const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
    const newName = name.replace(/[\da-f]{12}/, hash);
    Object.assign(files, { [name]: null, [newName]: content });
    return newName;
  };
  const [lesson, script] = [builtFile(/^lesson-red-cards\.en-/), builtFile(/^site-/)];
  rewrite("index.html", script, rewrite(script, lesson, rewrite(lesson, "Shuffle a deck", "Shuffle a pack")));
  return files;
}

const test = base.extend({
  /** Two copies of the site, one in a folder of the other. `changed` holds the outer one's other files, or null for none. */
  host: async ({ serve, errors }, use) => {
    // The page looks for a newer version, which a server that is down cannot give.
    errors.allow(/^Failed to load resource: net::ERR_EMPTY_RESPONSE$/);
    const headers = { "Content-Security-Policy": STRICT_POLICY };
    const [outer, inner] = ["/a/", "/a/b/"].map((prefix) => siteHandler({ prefix, headers }));
    const host = { state: "up", changed: {}, asked: [] };
    const origin = await serve((request, response) => {
      const name = request.url.split("?")[0].slice("/a/".length) || "index.html";
      host.asked.push(name);
      if (host.state === "down") return request.socket.destroy();
      if (host.state === "silent") return;
      if (name.startsWith("b/")) return inner(request, response);
      const content = host.changed[name];
      if (content === undefined) return outer(request, response);
      const type = name.endsWith(".html") ? "text/html; charset=utf-8" : "text/javascript";
      response.writeHead(content === null ? 404 : 200, { ...headers, "Content-Type": type, "Cache-Control": "no-store" }).end(content ?? "");
    });
    await use(Object.assign(host, { site: `${origin}/a/` }));
  },
});
test.use({ hasServiceWorkers: true, downloadsTheRest: true });

const cacheNames = (page) => page.evaluate(() => caches.keys());
const registrations = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const lesson = (page) => page.getByText(/Shuffle a (deck|pack)/);
const LESSON = "?view=learn&lesson=red-cards";

/** Opens an address, and waits until that version is the one that opens with no network. */
async function visit(page, address) {
  await page.goto(address);
  const isStored = async () => {
    const script = document.querySelector("script[src^=site-]").getAttribute("src");
    return (await (await caches.match("index.html"))?.text())?.includes(script) && navigator.serviceWorker.controller !== null;
  };
  await expect.poll(() => page.evaluate(isStored)).toBe(true);
}

const failureToStore = (page) => page.waitForEvent("console", (message) => message.text().includes("not stored"));

test("after one visit, every view opens and works with no network", async ({ page, host }) => {
  await visit(page, host.site);
  expect(host.asked).not.toContain("turnwise.html");
  host.state = "down";
  await page.goto(host.site);
  await expectComputerReplies(page);
  await goTo(page, "Triangles");
  await expect(entry(page, 7, 3)).toHaveAccessibleName(/16.*35/);
  await page.goto(`${host.site}index.html${START_OF_TRAVELS}`);
  await expect(page.locator("#app main")).toBeVisible();
  await inEachView(page, () => expect(page.getByText(/could not|cannot work|did not load/)).toHaveCount(0));
  host.state = "silent";
  await page.goto(host.site + LESSON);
  await expect(lesson(page)).toBeVisible();
});

test("only the language of the visit is stored", async ({ page, host }) => {
  await visit(page, `${host.site}?lang=ja`);
  expect(host.asked.filter((name) => /(^|\.)e[ns]-/.test(name))).toEqual([]);
  host.state = "down";
  await page.goto(`${host.site}${LESSON}&lang=ja`);
  await expect(page.getByText("2/3").first()).toBeVisible();
  await page.goto(`${host.site}?lang=ja`);
  await expect(page.getByRole("status")).toContainText("等間隔");
});

test("it can be put on a home screen, as an app that opens the link that was added", async ({ page, host, request }) => {
  await visit(page, host.site);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { name, display, start_url: start, icons } = JSON.parse(data);
  // With no start_url, a browser uses the page's own address.
  expect({ errors, name, display, start }).toEqual({ errors: [], name: "Turnwise", display: "standalone", start: undefined });
  const png = await (await request.get(host.site + icons[0].src)).body();
  expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(icons[0].sizes);
});

test("an update shows at once, while an open page keeps its version", async ({ page: old, context, host }) => {
  await visit(old, host.site);
  const [oldCache] = await cacheNames(old);
  host.changed = nextVersion();
  host.asked = [];
  const fresh = await context.newPage();
  await visit(fresh, host.site + LESSON);
  await expect(lesson(fresh)).toContainText("pack");
  expect(host.asked.filter((name) => name.endsWith(".wasm"))).toEqual([]);

  host.state = "down";
  const oldLesson = builtFile(/^lesson-red-cards\.en-/);
  expect(await old.evaluate(async (file) => (await fetch(file)).text(), oldLesson)).toContain("Shuffle a deck");
  await old.goto(host.site + LESSON);
  await expect(lesson(old)).toContainText("pack");

  host.state = "up";
  await fresh.reload();
  await expect.poll(() => cacheNames(fresh)).not.toContain(oldCache);
});

test("an update that arrives broken leaves the last version whole, and is mended later", async ({ page, host }) => {
  await visit(page, host.site);
  const update = nextVersion();
  const newLesson = Object.keys(update).find((name) => name.startsWith("lesson-") && update[name]);
  host.changed = { ...update, [newLesson]: update[newLesson].slice(0, 100) };
  await Promise.all([failureToStore(page), page.goto(host.site)]);
  host.state = "down";
  await page.goto(host.site + LESSON);
  await expect(lesson(page)).toContainText("deck");

  Object.assign(host, { state: "up", changed: update });
  await visit(page, host.site);
  host.state = "down";
  await page.goto(host.site + LESSON);
  await expect(lesson(page)).toContainText("pack");
});

test("a host turns one copy off by deleting a file, and the other copy is left alone", async ({ page, host, errors }) => {
  errors.allow(requestRefused(404));
  await visit(page, host.site);
  await visit(page, `${host.site}b/`);
  expect(await registrations(page)).toBe(2);
  host.changed = { "service-worker.js": null };
  await page.goto(host.site);
  await expect.poll(async () => [await registrations(page), (await cacheNames(page)).length]).toEqual([1, 1]);
  host.state = "down";
  await page.goto(`${host.site}b/${LESSON}`);
  await expect(lesson(page)).toBeVisible();
  await expect(page.goto(host.site)).rejects.toThrow(/net::ERR/);
});

test("an embed installs nothing", async ({ page, host }) => {
  await page.clock.install();
  await page.goto(`${host.site}?embed=1`);
  await expectComputerReplies(page);
  await page.clock.runFor(60_000);
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
  expect([await registrations(page), await cacheNames(page)]).toEqual([0, []]);
  expect(host.asked).not.toContain("service-worker.js");
});

test("where a service worker is refused, the page works and stores nothing", async ({ page, host }) => {
  await page.addInitScript(() => (ServiceWorkerContainer.prototype.register = () => Promise.reject(new DOMException("", "SecurityError"))));
  await Promise.all([failureToStore(page), page.goto(host.site)]);
  await expectComputerReplies(page);
  expect(await cacheNames(page)).toEqual([]);
});
