// The entry point of the site, whose files lie beside index.html.
import { boot } from "./boot.js";
import { download } from "./download.js";

/** @param {string} name */
async function load(name) {
  if (location.protocol === "file:") {
    throw new Error("a browser will not run this copy from a disk. Open turnwise.html, the whole app in one file");
  }
  return download(FILE_NAMES[name] ?? name);
}

async function newWorker() {
  // A sandboxed frame has no origin, and may only start a worker from a blob.
  if (window.origin !== "null") return new Worker(FILE_NAMES["worker.js"]);
  return new Worker(URL.createObjectURL(new Blob([await load("worker.js")], { type: "text/javascript" })));
}

boot({ link: () => location.search + location.hash, load, newWorker });
