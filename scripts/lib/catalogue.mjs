// Reads the languages' catalogues and lessons for the site. English stands in for whatever a language lacks.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { FluentResource } from "@fluent/bundle";

export const LOCALES = "crates/app/locales";
export const ENGLISH = "en";
export const LANGUAGES = readdirSync(LOCALES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((folder) => folder.name)
  .sort();

const BOOT_FILE = "boot.ftl";

const messagesIn = (text) => text.split(/^(?=\w)/m).filter((message) => /^\w/.test(message));
const keyOf = (message) => message.match(/^\w+/)[0];
const slotsOf = (message) => message.match(/\$\w+/g) ?? [];

/** Without the comments, which are for translators. */
function readMessages(path) {
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  return messagesIn(`${text}\n`.replace(/^\uFEFF|\r/g, "").replace(/^(#.*)?\n/gm, ""));
}

/** One file's messages. A translation that is missing, or could not be said, gives way to the English. */
function readFile(language, name, locales) {
  const translations = new Map(readMessages(join(locales, language, name)).map((message) => [keyOf(message), message]));
  return readMessages(join(locales, ENGLISH, name)).map((english) => {
    const translation = translations.get(keyOf(english)) ?? "";
    const parses = new FluentResource(translation).body.length === 1;
    return parses && slotsOf(translation).every((slot) => slotsOf(english).includes(slot)) ? translation : english;
  });
}

/** The messages that the programs say, as one text. */
export function readCatalogue(language, locales = LOCALES) {
  const files = readdirSync(join(locales, ENGLISH)).filter((name) => name.endsWith(".ftl") && name !== BOOT_FILE);
  return files.sort().flatMap((name) => readFile(language, name, locales)).join("");
}

const messagesWhere = (catalogue, isWanted) => messagesIn(catalogue).filter((message) => isWanted(keyOf(message))).join("");

/** The part of a catalogue that a program can ask for: it holds those keys among its bytes. */
export const messagesSaidBy = (wasm, catalogue) => messagesWhere(catalogue, (key) => wasm.includes(key));

/** The English of the files that programs read. The page writes the marks, and the tools' worker all the others. */
export const readExportCatalogue = (toolsWasm) =>
  messagesWhere(readCatalogue(ENGLISH), (key) => key.startsWith("marks_note_") || toolsWasm.includes(key));

/** The messages that the pages and their scripts carry. */
export const readBootCatalogue = (language) =>
  readFile(language, BOOT_FILE, LOCALES).join("") + messagesWhere(readCatalogue(language), (key) => key === "language_name");

/** Its lessons, by the names under which the page loads them. */
export function readLessons(language, locales = LOCALES) {
  const files = readdirSync(join(locales, ENGLISH, "lessons")).filter((name) => name.endsWith(".md")).sort();
  const read = (name) => readFileSync([language, ENGLISH].map((folder) => join(locales, folder, "lessons", name)).find(existsSync));
  return Object.fromEntries(files.map((name) => [`lesson-${parse(name).name}.${language}.md`, read(name)]));
}
