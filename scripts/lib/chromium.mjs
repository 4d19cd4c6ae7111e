// How the tests and benchmarks start Chromium: the one that CHROMIUM names, one on the PATH, or Playwright's own.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const onPath = (program) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, program)).find((path) => existsSync(path));

const executablePath = process.env.CHROMIUM || onPath("chromium") || onPath("chromium-headless-shell");
export const launchOptions = { executablePath, args: ["--disable-quic"] };
