// Retakes, from dist/, the manual's pictures, the one that chat programs show beside a link, and the home-screen icon.
// Name some of the manual's pictures to take only those: `node scripts/lib/take-pictures.mjs play why`.
import { readFileSync, writeFileSync } from "node:fs";
import upng from "@pdf-lib/upng";
import { chromium } from "@playwright/test";
import { PNG } from "pngjs";
import { launchOptions } from "./chromium.mjs";
import { listen, siteHandler } from "./static-server.mjs";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const untilShown = (page, text) => page.getByText(text).first().waitFor();

/**
 * Each picture opens its `link`, and `prepare` then does what the manual describes. It shows the element `part`, or
 * else the top of the page down to `height`.
 */
const MANUAL = {
  play: { link: "", height: 750 },
  lesson: { link: "?view=learn&lesson=strategy-1", part: "#app main" },
  why: {
    link: "?n=9&k=3&moves=5-4&hints=threats",
    part: "#app .card >> nth=0",
    async prepare(page) {
      await press(page, "Why?");
      await untilShown(page, "double threat");
    },
  },
  triangle: { link: "?view=triangle&rows=8&n=7&m=3", height: 870 },
  teach: { link: "?view=teach&ready=two-ways-to-win", part: "#app main", prepare: (page) => untilShown(page, "Link for teachers") },
  exercise: {
    link: "?view=assignment&ready=two-ways-to-win",
    part: "#app main",
    async prepare(page) {
      await page.getByRole("textbox").fill("Sample Student");
      await page.keyboard.press("Enter");
      await page.getByRole("button", { name: "Exercise 3, " }).click();
      await page.getByRole("button", { name: /^\d+, Creator/ }).first().waitFor();
    },
  },
  marks: {
    link: "?view=marks&ready=first-week",
    height: 1300,
    async prepare(page) {
      await page.getByLabel("Choose files").setInputFiles(["tests/data/moodle/submissions.zip", "tests/data/moodle/worksheet.csv"]);
      await untilShown(page, "Download the list with marks");
    },
  },
  cases: { link: "?view=cases", height: 980, prepare: (page) => page.locator(".leasts").waitFor() },
  proof: {
    link: "?view=cases&k=4&board=line&strategy=13-4-line-creator",
    part: ".card:has-text('Proved:') >> nth=-1",
    async prepare(page) {
      await press(page, "Check the proof");
      await untilShown(page, "Proved:");
    },
  },
  figure: {
    link: "?n=13&k=4&moves=7-6-10&breaker=human",
    height: 800,
    async prepare(page) {
      await press(page, "Share");
      await page.locator("summary", { hasText: "Save as a picture" }).click();
      await press(page, "TikZ");
      await page.getByLabel("Exported text").waitFor();
    },
  },
};

const { server, origin } = await listen(siteHandler());
const browser = await chromium.launch(launchOptions);

/** A student's numbers are drawn at random, and a picture should change only when the page does. */
function fixRandomness() {
  Math.random = () => 0.5;
  crypto.getRandomValues = (array) => array.fill(7);
}

async function open(link, screen) {
  const page = await browser.newPage({ ...screen, reducedMotion: "reduce", permissions: ["clipboard-write"] });
  await page.addInitScript(fixRandomness);
  await page.goto(`${origin}/${link}`);
  await page.locator("#app main").waitFor();
  await page.waitForFunction("document.fonts.size > 0");
  return page;
}

/** A palette of 256 colours makes the file much smaller, and looks the same. */
function withFewColours(png) {
  const { data, width, height } = PNG.sync.read(png);
  return Buffer.from(upng.default.encode([new Uint8Array(data).buffer], width, height, 256));
}

async function takeForManual(name) {
  const { link, prepare, part, height = 800 } = MANUAL[name];
  const page = await open(link, { viewport: { width: 1150, height } });
  await prepare?.(page);
  await page.locator("[aria-busy=true], .late").first().waitFor({ state: "detached" });
  await page.mouse.move(0, 0);
  // Share warns that nobody else can open this script's own address.
  const style = ".footer, dialog .warning { display: none !important }";
  writeFileSync(`docs/pictures/${name}.png`, withFewColours(await (part ? page.locator(part) : page).screenshot({ style })));
  await page.close();
}

async function takeForSite() {
  const preview = await open("", { viewport: { width: 800, height: 420 }, deviceScaleFactor: 1.5 });
  await preview.screenshot({
    path: "web/pictures/preview.png",
    style: "nav, .language, .button, .footer, .table-foot { display: none !important } .card { padding-block: 28px 48px }",
  });

  // The margin lets a phone cut the icon to a circle.
  const icon = await browser.newPage({ viewport: { width: 512, height: 512 } });
  await icon.setContent(`<body style="margin: 88px; background: #fff">${readFileSync("web/icon.svg", "utf8")}`);
  await icon.screenshot({ path: "web/pictures/touch-icon.png" });
}

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(MANUAL)) await takeForManual(name);
if (named.length === 0) await takeForSite();

await browser.close();
server.close();
