// Trunk's last step: turns its output into the site, and into the single file turnwise.html.
// Every file but those two pages is named by its content, so a cache can never mix two builds.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { buildSync } from "esbuild";
import { readCatalogue, readLessons } from "./catalogue.mjs";
import { OLDEST_BROWSERS } from "./oldest-browsers.mjs";

const staging = process.env.TRUNK_STAGING_DIR;
const staged = (name) => readFileSync(join(staging, name));

function bundle(entry, fileNames = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [join("web", entry)],
    alias: { "turnwise-ui": join(staging, "turnwise-ui.js"), "turnwise-worker": join(staging, "turnwise-worker.js") },
    define: { FILE_NAMES: JSON.stringify(fileNames), "import.meta.url": '""' },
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

const template = staged("index.html").toString().replace(/\s*<link data-trunk[^>]*>/g, "");
const page = ({ head, noscript, body }) =>
  template
    .replace("<!--head-->", () => head.join(""))
    .replace("<!--noscript-->", () => noscript.join(""))
    .replace("<!--body-->", () => body.join("\n"));

const style = bundle("styles/index.css");
const tooOld = readFileSync("web/too-old.js");
const icon = readFileSync("web/icon.svg");
/** What the running app loads by name. */
const loaded = {
  "page.wasm": staged("turnwise-ui_bg.wasm"),
  "worker.wasm": staged("turnwise-worker_bg.wasm"),
  "worker.js": bundle("worker.js"),
  "en.ftl": Buffer.from(readCatalogue("en")),
  ...readLessons("en"),
  "book.txt": readFileSync("crates/core/data/book.txt"),
};

const singleFile = page({
  head: [
    '<meta name="turnwise-link" content="">',
    `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}">`,
    `<style>${style}</style>`,
  ],
  noscript: [
    `<p role="alert">This file needs JavaScript, and none runs here. An iPhone, an iPad, or a mail or chat program shows
      only a preview of it. Save the file on a computer, and open it there in a browser.</p>`,
    // boot.js fills this in when the file is downloaded from Share.
    '<p id="online">Or ask whoever sent it for a link.</p>',
  ],
  body: [
    `<script>${tooOld}</script>`,
    ...Object.entries(loaded).map(
      ([name, content]) => `<script type="text/plain" data-file="${name}">${content.toString("base64")}</script>`,
    ),
    `<script>${bundle("single-file.js")}</script>`,
  ],
});

const site = {};
function publish(name, content) {
  site[hashedName(name, content)] = content;
  return hashedName(name, content);
}
const names = Object.fromEntries(Object.entries(loaded).map(([name, content]) => [name, publish(name, content)]));
site["index.html"] = page({
  head: [
    ...["page.wasm", "en.ftl"].map((name) => `<link rel="preload" href="${names[name]}" as="fetch" crossorigin>`),
    `<link rel="icon" href="${publish("icon.svg", icon)}">`,
    `<link rel="stylesheet" href="${publish("style.css", style)}">`,
    `<script defer src="${publish("too-old.js", tooOld)}"></script>`,
    `<script defer src="${publish("site.js", bundle("site.js", names))}"></script>`,
  ],
  noscript: [
    '<p role="alert">Turnwise needs JavaScript. Turn it on for this page and reload; your game is kept in the link.</p>',
  ],
  body: [],
});
site["turnwise.html"] = singleFile;

for (const name of readdirSync(staging)) rmSync(join(staging, name), { recursive: true });
for (const [name, content] of Object.entries(site)) writeFileSync(join(staging, name), content);
