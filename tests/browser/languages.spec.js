// The page in Japanese and Spanish. Its words are taken from the catalogues, so that a correction breaks no test.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ENGLISH, LANGUAGES, readBootCatalogue, readCatalogue } from "../../scripts/lib/catalogue.mjs";
import { translatorFor } from "../../web/words.js";
import { assignmentLink } from "./assignment-link.js";
import { downloadPackage } from "./gradebooks.js";
import { REQUEST_ABORTED, button, downloaded, downloadFrom, enter, entry, expect, expectNoSidewaysScroll, expectParameter, goTo, owned, parameter, pick, signIn, test } from "./support.js";
import { START_OF_TRAVELS, inEachView } from "./views.js";

test.use({ viewport: { width: 360, height: 740 } });

const wordsOf = (language) => translatorFor({ language, text: readCatalogue(language) + readBootCatalogue(language) });
const [en, es, ja] = ["en", "es", "ja"].map(wordsOf);
const KANA = /[ぁ-ヿ]/;
/** Not thousands, nor a part of an address. */
const DECIMAL_WITH_A_POINT = /(?<![\d.])(\d+\.\d\d\b|0\.\d)/;
/** Player 1 loses in 16 of its 35 orders. */
const DECK = "?view=triangle&p=4&n=7&m=3";

const menu = (page) => page.locator("#app .language select");
const expectLanguage = (page, language) => expect(page.locator("html")).toHaveAttribute("lang", language);

async function choose(page, language) {
  await menu(page).focus();
  await menu(page).selectOption(wordsOf(language)("language_name"));
  await expectLanguage(page, language);
}

for (const language of LANGUAGES.filter((language) => language !== ENGLISH)) {
  test(`every view in ${language} fits a phone, and has its decimal mark`, async ({ page, open }) => {
    await open(`${START_OF_TRAVELS}&lang=${language}`);
    await inEachView(page, async () => {
      await expectParameter(page, "lang", language);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expectNoSidewaysScroll(page);
      if (wordsOf(language)("decimal_mark") !== ".") expect(await page.locator("main").textContent()).not.toMatch(DECIMAL_WITH_A_POINT);
    });
  });
}

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP", downloadsTheRest: true });

  test("the bare link is Japanese before the program, takes a choice, and fetches no other language", async ({ page, site }) => {
    const words = [];
    page.on("request", (request) => words.push(...(request.url().match(/\b(en|es|ja)(?=-\w+\.(ftl|md)$)/) ?? []).slice(0, 1)));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(/\.wasm$/, (route) => released.then(() => route.continue()));
    await page.goto(site);
    await expect(button(page, ja("share_open"))).toBeVisible();
    await expect(page.getByText("Pick three")).toBeHidden();
    await page.getByRole("combobox").selectOption(es("language_name"));
    const lastOfAll = page.waitForRequest(/\/book-/);
    release();
    await expectParameter(page, "lang", "es");
    await lastOfAll;
    expect(words.join(" ")).toMatch(/^ja( es)+$/);
  });

  test("an embed is English, a link's language wins, and an unknown one is named", async ({ page, open }) => {
    for (const [link, language] of [["?embed=1", "en"], ["?embed=no", "ja"], ["?embed=1&lang=ja-JP", "ja"], ["?lang=ES", "es"], ["?lang=fr", "ja"]]) {
      await open(link);
      await expectLanguage(page, language);
    }
    await expect(page.getByRole("alert")).toContainText(/lang=fr.*en.*es.*ja/);
    await button(page, ja("share_open")).click();
    await page.locator(".share-more").click();
    await expect(page.getByLabel(ja("embed_code"), { exact: true })).toHaveValue(/embed=1&amp;lang=ja/);
  });

  test("a failure to start is told in Japanese", async ({ page, site, errors }) => {
    errors.allow(REQUEST_ABORTED);
    await page.route(/\.wasm$/, (route) => route.abort());
    await page.goto(`${site}?n=13`);
    await expect(button(page, ja("boot_reload"))).toBeVisible();
  });
});

test("the language changes in place, with the work, the focus, the workers' words and Back", async ({ page, open }) => {
  await open("?view=learn&lesson=rules");
  await goTo(page, "Play");
  await pick(page, 5);
  await expect(owned(page, "Breaker")).toHaveCount(1);
  await goTo(page, "Triangles");
  await entry(page, 7, 3).click();
  await expect(page.getByRole("cell", { name: "16/35 ≈ 0.457" })).toBeVisible();

  await choose(page, "es");
  await expect(page.getByRole("cell", { name: "16/35 ≈ 0,457" })).toBeVisible();
  await expect(menu(page)).toBeFocused();
  await choose(page, "ja");
  await expect(page).toHaveTitle(KANA);
  await page.getByRole("link", { name: ja("tab_sequence"), exact: true }).click();
  await page.reload();
  await expect(owned(page, ja("name_creator"))).toHaveText(["5"]);

  for (const view of ["triangle", "cards", "play", "learn"]) {
    await page.evaluate("history.back()");
    await expectParameter(page, "view", view);
    await expectParameter(page, "lang", "ja");
  }
  await expect(page.locator("main .prose").first()).toContainText(KANA);
});

