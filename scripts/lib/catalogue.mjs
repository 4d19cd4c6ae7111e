// Reads a language's catalogue and lessons for the site.
import { readFileSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";

const LOCALES = "crates/app/locales";

/** All of its files as one text, without the comments, which are for translators. */
export function readCatalogue(language) {
  const folder = join(LOCALES, language);
  const files = readdirSync(folder).filter((name) => name.endsWith(".ftl")).sort();
  return files.map((name) => readFileSync(join(folder, name), "utf8").replace(/^(#.*)?\n/gm, "")).join("");
}

/** Its lessons, by the names under which the page loads them. */
export function readLessons(language) {
  const folder = join(LOCALES, language, "lessons");
  const files = readdirSync(folder).filter((name) => name.endsWith(".md")).sort();
  return Object.fromEntries(
    files.map((name) => [`lesson-${parse(name).name}.${language}.md`, readFileSync(join(folder, name))]),
  );
}
