// The entry point of the site, whose files lie beside index.html.
import { boot } from "./boot.js";

const FETCH_DEADLINE_MS = 60_000;

/** @param {string} name */
async function request(name) {
  if (location.protocol === "file:") {
    throw new Error("a browser will not run this copy from a disk. Open turnwise.html, the whole app in one file");
  }
  const file = FILE_NAMES[name] ?? name;
  const response = await fetch(file, { signal: AbortSignal.timeout?.(FETCH_DEADLINE_MS) }).catch(() => {
    throw new Error(`${file} could not be fetched. Check the connection, or use the single file, turnwise.html`);
  });
  if (!response.ok) {
    throw new Error(`the server has no ${file} (error ${response.status}). The site may just have been updated`);
  }
  return response;
}

/** @param {string} name */
const load = async (name) => new Uint8Array(await (await request(name)).arrayBuffer());

/**
 * With the right type, whatever the server gave it.
 * @param {string} name
 */
const stream = async (name) => new Response((await request(name)).body, { headers: { "Content-Type": "application/wasm" } });

async function newWorker() {
  // A sandboxed frame has no origin, and may only start a worker from a blob.
  if (window.origin !== "null") return new Worker(FILE_NAMES["worker.js"]);
  return new Worker(URL.createObjectURL(new Blob([await load("worker.js")], { type: "text/javascript" })));
}

boot({ link: location.search + location.hash, load, stream, newWorker });
