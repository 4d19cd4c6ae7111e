// Starts the page's wasm, and says what happened if that fails.
import init, { start } from "turnwise-ui";
import { surviveTranslation } from "./translation.js";

const WORKER_START_DEADLINE_MS = 15_000;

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
 * Resolves once the worker's wasm is running, since a request sent earlier would be lost.
 * @param {Source} source
 * @returns {Promise<Worker>}
 */
async function startWorker(source) {
  const wasm = await source.load("worker.wasm");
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
    worker.postMessage(wasm, [wasm.buffer]);
  });
}

/**
 * The single file, made to open at `link`: a file sent by chat carries no parameters.
 * @param {Source} source
 * @param {string} link
 */
async function singleFile(source, link) {
  const file = new TextDecoder().decode(await source.load("turnwise.html"));
  return file.replace(/(<meta name="turnwise-link" content=")[^"]*/, (_, start) => start + encodeURIComponent(link));
}

/** @param {Source} source */
export async function boot(source) {
  try {
    if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly turned off");
    await init({ module_or_path: await (source.stream ?? source.load)("page.wasm") });
    document.getElementById("boot")?.remove();
    const root = document.getElementById("app") ?? document.body;
    surviveTranslation(root);
    start({
      link: source.link,
      address: source.address ?? location.href.split(/[?#]/)[0],
      root,
      singleFile: (link) => singleFile(source, link),
      load: source.load,
      startWorker: () => startWorker(source),
      crashed: (reason) => showFault(`Turnwise stopped because of a fault of its own (${reason}).`),
    });
  } catch (error) {
    showFault(`Turnwise could not start: ${reasonOf(error)}.`);
  }
}
