import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.mjs";

const args = [
  ...launchOptions.args,
  // This replaces Playwright's own list, which turns off the partitioning of a frame's storage that browsers ship with.
  "--disable-features=HttpsUpgrades,PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying",
  "--host-resolver-rules=MAP localhost 127.0.0.1",
  // Nothing here uses WebGL, and emulating a graphics card costs every test time.
  "--disable-gpu",
];

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "dot",
  // These only end a hang, and leave room for a busy machine. Speed is measured in bench/.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: { ...launchOptions, args }, viewport: { width: 1280, height: 800 }, actionTimeout: 30_000 },
});
