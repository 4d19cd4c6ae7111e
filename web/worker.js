// Runs a worker's wasm in short turns, so that a cancellation is heard between them.
// It is packaged once for each program.
import init, { start } from "worker-program";
import { translatorFor } from "./words.js";

const TURN_MS = 8;
const HEARTBEAT_MS = 500;

/** @type {Translator} */
let translator;

/** @param {import("worker-program").WorkerRuntime} runtime */
function serve(runtime) {
  /** @type {number | undefined} */
  let nextTurn;
  let lastHeartbeat = 0;

  function turn() {
    // Set before the work, so that a timer's least delay of 4 ms has passed when the turn ends.
    // A MessageChannel has no such delay, but in WebKit each of its messages waits for the page.
    nextTurn = setTimeout(turn);
    const started = performance.now();
    let busy;
    do busy = runtime.work();
    while (busy && performance.now() - started < TURN_MS);
    if (!busy) {
      clearTimeout(nextTurn);
      nextTurn = undefined;
    } else if (started - lastHeartbeat > HEARTBEAT_MS) {
      lastHeartbeat = started;
      runtime.heartbeat();
    }
  }

  self.onmessage = ({ data }) => {
    // The page has changed its language.
    if (data.catalogue) translator = translatorFor(data.catalogue);
    else runtime.receive(data);
    nextTurn ??= setTimeout(turn);
  };
}

// The first message is the wasm itself, and the catalogue.
self.onmessage = async ({ data: { wasm, catalogue } }) => {
  try {
    await init({ module_or_path: wasm });
    translator = translatorFor(catalogue);
    serve(start((reply) => self.postMessage(reply), (...request) => translator(...request)));
    self.postMessage("ready");
  } catch (error) {
    // Only an uncaught error reaches the page.
    setTimeout(() => {
      throw error;
    });
  }
};
