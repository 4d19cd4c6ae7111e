// Starts the page's wasm, and says what happened if that fails.
import init, { start } from "turnwise-ui";
import { surviveTranslation } from "./translation.js";
import { translatorFor } from "./words.js";

/** The worker's wasm has arrived by then, and its script is a few packets, so this is a limit on silence too. */
const WORKER_START_DEADLINE_MS = 20_000;
const WASM_SIGNATURE = "\0asm";

/** @param {unknown} error */
const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} message */
function showFault(message) {
  if (document.querySelector(".fault")) return;
  const fault = Object.assign(document.createElement("main"), { className: "boot fault" });
  const heading = Object.assign(document.createElement("h1"), { textContent: "Turnwise" });
  const text = Object.assign(document.createElement("p"), { textContent: `${message} Your game is kept in the link.` });
  const reload = Object.assign(document.createElement("button"), { textContent: "Reload", className: "button primary" });
  text.setAttribute("role", "alert");
  reload.addEventListener("click", () => location.reload());
  fault.append(heading, text, reload);
  document.body.replaceChildren(fault);
}

/**
 * @param {Source} source
 * @param {string} name
 */
async function loadWasm(source, name) {
  const bytes = await source.load(name);
  if (String.fromCharCode(...bytes.subarray(0, WASM_SIGNATURE.length)) !== WASM_SIGNATURE) {
    throw new Error(`something else arrived in place of ${name}. The network or the site may want you to log in first`);
  }
  return bytes;
}

/**
 * Resolves once the worker's wasm is running, since a request sent earlier would be lost.
 * @param {Source} source
 * @param {Catalogue} catalogue
 * @returns {Promise<Worker>}
 */
async function startWorker(source, catalogue) {
  const wasm = await loadWasm(source, "worker.wasm");
  const worker = await source.newWorker();
  return new Promise((resolve, reject) => {
    /** @param {string} reason */
    const fail = (reason) => {
      clearTimeout(deadline);
      worker.terminate();
      reject(new Error(reason));
    };
    const deadline = setTimeout(fail, WORKER_START_DEADLINE_MS, "its worker did not answer");
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message || "its worker could not be loaded");
    };
    worker.onmessage = () => {
      clearTimeout(deadline);
      worker.onmessage = worker.onerror = null;
      resolve(worker);
    };
    worker.postMessage({ wasm, catalogue }, [wasm.buffer]);
  });
}

/**
 * The single file, made to open at `link`: a file sent by chat carries no parameters.
 * @param {Source} source
 * @param {string} link
 * @param {string} online Where to go if the file cannot run.
 */
async function singleFile(source, link, online) {
  const file = new TextDecoder().decode(await source.load("turnwise.html"));
  const withLink = file.replace(/(<meta name="turnwise-link" content=")[^"]*/, (_, start) => start + encodeURIComponent(link));
  return withLink.replace(/(<p id="online">).*?(<\/p>)/, (_, start, end) => start + onlineAdvice(online) + end);
}

/**
 * What a preview that runs no scripts shows of `link`, as HTML.
 * @param {string} link
 */
function onlineAdvice(link) {
  const isPublished = /^https?:\/\/(?!(localhost|127\.[\d.]+|\[::1\])[:/?])/i.test(link);
  if (!isPublished) return "Or ask whoever sent it for a link.";
  const escaped = link.replace(/[&<>"\s]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `Or open it on the web: <a href="${escaped}">${escaped}</a>`;
}

/** @param {Source} source */
export async function boot(source) {
  const isTooOld = document.getElementById("too-old")?.hidden === false;
  if (isTooOld) return;
  // From here on a failure gets a message of its own, so a long wait is only that.
  document.getElementById("stalled")?.replaceChildren("The connection is slow. Turnwise will start when it has arrived.");
  try {
    if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly turned off. Allow it for this site, or use another browser");
    const [wasm, messages] = await Promise.all([loadWasm(source, "page.wasm"), source.load("en.ftl")]);
    const catalogue = { language: "en", text: new TextDecoder().decode(messages) };
    await init({ module_or_path: wasm });
    document.getElementById("boot")?.remove();
    const root = document.getElementById("app") ?? document.body;
    const address = source.address ?? location.href.split(/[?#]/)[0];
    surviveTranslation(root);
    start({
      link: source.link(),
      address,
      root,
      translator: translatorFor(catalogue),
      singleFile: (link) => singleFile(source, link, link || address),
      load: source.load,
      startWorker: () => startWorker(source, catalogue),
      crashed: (reason) => showFault(`Turnwise stopped because of a fault of its own (${reason}).`),
    });
  } catch (error) {
    // An old Safari reports a security policy that it does not understand as an EvalError.
    const cannotCompile = error instanceof Error && ["CompileError", "EvalError"].includes(error.name);
    if (cannotCompile) dispatchEvent(new Event("turnwise-too-old"));
    else showFault(`Turnwise could not start: ${reasonOf(error)}.`);
  }
}
