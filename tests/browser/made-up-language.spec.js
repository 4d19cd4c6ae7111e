// In a made-up language with no Latin letters, any Latin word on the page is one that the catalogue does not hold.
import { Transformer, parse, serialize } from "@fluent/syntax";
import { expect, signIn, test, travelTo } from "./support.js";
import { START_OF_TRAVELS, VIEWS } from "./views.js";
import { EVERY_VIEW, walk } from "./walk.js";

const CYRILLIC_A = 0x430;
const madeUp = (text) => text.replace(/[a-z]/gi, (letter) => String.fromCharCode(CYRILLIC_A + letter.toLowerCase().charCodeAt(0) - 97));

function madeUpCatalogue(text, keptKey) {
  const transformer = new (class extends Transformer {
    visitMessage(message) {
      return message.id.name === keptKey ? message : this.genericVisit(message);
    }
    visitTextElement(element) {
      return Object.assign(element, { value: madeUp(element.value) });
    }
  })();
  return serialize(transformer.visit(parse(text)));
}

/** Its commands, link targets and checks stay as they are. */
const madeUpLesson = (text) => text.replace(/^@hint|^@.*|\]\(.*?\)|\|[^{}|\n]*\}|([a-z]+)/gim, (kept, word) => (word ? madeUp(word) : kept));

/** Runs in the page, and notes every Latin word that is shown, read aloud or printed. */
function watchForLatin() {
  // Links, files and their formats, hand-ins, markup to paste, the words of links and a prompt's slots are the same in
  // every language.
  const UNIVERSAL = /<iframe[^]*|TURNWISE-\S*|(https?|file):\S+|[\w-]+\.[a-z]{2,5}\b|\b(CSV|JSON|Markdown|LaTeX|TikZ|SVG|PNG)\b|\b\w+=[^\s:]*|\{\w+\}/g;
  window.latin = new Map();
  window.madeUpTexts = new Set();
  const note = (text) => {
    if (/[а-я]/.test(text)) window.madeUpTexts.add(text);
    for (const word of text.replace(UNIVERSAL, "").match(/[a-z]{2,}/gi) ?? []) window.latin.set(word, text);
  };
  window.look = () => {
    if (!document.querySelector("#app main")) return;
    dispatchEvent(new Event("beforeprint"));
    note(document.title);
    // Each language is offered in its own name.
    for (const element of document.querySelectorAll("#app :not(.language option)")) {
      for (const name of ["aria-label", "title", "placeholder", "alt", "data-caption", "data-unfinished"]) note(element.getAttribute(name) ?? "");
      const isExport = element.matches(".downloads textarea");
      if (element.matches("textarea") && !isExport) note(element.value);
      for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE && !isExport) note(node.data);
    }
    dispatchEvent(new Event("afterprint"));
  };
}

async function speakMadeUp(page, keptKey) {
  const translate = (change) => async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: "text/plain; charset=utf-8", body: change(await response.text()) });
  };
  await page.context().route(/\.ftl$/, translate((text) => madeUpCatalogue(text, keptKey)));
  await page.context().route(/\.md$/, translate(madeUpLesson));
  await page.addInitScript(watchForLatin);
}

/** Parameters, and the words that they take, as a notice names them. */
const LINK_WORDS = new Set(["moves", "rows", "mod", "order", "seconds", "start", "board", "line", "wrap", "creator", "draw", "strategy", "lock", "lokc"]);

async function latinWords(page) {
  const seen = await page.evaluate("look(), [...latin]");
  const isInANotice = (text) => text.includes(madeUp("Cannot use"));
  return seen.filter(([word, text]) => !(LINK_WORDS.has(word) && isInANotice(text))).map(([word, text]) => `${word} in ${text}`);
}

test.afterEach(({ page }) => page.context().unrouteAll({ behavior: "ignoreErrors" }));

test("a message that is left in English is found", async ({ page, open }) => {
  await speakMadeUp(page, "new_game");
  await open("?moves=5-4");
  expect(await latinWords(page)).toEqual(["New in New game", "game in New game"]);
});

const LESSONS = ["rules", "strategy-1", "strategy-2", "four", "breaker", "wrap-around", "both-build", "breaker-takes-two", "red-cards", "change-the-rules", "fairest-order", "two-in-a-turn", "teachers", "about"];
const PAGES = [
  ...VIEWS.map((view) => view.link),
  ...LESSONS.map((lesson) => `?view=learn&lesson=${lesson}`),
  "?view=learn",
  "?view=play",
  "?view=cases",
  "?view=cases&k=4&n=8&strategy=8-4-line-creator",
  "?view=cases&k=3&lock=1",
  "?view=cards&p=2&g=2&n=4&m=2&seed=1&drawn=4&deals=10",
  "?view=cards&deals=10&lock=1",
  ...["fractions", "reduced", "numerators", "decimals"].map((show) => `?s=1-2&g=2-3&rows=40&n=4&m=2&diagonal=5&show=${show}`),
  "?v=draw&g=2&n=5&m=2&lock=1",
  "?show=gasket&lock=1",
  "?n=7&k=3&board=wrap&moves=5-4-7-6-2&lock=1&embed=1",
  "?n=9&breaker=friend&moves=5",
  "?n=300&board=x&moves=1&lokc=1",
  "?n=9&moves=5-5&start=7",
  "?view=cases&k=9-3&strategy=1",
  "?p=2&v=9&s=1-2-3&g=0",
];

test("no page shows a word that is not in the catalogue", async ({ page, open }) => {
  test.slow();
  await speakMadeUp(page);
  const found = new Set();
  await open(START_OF_TRAVELS);
  for (const link of PAGES) {
    await travelTo(page, link);
    if (VIEWS.some((view) => view.link === link && view.asksName)) await signIn(page, "Аня");
    await page.locator("details.fold").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await expect(page.locator("details.fold:not([open]), [aria-busy=true], .late")).toHaveCount(0);
    for (const word of await latinWords(page)) found.add(word);
  }
  expect([...found]).toEqual([]);
});

test("nor does a random walk meet one", async ({ page, open }) => {
  test.slow();
  await speakMadeUp(page);
  await open(START_OF_TRAVELS);
  await page.evaluate("setInterval(look, 100)");
  const starts = [
    ...EVERY_VIEW,
    { name: "a lost game", link: "?n=5&moves=3-2-4-5", drawn: ".ways-on" },
    { name: "a lesson's exercise", link: "?view=learn&lesson=change-the-rules&step=6", drawn: ".lesson input" },
  ];
  const seen = await page.evaluate(walk, { starts, actionsFromEach: 15, seed: 17, avoided: madeUp("Download|Print") });
  expect(seen).toEqual(starts.map(({ name }) => name));
  expect(await latinWords(page)).toEqual([]);
  expect(await page.evaluate("madeUpTexts.size")).toBeGreaterThan(300);
});
