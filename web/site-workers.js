// Makes the site's workers. Under a strict security policy a worker can start only from its address, which needs the
// network. So a worker can be created early to stand by: it runs nothing until it is sent its wasm.
import { load } from "./site-files.js";

/** @type {Map<string, Worker>} */
const standingBy = new Map();
/** @type {Set<string>} */
const everMade = new Set();

/** @param {string} program */
async function make(program) {
  everMade.add(program);
  const script = `${program}.js`;
  // A sandboxed frame has no origin, and may only start a worker from a blob.
  if (window.origin !== "null") return new Worker(FILES[script].address);
  return new Worker(URL.createObjectURL(new Blob([await load(script)], { type: "text/javascript" })));
}

/** @param {string} program */
export async function standBy(program) {
  if (everMade.has(program)) return;
  const worker = await make(program);
  standingBy.set(program, worker);
  worker.onerror = (event) => {
    event.preventDefault();
    standingBy.delete(program);
    everMade.delete(program);
  };
}

/** @param {string} program */
export async function newWorker(program) {
  const worker = standingBy.get(program) ?? make(program);
  standingBy.delete(program);
  return worker;
}
