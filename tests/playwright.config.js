import { defineConfig } from "@playwright/test";

import { QUIET_FLAGS } from "./server.js";

export default defineConfig({
  testDir: "e2e",
  outputDir: "../target/e2e",
  fullyParallel: true,
  forbidOnly: true,
  // A test spends much of its time waiting, so two cores are enough for three.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "line",
  use: {
    viewport: { width: 900, height: 800 },
    serviceWorkers: "block",
    actionTimeout: 20_000,
    launchOptions: { executablePath: process.env.CHROMIUM, args: QUIET_FLAGS },
  },
});
