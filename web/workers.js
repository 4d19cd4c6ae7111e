// Starts and stops the workers.
import { say } from "./boot-words.js";
import { loadCatalogue } from "./catalogue.js";
import { language } from "./language.js";
import { loadWasm } from "./wasm.js";

/** The wasm is downloaded before this wait begins and the script is tiny, so a slow network does not exceed it. */
const START_DEADLINE_MS = 20_000;

/**
 * Resolves once the worker's wasm is running, since a request sent earlier would be lost.
 * @param {Source} source
 * @param {string} program
 * @returns {Promise<Worker>}
 */
async function launch(source, program) {
  const [wasm, catalogue] = await Promise.all([loadWasm(source.load, program), loadCatalogue(source, language())]);
  const worker = await source.newWorker(program);
  return new Promise((resolve, reject) => {
    /** @param {string} reason */
    const fail = (reason) => {
      clearTimeout(deadline);
      worker.terminate();
      reject(new Error(reason));
    };
    const deadline = setTimeout(fail, START_DEADLINE_MS, say("boot_worker_silent"));
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message ? say("boot_worker_error", { error: event.message }) : say("boot_worker_unloaded"));
    };
    worker.onmessage = () => {
      clearTimeout(deadline);
      worker.onmessage = null;
      worker.onerror = null;
      resolve(worker);
    };
    worker.postMessage({ wasm, catalogue });
  });
}

/**
 * @param {Source} source
 * @returns {WorkerServices & { tellWorkers(catalogue: Catalogue): void }}
 */
export function workerServices(source) {
  /** @type {Map<string, Promise<Worker>>} */
  const started = new Map();
  /** @type {WeakMap<Promise<Worker>, Worker>} */
  const running = new WeakMap();
  return {
    startWorker(program) {
      const worker = started.get(program) ?? launch(source, program);
      started.set(program, worker);
      worker.then((ready) => running.set(worker, ready), () => {});
      return worker;
    },
    stopWorker(program) {
      // A worker that failed to start has nothing to stop.
      started.get(program)?.then((worker) => worker.terminate(), () => {});
      started.delete(program);
    },
    tellWorkers(catalogue) {
      for (const starting of started.values()) {
        // A running worker must get the catalogue at once, before the page's next job.
        if (running.has(starting)) running.get(starting)?.postMessage({ catalogue });
        else starting.then((worker) => worker.postMessage({ catalogue }), () => {});
      }
    },
  };
}
