// Loads the messages that a program says.
import { say } from "./boot-words.js";
import { ENGLISH } from "./language.js";

/** These may write files that are in English whatever the page's language. */
const EXPORTERS = ["wider-page", "whole-page", "tools-worker"];

/** Each has a short catalogue of its own, so that it need not wait for every other view's words. */
export const SMALL_PROGRAMS = ["play-page", "learn-page", "cards-page"];

/**
 * @param {Source} source
 * @param {string} program
 * @param {string} language
 * @returns {Promise<Catalogue>}
 */
export async function loadCatalogue(source, program, language) {
  /** @param {string} file */
  async function read(file) {
    const text = new TextDecoder().decode(await source.load(file));
    // It may be a login page.
    if (!/^\w+ *=/.test(text)) throw new Error(say("boot_replaced", { file }));
    return text;
  }
  const [text, english] = await Promise.all([
    read(SMALL_PROGRAMS.includes(program) ? `${program}.${language}.ftl` : `${language}.ftl`),
    language !== ENGLISH && EXPORTERS.includes(program) ? read("exports.ftl") : undefined,
  ]);
  return { language, text, english };
}
