// Starts the page's wasm, and says what happened if that fails.
import { bootTranslator, say } from "./boot-words.js";
import { loadCatalogue } from "./catalogue.js";
import { leaveKeysToInputMethods } from "./composition.js";
import { dropStraySecondTaps } from "./double-tap.js";
import { droppedFiles } from "./dropped-files.js";
import { fileToSend } from "./file-to-send.js";
import { replaceFirstScreenOnceDrawn } from "./first-screen.js";
import { loadFont } from "./font.js";
import { defaultLanguage, language, rememberLanguage, setLanguage } from "./language.js";
import { keepLinkThroughReloads } from "./reloading.js";
import { svgToPng } from "./svg-to-png.js";
import { surviveTranslation } from "./translation.js";
import { applyTypingBeforeClicks } from "./typing.js";
import { translatorFor } from "./words.js";
import { workerServices } from "./workers.js";

/** @param {string} message */
function showFault(message) {
  if (document.querySelector(".fault")) return;
  const fault = Object.assign(document.createElement("main"), { className: "boot fault" });
  const heading = Object.assign(document.createElement("h1"), { textContent: say("boot_name") });
  const text = Object.assign(document.createElement("p"), { textContent: message });
  const reload = Object.assign(document.createElement("button"), { textContent: say("boot_reload"), className: "button primary" });
  text.setAttribute("role", "alert");
  reload.addEventListener("click", () => location.reload());
  fault.append(heading, text, reload);
  document.documentElement.removeAttribute("data-arriving");
  document.body.replaceChildren(fault);
}

/**
 * A file may be missing because a new release has replaced this one. The shell is then told, and loads that.
 * @template T
 * @param {Source} source
 * @param {Promise<T>} loading
 */
async function unlessReplaced(source, loading) {
  try {
    return await loading;
  } catch (error) {
    if (await source.hasNewRelease?.().catch(() => false)) dispatchEvent(new Event("turnwise-new-release"));
    throw error;
  }
}

/**
 * @param {Source} source
 * @param {Catalogue} firstCatalogue
 * @returns {Host}
 */
function hostFor(source, firstCatalogue) {
  let translator = translatorFor(firstCatalogue);
  /** @type {Map<string, Catalogue>} */
  const loadedLanguages = new Map();
  const { tellWorkers, ...workers } = workerServices(source);
  const address = source.address ?? location.href.split(/[?#]/)[0];
  return {
    ...workers,
    startWorker: (program) => unlessReplaced(source, workers.startWorker(program)),
    link: source.link(),
    address,
    root: /** @type {Element} */ (document.getElementById("app")),
    translator: (...request) => translator(...request),
    languages: LANGUAGES,
    language,
    languageName: (language) => bootTranslator(language)("language_name"),
    defaultLanguage,
    rememberLanguage,
    async loadLanguage(language) {
      loadedLanguages.set(language, await unlessReplaced(source, loadCatalogue(source, language)));
    },
    setLanguage(language) {
      const catalogue = /** @type {Catalogue} */ (loadedLanguages.get(language));
      translator = translatorFor(catalogue);
      tellWorkers(catalogue);
      setLanguage(language);
    },
    singleFile: (link) => fileToSend(source, link, link || address),
    load: (name) => unlessReplaced(source, source.load(name)),
    svgToPng,
    droppedFiles,
    storeSiteForOffline() {
      loadFont(source);
      source.storeSiteForOffline();
    },
    crashed: (error) => showFault(say("boot_crashed", { error })),
  };
}

/** @param {Source} source */
export async function boot(source) {
  const isTooOld = document.getElementById("too-old")?.hidden === false;
  if (isTooOld) return;
  keepLinkThroughReloads();
  setLanguage(language());
  // Back may be pressed while the teaching program is loading, and that changes the link without loading a page.
  const reload = () => location.reload();
  addEventListener("popstate", reload);
  // From here on a failure shows its own message, so a long wait can only mean that loading is slow.
  document.getElementById("stalled")?.replaceChildren(say("boot_slow"));
  try {
    if (typeof WebAssembly !== "object") throw new Error(say("boot_no_wasm"));
    const [program, catalogue] = await Promise.all([source.loadProgram(), loadCatalogue(source, language())]);
    document.getElementById("boot")?.remove();
    removeEventListener("popstate", reload);
    surviveTranslation(document.body);
    applyTypingBeforeClicks();
    dropStraySecondTaps();
    leaveKeysToInputMethods();
    replaceFirstScreenOnceDrawn();
    program.start(hostFor(source, catalogue));
  } catch (error) {
    // An old Safari reports a security policy that it does not understand as an EvalError.
    const cannotCompile = error instanceof Error && ["CompileError", "EvalError"].includes(error.name);
    if (cannotCompile) {
      dispatchEvent(new Event("turnwise-too-old"));
    } else {
      showFault(say("boot_failed", { cause: error instanceof Error ? error.message : String(error) }));
    }
  }
}
