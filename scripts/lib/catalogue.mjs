// Reads a language's catalogue and lessons for the site.
import { readFileSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";

const LOCALES = "crates/app/locales";

const BOOT_FILE = "boot.ftl";

/** Without the comments, which are for translators. */
const readMessages = (language, name) => readFileSync(join(LOCALES, language, name), "utf8").replace(/^(#.*)?\n/gm, "");

/** The messages that the programs say, as one text. */
export function readCatalogue(language) {
  const files = readdirSync(join(LOCALES, language)).filter((name) => name.endsWith(".ftl") && name !== BOOT_FILE);
  return files.sort().map((name) => readMessages(language, name)).join("");
}

/** The part of a catalogue that a program can ask for: it holds those keys among its bytes. */
export function messagesSaidBy(wasm, catalogue) {
  const messages = catalogue.split(/^(?=\w)/m);
  return messages.filter((message) => wasm.includes(message.match(/^\w+/)[0])).join("");
}

/** The messages that the pages and their scripts carry. */
export const readBootCatalogue = (language) => readMessages(language, BOOT_FILE);

/** Its lessons, by the names under which the page loads them. */
export function readLessons(language) {
  const folder = join(LOCALES, language, "lessons");
  const files = readdirSync(folder).filter((name) => name.endsWith(".md")).sort();
  return Object.fromEntries(
    files.map((name) => [`lesson-${parse(name).name}.${language}.md`, readFileSync(join(folder, name))]),
  );
}
