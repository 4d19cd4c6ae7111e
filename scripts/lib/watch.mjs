// Builds the quick site again whenever one of its sources changes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { watch } from "chokidar";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SOURCES = ["crates", "web", "index.html", "Cargo.toml"];
/** An editor may save a file in several steps. */
const SETTLING_MS = 200;

/** @type {import("node:child_process").ChildProcess | undefined} */
let build;
let isOutOfDate = false;

async function buildUntilUpToDate() {
  isOutOfDate = true;
  if (build) return;
  while (isOutOfDate) {
    isOutOfDate = false;
    // In a process group of its own, so that one signal stops the compilers too.
    build = spawn("scripts/build", ["--quick"], { cwd: ROOT, stdio: ["ignore", "inherit", "inherit"], detached: true });
    const [code] = await once(build, "exit");
    console.log(code === 0 ? "\nBuilt. Reload the page to see it." : "\nThe build failed, so dist/ is as it was. Waiting for a change.");
  }
  build = undefined;
}

/** The first build starts at once, in case something changed during the one before. */
export function buildAtEachChange() {
  let settling;
  watch(SOURCES, { cwd: ROOT }).on("all", () => {
    clearTimeout(settling);
    settling = setTimeout(buildUntilUpToDate, SETTLING_MS);
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      if (build) process.kill(-build.pid);
      process.exit();
    });
  }
}