test("a half-typed answer outlasts the change, and a failed download changes nothing", async ({ page, open, errors }) => {
  errors.allow(REQUEST_ABORTED);
  await open("?view=triangle&formula=");
  await page.getByRole("textbox", { name: en("formula_label") }).fill("n +");
  await page.route(/\/ja-\w+\.ftl$/, (route) => route.abort());
  await menu(page).selectOption(ja("language_name"));
  await expect(page.getByRole("alert")).toContainText(`${ja("language_name")} did not load.`);
  await expect(menu(page)).toHaveValue("English");
  expect(parameter(page, "lang")).toBeNull();

  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByRole("textbox", { name: ja("formula_label") })).toHaveValue("n +");
});

test("the language goes with Share's link, a SCORM package, and the single file, which has all the others", async ({ page, open }, testInfo) => {
  await open("?view=teach&ready=first-week&lang=es");
  const { files } = await downloadPackage(page, es("scorm_package"));
  expect(Object.values(files).join().match(/name="turnwise-link" content="([^"]*)/)[1]).toMatch(/lang%3Des$/);

  await open("?n=13&lang=es");
  await button(page, es("share_open")).click();
  await expect(page.getByLabel(es("share_link"), { exact: true })).toHaveValue(/&lang=es$/);
  await page.locator(".share-more").click();
  const download = await downloadFrom(page, button(page, es("one_file_with_settings")));
  await download.saveAs(testInfo.outputPath("sent.html"));
  await page.goto(pathToFileURL(testInfo.outputPath("sent.html")).href);
  await expect(button(page, es("share_open"))).toBeVisible();
  await choose(page, "ja");
  await expect(button(page, ja("share_open"))).toBeVisible();
});

test("files that programs read are the same in every language", async ({ page, open }) => {
  async function filesIn(language) {
    const files = [];
    for (const link of ["?view=triangle&order=1-2-2-1&g=2&show=decimals", "?view=cases&k=3&n=3-8"]) {
      await open(`${link}&lang=${language}`);
      for (const format of await page.locator(".menu-items button").filter({ hasText: /CSV|JSON|LaTeX|TikZ/ }).all()) {
        await format.evaluate((choice) => (choice.closest("details").open = true));
        files.push(await downloaded(page, format));
      }
    }
    return files;
  }
  const english = await filesIn("en");
  expect(english.length).toBeGreaterThan(5);
  expect(await filesIn("es")).toEqual(english);

  const sample = (name) => `tests/data/assignment-1/${name}`;
  await open(`${readFileSync(sample("link.txt"), "utf8").trim().replace("view=assignment", "view=marks")}&lang=ja`);
  await page.locator("input[type=file]").first().setInputFiles([sample("hand-ins.txt"), sample("troubles.txt")]);
  await expect(page.getByRole("rowheader")).toHaveCount(4);
  expect(await downloaded(page, button(page, ja("marks_download")))).toBe(readFileSync(sample("marks.csv"), "utf8"));
});

test("answers are read in the page's language, and the hand-in is the same in all", async ({ page, open }) => {
  const answers = [["es", "0,457"], ["es", "45,7 %"], ["es", "16 de 35"], ["ja", "０．４５７"], ["ja", "３５分の１６"]];
  await open(assignmentLink("assignment", answers.map(() => ["chance", DECK])));
  await signIn(page, "Aiko");
  for (const [language, text] of answers) {
    await choose(page, language);
    await enter(page.getByRole("textbox"), text);
    await expect(page.locator(".set-exercise .verdict")).toContainText("✓");
    await page.locator(".set-exercise ~ * .primary, .set-exercise .primary").first().click();
  }
  const code = async () => (await page.locator(".hand-in textarea").inputValue()).match(/TURNWISE-[\s\w-]+/)[0];
  const inJapanese = await code();
  await choose(page, "en");
  expect(await code()).toBe(inJapanese);

  await open("?view=triangle&rows=1.000&lang=es");
  await expectParameter(page, "rows", "1000");
});

test("an input method composes undisturbed, and its Enter and Escape are its own", async ({ page, open, context }) => {
  const input = await context.newCDPSession(page);
  async function compose(field, steps, chosen) {
    await field.selectText();
    await field.evaluate((field) => {
      window.compositions = 0;
      field.addEventListener("compositionstart", () => window.compositions++);
    });
    for (const text of steps) {
      await input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      for (const key of ["Enter", "Escape"]) await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 });
      await expect(field).toHaveValue(text);
    }
    await input.send("Input.insertText", { text: chosen });
    await expect(field).toHaveValue(chosen);
    expect(await page.evaluate("compositions")).toBe(1);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }

  await open("?view=triangle&formula=&lang=ja");
  await compose(page.locator("input.formula"), ["ｎ", "ｎー"], "ｎー１");
  expect(parameter(page, "formula")).toBe("");
  const players = page.getByRole("textbox", { name: /[(（]p[)）]$/ });
  await compose(players, ["１", "１２"], "１２");
  expect(parameter(page, "p")).toBe("4");
  await players.press("Enter");
  await expectParameter(page, "p", "12");

  await open("?view=marks&lang=ja");
  await compose(page.getByRole("textbox"), ["ｈ"], "は");
  await open("?view=teach&lang=ja");
  await compose(page.locator(".set-title"), ["ｓ", "しゅ", "しゅくだい"], "宿題");
  await open(`${assignmentLink("assignment", [["orders", DECK]])}&lang=ja`);
  await compose(page.getByRole("textbox"), ["あ", "あいこ"], "愛子");
  await signIn(page, "愛子");
  await compose(page.getByRole("textbox"), ["１", "１６とおり"], "１６通り");
  await page.getByRole("textbox").press("Enter");
  await expect(page.locator(".set-exercise .verdict")).toContainText("✓");
});
