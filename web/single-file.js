// The entry point of turnwise.html, which carries its files as base64.
import { boot } from "./boot.js";

const files = new Map(
  [...document.querySelectorAll("script[data-file]")].map((file) => [file.getAttribute("data-file"), file.textContent]),
);

/** @param {string} name */
async function load(name) {
  const text = files.get(name);
  if (!text) throw new Error(`this file is incomplete: it has no ${name}`);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

async function newWorker() {
  return new Worker(URL.createObjectURL(new Blob([await load("worker.js")], { type: "text/javascript" })));
}

boot({ link: location.search + location.hash, load, newWorker });
