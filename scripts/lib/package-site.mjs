// The build's last step: turns the programs in a folder into the site in dist/, and the single file turnwise.html.
// Every file that a page loads is named by its content, so a cache can never mix two builds.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { buildSync } from "esbuild";
import { translatorFor } from "../../web/words.js";
import { ENGLISH, LANGUAGES, readBootCatalogue, readCatalogue, readExportCatalogue, readLessons } from "./catalogue.mjs";
import { escapeHtml, firstScreen } from "./first-screen.mjs";
import { guidePages } from "./guide.mjs";
import { manifest } from "./manifest.mjs";
import { OLDEST_BROWSERS } from "./oldest-browsers.mjs";
import { DIST } from "./static-server.mjs";

const programsFolder = resolve(process.argv[2]);
const wasmOf = (program) => readFileSync(join(programsFolder, `${program}_bg.wasm`));

const byLanguage = (make) => Object.fromEntries(LANGUAGES.map((language) => [language, make(language)]));
const bootCatalogues = byLanguage(readBootCatalogue);
const say = (key, language = ENGLISH) => translatorFor({ language, text: bootCatalogues[language] })(key);
/** In every language. The styles show the one of <html lang>. */
const sayInHtml = (key) => LANGUAGES.map((language) => `<span data-language="${language}">${escapeHtml(say(key, language))}</span>`).join("");
const ONE_LANGUAGE_SHOWN = LANGUAGES.map((language) => `html:not([lang=${language}]) [data-language=${language}]{display:none}`).join("");

