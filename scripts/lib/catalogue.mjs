// Reads a language's catalogue for the site.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const LOCALES = "crates/app/locales";

/** All of its files as one text, without the comments, which are for translators. */
export function readCatalogue(language) {
  const folder = join(LOCALES, language);
  const files = readdirSync(folder).filter((name) => name.endsWith(".ftl")).sort();
  return files.map((name) => readFileSync(join(folder, name), "utf8").replace(/^(#.*)?\n/gm, "")).join("");
}
