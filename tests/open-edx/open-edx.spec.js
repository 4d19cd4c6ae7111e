// A package in Open edX's own SCORM player. scripts/test-open-edx runs this.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { assignmentLink } from "../browser/assignment-link.js";
import { answer, expectSent, finishNow, stop, untilStarted } from "../browser/gradebooks.js";
import { button, downloadFrom, expect, test as base } from "../browser/support.js";

const SITE = fileURLToPath(new URL("workbench_site.py", import.meta.url));
/** The form that a teacher sends with the package, as it is by default. */
const SETTINGS = {
  display_name: "Turnwise",
  width: "",
  height: "450",
  has_score: "1",
  weight: "1",
  enable_navigation_menu: "0",
  enable_fullscreen_button: "1",
  navigation_menu_width: "",
  popup_on_launch: "0",
};

const test = base.extend({
  openEdx: async ({ context }, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const server = spawn(process.env.OPEN_EDX_PYTHON, [SITE], { cwd: outputDir, stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(createInterface(server.stdout), "line");
    await use(JSON.parse(line));
    await context.close();
    server.kill();
  },
});

test("partial work resumes, and gets a grade once the student finishes", async ({ page, open, request, openEdx }) => {
  await open(assignmentLink("teach", Array(4).fill(["least-n", "k=3"])));
  const zip = await downloadFrom(page, button(page, "SCORM package"));
  const file = { name: zip.suggestedFilename(), mimeType: "application/zip", buffer: readFileSync(await zip.path()) };
  const upload = await request.post(openEdx.upload, { multipart: { ...SETTINGS, file } });
  expect(await upload.json()).toEqual({ result: "success", errors: [] });

  const grades = async () => (await (await request.get(openEdx.grades)).json()).map(({ value }) => value);
  async function visitOnNewDevice(student) {
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${openEdx.player}?student=${student}`);
    return untilStarted(page.frameLocator(".scorm-embedded"));
  }

  const scope = await visitOnNewDevice("ada");
  await answer(scope, 1, "5");
  await expectSent(scope, 25);
  await expect(page.locator(".grade")).toHaveText("0.25");
  expect(await grades()).toEqual([]);

  await visitOnNewDevice("ada");
  await expect(stop(scope, 1, "right")).toBeVisible();
  await answer(scope, 2, "5");
  await finishNow(scope);
  await expect.poll(async () => (await grades()).at(-1)).toBe(0.5);

  await visitOnNewDevice("ada");
  await expect(stop(scope, 2, "right")).toBeVisible();
  await answer(scope, 3, "5");
  await answer(scope, 4, "5");
  await expect.poll(async () => (await grades()).at(-1)).toBe(1);

  await visitOnNewDevice("ben");
  await expect(scope.getByRole("button", { name: "not tried" })).toHaveCount(4);
});
