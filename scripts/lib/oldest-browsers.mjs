// The oldest browsers that Turnwise works in, like "safari 15.4". docs/hosting.md and index.html name them too.
import { readFileSync } from "node:fs";

export const OLDEST_BROWSERS = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url))).browserslist;
