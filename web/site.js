// The entry point of the site, whose files lie beside index.html.
import * as cardsPage from "cards-page";
import * as learnPage from "learn-page";
import * as playPage from "play-page";
import * as wholePage from "whole-page";
import * as widerPage from "wider-page";
import { boot } from "./boot.js";
import { SMALL_PROGRAMS } from "./catalogue.js";
import { language } from "./language.js";
import { prepareForOffline, storeForOffline } from "./offline.js";
import { downloadsEnded, load } from "./site-files.js";
import { newWorker, standBy } from "./site-workers.js";

const programs = {
  "play-page": playPage,
  "learn-page": learnPage,
  "cards-page": cardsPage,
  "wider-page": widerPage,
  "whole-page": wholePage,
};
const VIEWS_OF_PROGRAMS = {
  "play-page": ["play", "challenges"],
  "learn-page": ["learn"],
  "cards-page": ["triangle", "cards"],
  "whole-page": ["teach", "assignment", "marks", "worksheet", "key"],
};
/** In a link that names no view, these mean a triangle. */
const TRIANGLE_PARAMETERS = ["p", "s", "g", "s1", "s2", "g1", "g2", "order", "lose", "v", "rows", "show", "mod", "m", "diagonal"];
/** No small program has the variants of the sequence game. */
const VARIANT = /^(both|breaker)/;

/** Long enough for the view to have asked for what it needs. */
const IDLE_AFTER_MS = 1000;

const link = () => location.search + location.hash;

/** Only the program can read a link in full. A wrong guess costs time and nothing else: a small program gives way. */
function programForLink() {
  const parameters = new URLSearchParams(link().toLowerCase().replace(/[?#]|&amp;/g, "&"));
  if (VARIANT.test(parameters.get("rules") ?? "")) return "wider-page";
  const suggestsTriangle = TRIANGLE_PARAMETERS.some((name) => parameters.has(name));
  const view = parameters.get("view") ?? (suggestsTriangle ? "triangle" : "play");
  return Object.entries(VIEWS_OF_PROGRAMS).find(([, views]) => views.includes(view))?.[0] ?? "wider-page";
}

/** One file at a time, and each after any that someone is waiting for. */
async function downloadTheRest() {
  const forLater = FILES_FOR_LATER[language()];
  const forOpening = SMALL_PROGRAMS.flatMap((program) => [`${program}.wasm`, `${program}.${language()}.ftl`]);
  for (const name of forLater) {
    await downloadsEnded();
    const isWorkerScript = name.endsWith(".js");
    const keeping = isWorkerScript ? standBy(name.slice(0, -".js".length)) : load(name);
    // Whoever needs the file will try again, and report a failure.
    await keeping.catch(() => {});
  }
  await storeForOffline([...forLater, ...forOpening].map((name) => FILES[name].address));
}

let keptLanguage = "";

function keepEverything() {
  if (keptLanguage === language()) return;
  if (!keptLanguage) prepareForOffline();
  keptLanguage = language();
  setTimeout(downloadTheRest, IDLE_AFTER_MS);
  addEventListener("online", downloadTheRest);
}

boot({ link, programs, load, newWorker, keepEverything }, programForLink());