/** `programs` gives the program that each imported name stands for. web/types.d.ts declares the `constants`. */
function bundle(entry, { programs = {}, constants = {} } = {}) {
  const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
  const { outputFiles } = buildSync({
    entryPoints: [join("web", entry)],
    alias: mapValues(programs, (program) => join(programsFolder, `${program}.js`)),
    define: mapValues({ ...constants, LANGUAGES, BOOT_CATALOGUES: bootCatalogues, "import.meta.url": "" }, JSON.stringify),
    target: OLDEST_BROWSERS.map((browser) => browser.replace(" ", "").replace("_saf", "")),
    format: "iife",
    bundle: true,
    minify: true,
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}

function hashedName(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
  return `${parse(name).name}-${hash}${parse(name).ext}`;
}

const icon = readFileSync("web/icon.svg");
const template = readFileSync("index.html", "utf8")
  .replace("<!--icon-->", () => icon.toString().trim())
  .replace(/(?<=<p[^>]*>)\{(boot_\w+)\}/g, (_, key) => sayInHtml(key))
  .replace(/\{(boot_\w+)\}/g, (_, key) => escapeHtml(say(key)));
const page = ({ head, noscript, body }) =>
  template
    .replace("<!--head-->", () => head.join(""))
    .replace("<!--noscript-->", () => noscript.join(""))
    .replace("<!--body-->", () => body.join("\n"));

const style = bundle("styles/index.css") + ONE_LANGUAGE_SHOWN;
const tooOld = readFileSync("web/too-old.js");
const FONT = "node_modules/@fontsource-variable/figtree";
const workerFiles = (program) => [
  [`${program}.wasm`, wasmOf(program)],
  [`${program}.js`, bundle("worker.js", { programs: { "worker-program": program } })],
];
const programFiles = {
  ...Object.fromEntries(workerFiles("light-worker")),
  ...Object.fromEntries(["cards-worker", "tools-worker", "fast-worker"].flatMap(workerFiles)),
  "main-page.wasm": wasmOf("main-page"),
  "teaching-page.wasm": wasmOf("teaching-page"),
  ...Object.fromEntries(workerFiles("teaching-worker")),
};
/** What the running app loads by name, in the order in which an idle site fetches it. */
const loadedIn = byLanguage((language) => ({
  [`${language}.ftl`]: Buffer.from(readCatalogue(language)),
  ...(language !== ENGLISH && { "exports.ftl": Buffer.from(readExportCatalogue(programFiles["tools-worker.wasm"])) }),
  "figtree.woff2": readFileSync(`${FONT}/files/figtree-latin-wght-normal.woff2`),
  "figtree-licence.txt": readFileSync(`${FONT}/LICENSE`),
  ...readLessons(language),
  "learn-pictures.svg": readFileSync("web/learn-pictures.svg"),
  ...programFiles,
  "book.txt": readFileSync("crates/core/data/book.txt"),
}));
const loaded = Object.assign({}, ...Object.values(loadedIn));

const singleFile = page({
  head: [
    '<meta name="turnwise-link" content="">',
    `<script>${bundle("first-language.js")}</script>`,
    `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}">`,
    `<style>${style}</style>`,
  ],
  noscript: [
    `<p role="alert">${sayInHtml("boot_file_no_scripts")}</p>`,
    // web/file-to-send.js fills this in when the file is downloaded from Share.
    `<p id="online">${sayInHtml("boot_file_ask")}</p>`,
  ],
  body: [
    `<script>${tooOld}</script>`,
    ...Object.entries(loaded).filter(([name]) => name !== "main-page.wasm").map(
      ([name, content]) => `<script type="text/plain" data-file="${name}">${content.toString("base64")}</script>`,
    ),
    `<script>${bundle("single-file.js", { programs: { "teaching-page": "teaching-page" } })}</script>`,
  ],
});

const site = {};
function publish(name, content) {
  site[hashedName(name, content)] = content;
  return hashedName(name, content);
}
const files = Object.fromEntries(
  Object.entries(loaded).map(([name, content]) => [name, { address: publish(name, content), size: content.length }]),
);
const siteScript = bundle("site.js", {
  programs: { "main-page": "main-page", "teaching-page": "teaching-page" },
  constants: { FILES: files, FILES_FOR_LATER: byLanguage((language) => Object.keys(loadedIn[language])) },
});
// Most chat programs need the picture's whole address, which only the publisher knows.
const publishedAt = (process.env.TURNWISE_ADDRESS ?? "").replace(/[^/]$/, "$&/");
const chatPreview = {
  "og:type": "website",
  "og:title": say("boot_name"),
  "og:description": say("boot_description"),
  "og:image": publishedAt + publish("preview.png", readFileSync("web/pictures/preview.png")),
  "og:image:alt": say("boot_picture"),
  "twitter:card": "summary_large_image",
};
const touchIcon = publish("touch-icon.png", readFileSync("web/pictures/touch-icon.png"));
const tabIcon = publish("icon.svg", icon);
site["index.html"] = page({
  head: [
    // Nothing is preloaded, since the link decides what is needed.
    `<link rel="icon" href="${tabIcon}">`,
    `<link rel="apple-touch-icon" href="${touchIcon}">`,
    ...Object.entries(chatPreview).map(([property, content]) => `<meta property="${property}" content="${escapeHtml(content)}">`),
    `<script src="${publish("bare-link.js", bundle("bare-link.js"))}"></script>`,
    `<link rel="stylesheet" href="${publish("style.css", style)}">`,
    `<script defer src="${publish("too-old.js", tooOld)}"></script>`,
    `<script defer src="${publish("site.js", siteScript)}"></script>`,
  ],
  noscript: [`<p role="alert">${sayInHtml("boot_no_scripts")}</p>`],
  body: [`<div id="first-screen" aria-busy="true">${LANGUAGES.map(firstScreen).join("")}</div>`],
});
site["turnwise.html"] = singleFile;
site["service-worker.js"] = bundle("service-worker.js");
site["manifest.json"] = manifest({ name: say("boot_name"), description: say("boot_description"), icon: touchIcon });
Object.assign(site, guidePages({ publish, stylesheet: publish("guide.css", bundle("styles/guide.css")), icon: tabIcon }));

// The old files go last, so that a site that is being served is never without them.
mkdirSync(DIST, { recursive: true });
for (const [name, content] of Object.entries(site)) writeFileSync(join(DIST, name), content);
for (const name of readdirSync(DIST)) if (!(name in site)) rmSync(join(DIST, name), { recursive: true });
