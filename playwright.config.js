import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.mjs";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "dot",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: { launchOptions, viewport: { width: 1280, height: 800 }, actionTimeout: 15_000 },
});
