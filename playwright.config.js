import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.mjs";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "dot",
  // These only end a hang, and leave room for a busy machine. Speed is measured in bench/.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, viewport: { width: 1280, height: 800 }, actionTimeout: 30_000 },
});
