// The entry point of turnwise.html, which carries its files as base64.
import * as teachingPage from "teaching-page";
import { say } from "./boot-words.js";
import { boot } from "./boot.js";
import { loadWasm } from "./wasm.js";

// The file's own HTML, which is read before the app changes the page.
const ownSource = `<!doctype html>\n${document.documentElement.outerHTML}`;
const builtIn = decodeURIComponent(document.querySelector("meta[name=turnwise-link]")?.getAttribute("content") ?? "");
const isScormPackage = document.querySelector("meta[name=turnwise-package]") !== null;
const files = new Map(
  [...document.querySelectorAll("script[data-file]")].map((file) => [file.getAttribute("data-file"), file.textContent]),
);

/** @param {string} name */
async function load(name) {
  if (name === "turnwise.html") return new TextEncoder().encode(ownSource);
  const text = files.get(name);
  if (!text) throw new Error(say("boot_incomplete", { file: name }));
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

async function loadProgram() {
  await teachingPage.default({ module_or_path: await loadWasm(load, "teaching-page") });
  return teachingPage;
}

/** @param {string} program */
async function newWorker(program) {
  return new Worker(URL.createObjectURL(new Blob([await load(`${program}.js`)], { type: "text/javascript" })));
}

/** A link that names a page replaces the built-in one. Any other, such as `?embed=1`, adds to it. */
function link() {
  // A course site may add parameters of its own, so a package ignores its address.
  if (isScormPackage) return builtIn;
  const given = location.search + location.hash;
  return teachingPage.namesAPage(given) ? given : builtIn + given;
}

const published = location.protocol === "file:" && /^https?:/.test(builtIn) ? builtIn.split("?")[0] : undefined;
boot({ link, address: published, loadProgram, load, newWorker, storeSiteForOffline() {} });
