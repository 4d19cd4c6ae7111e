// Retakes docs/play.png from dist/.
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";
import { listen, siteHandler } from "./static-server.mjs";

const { server, origin } = await listen(siteHandler());
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1100, height: 480 }, reducedMotion: "reduce" });
await page.goto(`${origin}/?n=13&k=4&breaker=human&moves=7-6-9-11-10-8-4&hints=threats`);
await page.addStyleTag({ content: "body { font-family: Inter, system-ui }" });
await page.getByRole("status").waitFor();
await page.screenshot({ path: "docs/play.png" });
await browser.close();
server.close();
