// Each language's catalogue against the English. No browser is needed.
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Visitor, parse } from "@fluent/syntax";
import { expect, test } from "@playwright/test";
import { ENGLISH, LANGUAGES, LOCALES, readCatalogue, readLessons } from "../../scripts/lib/catalogue.mjs";
import { translatorFor } from "../../web/words.js";

/** The slots that a message prints, and anything that a catalogue may not hold. */
class Slots extends Visitor {
  printed = new Set();
  selectors = new Set();
  visitVariableReference = ({ id }) => this.printed.add(`$${id.name}`);
  visitMessageReference = ({ id }) => this.printed.add(id.name);
  visitTermReference = this.visitMessageReference;
  visitFunctionReference = this.visitMessageReference;
  visitSelectExpression({ selector, variants }) {
    this.selectors.add(`$${selector.id?.name}`);
    for (const variant of variants) this.visit(variant);
  }
}

function read(folder) {
  const messages = new Map();
  const faults = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".ftl"))) {
    for (const entry of parse(readFileSync(join(folder, file), "utf8")).body) {
      if (entry.type === "Junk") faults.push(`${file} does not parse at: ${entry.content.trim()}`);
      if (!entry.id) continue;
      const name = `${file}: ${entry.id.name}`;
      if (messages.has(name)) faults.push(`${name} stands twice`);
      messages.set(name, new Slots());
      messages.get(name).visit(entry);
    }
  }
  return { messages, faults };
}

function faultsOf(language, locales) {
  const english = read(join(locales, ENGLISH)).messages;
  const { messages, faults } = read(join(locales, language));
  for (const name of english.keys()) if (!messages.has(name)) faults.push(`${name} is missing`);
  for (const [name, { printed, selectors }] of messages) {
    const original = english.get(name);
    if (!original) {
      faults.push(`${name} is not in the English`);
      continue;
    }
    const isGiven = (slot) => original.printed.has(slot) || original.selectors.has(slot);
    for (const slot of [...printed, ...selectors]) if (!isGiven(slot)) faults.push(`${name} has no ${slot} to fill`);
    for (const slot of original.printed) if (!printed.has(slot)) faults.push(`${name} leaves out ${slot}`);
  }
  return faults;
}

for (const language of LANGUAGES) {
  test(`${language} has every message of the English, with its slots, and no other`, () => {
    expect(language).toMatch(/^[a-z]{2,3}(-[a-z\d]+)*$/);
    expect(faultsOf(language, LOCALES)).toEqual([]);
  });
}

test("a faulty translation is named, and English stands in for it", () => {
  const locales = test.info().outputPath();
  cpSync(join(LOCALES, ENGLISH), join(locales, ENGLISH), { recursive: true });
  mkdirSync(join(locales, "fr"));
  const lines = ["list_or = { $others } ou { $dernier }", "name_breaker = { Briseur", "name_creator = Créateur", "bonjour = Bonjour"];
  writeFileSync(join(locales, "fr", "common.ftl"), lines.join("\n"));

  expect(faultsOf("fr", locales)).toEqual(
    expect.arrayContaining([
      "common.ftl does not parse at: name_breaker = { Briseur",
      "common.ftl: list_or has no $dernier to fill",
      "common.ftl: list_or leaves out $last",
      "common.ftl: bonjour is not in the English",
      "shell.ftl: dismiss is missing",
    ]),
  );
  const say = translatorFor({ language: "fr", text: readCatalogue("fr", locales) });
  const said = ["name_creator", "name_breaker", "list_or", "dismiss"].map((key) => say(key, { others: 1, last: 2 }));
  expect(said).toEqual(["Créateur", "Breaker", "1 or 2", "Dismiss"]);
  expect(String(readLessons("fr", locales)["lesson-rules.fr.md"])).toContain("Two players take turns");
});
