// Formats the catalogue's messages, for the page and its workers.
import { FluentBundle, FluentResource } from "@fluent/bundle";

/**
 * @param {Catalogue} catalogue
 * @returns {Translator}
 */
export function translatorFor({ language, text, english }) {
  const sayInEnglish = english === undefined ? undefined : translatorFor({ language: "en", text: english });
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(text));
  return (key, slots, wantsEnglish) => {
    if (wantsEnglish && sayInEnglish) return sayInEnglish(key, slots);
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`the catalogue has no ${key}`);
    return bundle.formatPattern(pattern, slots);
  };
}
