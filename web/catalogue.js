// Loads a language's messages.
import { say } from "./boot-words.js";
import { ENGLISH } from "./language.js";

/**
 * @param {Source} source
 * @param {string} language
 * @returns {Promise<Catalogue>}
 */
export async function loadCatalogue(source, language) {
  /** @param {string} file */
  async function read(file) {
    const text = new TextDecoder().decode(await source.load(file));
    // A network's login page may arrive in place of the file.
    if (!/^\w+ *=/.test(text)) throw new Error(say("boot_replaced", { file }));
    return text;
  }
  // Some exported files are in English, whatever the page's language.
  const [text, english] = await Promise.all([read(`${language}.ftl`), language === ENGLISH ? undefined : read("exports.ftl")]);
  return { language, text, english };
}
