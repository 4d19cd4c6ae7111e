// Fails when too many bytes must arrive before something is ready. Each case is opened in Chromium with an empty
// cache, and every file that the page asks for is counted. The page's clock stands still, so it never becomes idle.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";
import { DIST, listen, siteHandler } from "./static-server.mjs";

/** Longer than the computer's shortest turn, and shorter than the wait for idleness. */
const TURN_MS = 500;

const shown = (page, role, name) => page.getByRole(role, { name }).first().waitFor();

async function takeFive(page) {
  await page.getByRole("button", { name: /^5, free/ }).click();
  await shown(page, "button", /^5, Creator/);
}

const GATES = [
  {
    what: "The bare link's board",
    limitKb: 60,
    link: "",
    withheld: /\.(wasm|ftl)$/,
    reach: (page) => shown(page, "button", /^5$/),
  },
  { what: "Any other board", limitKb: 620, link: "?n=13&k=4&breaker=human", reach: takeFive },
  {
    what: "A lesson's text and board",
    limitKb: 630,
    link: "?view=learn&lesson=rules&step=2",
    async reach(page) {
      await page.getByText("Two players take turns").waitFor();
      await page.locator(".number").first().waitFor();
    },
  },
  { what: "The default triangle", limitKb: 800, link: "?view=triangle", reach: (page) => shown(page, "gridcell", /^n=7, m=3: \d/) },
  {
    what: "The computer's first reply",
    limitKb: 780,
    link: "",
    async reach(page) {
      await takeFive(page);
      await page.clock.runFor(TURN_MS);
      await shown(page, "button", /^\d+, Breaker/);
    },
  },
];

/** The names of the files that were asked for on the way. Those that match `withheld` are never sent. */
async function filesNeeded(browser, { link, reach, withheld }) {
  const files = [];
  const site = siteHandler();
  const { server, origin } = await listen((request, response) => {
    if (withheld?.test(request.url)) return;
    files.push(request.url.split("?")[0].slice(1) || "index.html");
    return site(request, response);
  });
  const page = await browser.newPage();
  try {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.goto(`${origin}/${link}`);
    await reach(page);
    return files;
  } finally {
    await page.close();
    server.close().closeAllConnections();
  }
}

const gzippedKb = (file) => gzipSync(readFileSync(join(DIST, file))).length / 1000;

const browser = await chromium.launch(launchOptions);
try {
  for (const gate of GATES) {
    const files = await filesNeeded(browser, gate);
    const total = files.reduce((sum, file) => sum + gzippedKb(file), 0);
    console.log(`${gate.what} needs ${total.toFixed(1)} KB gzipped; the limit is ${gate.limitKb} KB.`);
    if (total > gate.limitKb) {
      for (const file of files) console.log(`  ${gzippedKb(file).toFixed(1).padStart(6)} ${file}`);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
}
