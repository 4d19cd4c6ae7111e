// Retakes, from dist/, the README's picture, the one that chat programs show beside a link, and the home-screen icon.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";
import { listen, siteHandler } from "./static-server.mjs";

const { server, origin } = await listen(siteHandler());
const browser = await chromium.launch(launchOptions);

async function firstScreen({ path, style = "", ...screen }) {
  const page = await browser.newPage({ ...screen, reducedMotion: "reduce" });
  await page.goto(origin);
  await page.getByRole("status").waitFor();
  await page.waitForFunction("document.fonts.size > 0");
  await page.screenshot({ path, style });
}

await firstScreen({ path: "docs/play.png", viewport: { width: 1150, height: 750 }, style: ".footer { display: none }" });
await firstScreen({
  path: "web/pictures/preview.png",
  viewport: { width: 800, height: 420 },
  deviceScaleFactor: 1.5,
  style: "nav, .language, .button, .footer, .table-foot { display: none !important } .card { padding-block: 28px 48px }",
});

// The margin lets a phone cut the icon to a circle.
const icon = await browser.newPage({ viewport: { width: 512, height: 512 } });
await icon.setContent(`<body style="margin: 88px; background: #fff">${readFileSync("web/icon.svg", "utf8")}`);
await icon.screenshot({ path: "web/pictures/touch-icon.png" });

await browser.close();
server.close();
