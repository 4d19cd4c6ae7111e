// Runs the worker's wasm in short turns, so that a cancellation is heard between them.
import init, { Engine } from "turnwise-worker";

const TURN_MS = 8;
const HEARTBEAT_MS = 500;

/** @param {Engine} engine */
function serve(engine) {
  // Unlike a timer, a message to ourselves is never delayed.
  const turns = new MessageChannel();
  let busy = false;
  let lastHeartbeat = 0;
  turns.port1.onmessage = () => {
    const started = performance.now();
    do busy = engine.work();
    while (busy && performance.now() - started < TURN_MS);
    if (!busy) return;
    if (started - lastHeartbeat > HEARTBEAT_MS) {
      lastHeartbeat = started;
      engine.heartbeat();
    }
    turns.port2.postMessage(null);
  };
  self.onmessage = (request) => {
    engine.receive(request.data);
    if (!busy) turns.port2.postMessage(null);
    busy = true;
  };
}

// The first message is the wasm itself.
self.onmessage = async (wasm) => {
  try {
    await init({ module_or_path: wasm.data });
    serve(new Engine((reply) => self.postMessage(reply)));
    self.postMessage("ready");
  } catch (error) {
    // Only an uncaught error reaches the page.
    setTimeout(() => {
      throw error;
    });
  }
};
