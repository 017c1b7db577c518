import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The system's Chromium: $CHROMIUM, or the first of these on the PATH. */
function chromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = [process.env.CHROMIUM ?? "chromium", "chromium-browser", "google-chrome"];
  return names.flatMap((name) => ["", ...folders].map((folder) => join(folder, name))).find(existsSync);
}

// The tests drive dist/, so build first. Each worker serves it on a free port (tests/playground.ts).
export default defineConfig({
  // WebGL in software takes every core.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    // A canvas at rest costs nothing. Tests of playback turn this off.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: chromium(), args: ["--enable-unsafe-swiftshader"] },
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench", testMatch: "*.bench.ts", timeout: 600_000 },
  ],
});
