// Reads the languages' catalogues and lessons for the site. English stands in for whatever a language lacks.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { FluentParser, FluentSerializer, Resource, Visitor } from "@fluent/syntax";

export const LOCALES = "crates/app/locales";
export const ENGLISH = "en";
export const LANGUAGES = readdirSync(LOCALES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((folder) => folder.name)
  .sort();

const BOOT_FILE = "boot.ftl";

/** @typedef {import("@fluent/syntax").Message} Message */

/**
 * The messages that parse, without the comments, which are for translators.
 * @param {string} path
 * @returns {Message[]}
 */
function parseFile(path) {
  const text = existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : "";
  const messages = new FluentParser({ withSpans: false }).parse(text).body.filter((entry) => entry.type === "Message");
  for (const message of messages) message.comment = null;
  return messages;
}

/** @param {Message[]} messages */
const toText = (messages) => new FluentSerializer().serialize(new Resource(messages));

/** @param {Message} message */
function slotsOf(message) {
  const slots = [];
  const visitor = Object.assign(new Visitor(), { visitVariableReference: ({ id }) => slots.push(id.name) });
  visitor.visit(message);
  return slots;
}

/** One file's messages. The English replaces a translation that is missing, or has a slot that nothing would fill. */
function messagesOfFile(language, name, locales) {
  const translations = new Map(parseFile(join(locales, language, name)).map((message) => [message.id.name, message]));
  return parseFile(join(locales, ENGLISH, name)).map((english) => {
    const translation = translations.get(english.id.name);
    const isUsable = translation?.value && slotsOf(translation).every((slot) => slotsOf(english).includes(slot));
    return isUsable ? translation : english;
  });
}

function messagesOfPrograms(language, locales = LOCALES) {
  const files = readdirSync(join(locales, ENGLISH)).filter((name) => name.endsWith(".ftl") && name !== BOOT_FILE);
  return files.sort().flatMap((name) => messagesOfFile(language, name, locales));
}

/** The messages that the programs say, as one text. */
export const readCatalogue = (language, locales = LOCALES) => toText(messagesOfPrograms(language, locales));

/**
 * The English of exported files. The page writes the marks. The tools' worker writes all the others, and so holds
 * their keys among its bytes.
 * @param {Buffer} toolsWasm
 */
export function readExportCatalogue(toolsWasm) {
  const isExported = ({ id }) => id.name.startsWith("marks_note_") || toolsWasm.includes(id.name);
  return toText(messagesOfPrograms(ENGLISH).filter(isExported));
}

/** The messages that the pages and their scripts carry. */
export function readBootCatalogue(language) {
  const languageName = messagesOfPrograms(language).filter(({ id }) => id.name === "language_name");
  return toText([...messagesOfFile(language, BOOT_FILE, LOCALES), ...languageName]);
}

/** Its lessons, by the names under which the page loads them. */
export function readLessons(language, locales = LOCALES) {
  const files = readdirSync(join(locales, ENGLISH, "lessons")).filter((name) => name.endsWith(".md")).sort();
  const read = (name) => readFileSync([language, ENGLISH].map((folder) => join(locales, folder, "lessons", name)).find(existsSync));
  return Object.fromEntries(files.map((name) => [`lesson-${parse(name).name}.${language}.md`, read(name)]));
}
