// Which language the page speaks.

export const ENGLISH = "en";

/**
 * The supported language that matches a tag such as `ja-JP`, if there is one.
 * @param {string} tag
 */
function find(tag) {
  const lower = tag.toLowerCase();
  return [lower, lower.split(/[-_]/)[0]].find((language) => LANGUAGES.includes(language));
}

/** Where the browser keeps the language that was last chosen from the menu. The number is the format's version. */
const CHOICE_KEY = "turnwise-language-1";

function chosenLanguage() {
  try {
    return localStorage.getItem(CHOICE_KEY) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} language */
export function rememberLanguage(language) {
  try {
    localStorage.setItem(CHOICE_KEY, language);
  } catch {
    // Where storage is denied, only the link keeps the choice.
  }
}

/**
 * The language for a link that names none.
 * @param {boolean} isEmbedded
 */
export function defaultLanguage(isEmbedded) {
  return (isEmbedded ? undefined : [chosenLanguage(), ...navigator.languages].map(find).find(Boolean)) ?? ENGLISH;
}

/** Guesses the link's language. Only the program can read a link in full, and it corrects a wrong guess. */
function guessFromLink() {
  const builtIn = document.querySelector("meta[name=turnwise-link]")?.getAttribute("content") ?? "";
  const link = decodeURIComponent(builtIn) + location.hash + location.search;
  const { lang = "", embed = "0" } = Object.fromEntries(new URLSearchParams(link.toLowerCase().replace(/[?#]|&amp;/g, "&")));
  return find(lang) ?? defaultLanguage(embed !== "0");
}

// The language is kept here and not read back from <html lang>, which a browser's translator changes.
let current = guessFromLink();

export const language = () => current;

/** @param {string} next */
export function setLanguage(next) {
  current = next;
  document.documentElement.lang = next;
}
