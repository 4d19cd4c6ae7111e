// Fills in web/first-screen.html: the default game, as the program will draw it. A browser test compares the two.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { translatorFor } from "../../web/words.js";
import { LANGUAGES, readCatalogue } from "./catalogue.mjs";

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const EXAMPLE = [2, 5, 8];

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const translators = new Map(LANGUAGES.map((language) => [language, translatorFor({ language, text: readCatalogue(language) })]));

/** @param {string} language */
export function firstScreen(language) {
  const say = translators.get(language);
  const [first, second, last] = EXAMPLE;
  const numbers = say("list_and", { others: say("list_comma", { others: first, last: second }), last });
  const sentences = {
    task: say("intro_create", { count: say("count_in_words", { count: EXAMPLE.length }) }),
    task_in_detail: say("sentence_after_sentence", { earlier: say("intro_like", { numbers }), next: say("intro_create_turns") }),
    you: say("player_you", { side: say("name_creator") }),
    computer: say("player_computer", { side: say("name_breaker") }),
  };
  const key = (number) =>
    `<button type="button" class="number free${EXAMPLE.includes(number) ? " pointed" : ""}">${number}</button>`;
  const option = (other) => `<option${other === language ? " selected" : ""}>${escapeHtml(translators.get(other)("language_name"))}</option>`;
  const fill = (slot) => {
    if (slot === "language") return language;
    if (slot === "languages") return LANGUAGES.map(option).join("");
    if (slot === "keys") return NUMBERS.map(key).join("");
    if (slot.endsWith(".svg")) return readFileSync(join("web", slot), "utf8").trim();
    return escapeHtml(sentences[slot] ?? say(slot));
  };
  return readFileSync("web/first-screen.html", "utf8").replace(/\n\s*/g, "").replace(/\{([\w./]+)\}/g, (_, slot) => fill(slot));
}
