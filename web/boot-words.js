// The boot scripts' own messages, which they carry because the catalogue may be what failed to load.
import { language } from "./language.js";
import { translatorFor } from "./words.js";

/** @param {string} language */
export const bootTranslator = (language) => translatorFor({ language, text: BOOT_CATALOGUES[language] });

/** @type {Translator} */
export const say = (key, slots) => bootTranslator(language())(key, slots);
