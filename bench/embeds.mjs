// What twelve embeds on one page cost, before anyone has touched them. The memory is read from /proc, so this needs Linux.
import { readFileSync } from "node:fs";
import { inChromium } from "./support.mjs";

const EMBEDS = 12;

/** Memory that is shared between processes is shared out among them. */
async function megabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const kilobytes = ({ id }) => Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))[1]);
  return processInfo.reduce((sum, process) => sum + kilobytes(process), 0) / 1000;
}

await inChromium(async (browser, site) => {
  const page = await browser.newPage();
  await page.goto(`${site}?view=learn&embed=1`);
  await page.locator("#app main").waitFor();
  const before = await megabytes(browser);
  const frame = (_, index) => `<iframe src="${site}?n=${9 + index}&k=3&embed=1" width="600" height="400"></iframe>`;
  await page.setContent(Array.from({ length: EMBEDS }, frame).join(""));
  for (const embed of page.mainFrame().childFrames()) await embed.locator(".number").first().waitFor();
  await page.waitForTimeout(5000);
  console.log(`${EMBEDS} embeds: ${page.workers().length} workers, and ${((await megabytes(browser)) - before).toFixed(0)} MB more than one`);
});
