// The entry point of the site, whose files lie beside index.html.
import * as mainPage from "main-page";
import * as teachingPage from "teaching-page";
import { boot } from "./boot.js";
import { language } from "./language.js";
import { hasNewRelease, prepareForOffline, storeForOffline } from "./offline.js";
import { downloadsEnded, load } from "./site-files.js";
import { newWorker, standBy } from "./site-workers.js";
import { loadWasm } from "./wasm.js";

const TEACHING_VIEWS = ["teach", "assignment", "marks", "worksheet", "key"];

/** Long enough for the view to have asked for what it needs. */
const IDLE_AFTER_MS = 1000;

const link = () => location.search + location.hash;

/** @param {number} share */
const showProgress = (share) => document.querySelector("#boot progress")?.setAttribute("value", String(share));

/** @param {string} file */
const loadWithProgress = (file) => load(file, showProgress);

/**
 * Loads the main program, and then the teaching one if the link needs it. A link that plainly names a teaching view
 * goes straight to the teaching program.
 */
async function loadProgram() {
  const namesTeachingView = TEACHING_VIEWS.includes(new URLSearchParams(location.search).get("view") ?? "");
  if (!namesTeachingView) {
    await mainPage.default({ module_or_path: await loadWasm(loadWithProgress, "main-page") });
    if (!mainPage.needsTeachingTools(link())) return mainPage;
  }
  await teachingPage.default({ module_or_path: await loadWasm(loadWithProgress, "teaching-page") });
  return teachingPage;
}

/** Downloads the remaining files one at a time, each after any download that someone is waiting for. */
async function downloadTheRest() {
  const forLater = FILES_FOR_LATER[language()];
  for (const name of forLater) {
    await downloadsEnded();
    const isWorkerScript = name.endsWith(".js");
    const keeping = isWorkerScript ? standBy(name.slice(0, -".js".length)) : load(name);
    // Whoever needs the file will try again, and report a failure.
    await keeping.catch(() => {});
  }
  await storeForOffline(forLater.map((name) => FILES[name].address));
}

let keptLanguage = "";

function storeSiteForOffline() {
  if (keptLanguage === language()) return;
  if (!keptLanguage) prepareForOffline();
  keptLanguage = language();
  setTimeout(downloadTheRest, IDLE_AFTER_MS);
  addEventListener("online", downloadTheRest);
}

boot({ link, loadProgram, load, newWorker, storeSiteForOffline, hasNewRelease });
