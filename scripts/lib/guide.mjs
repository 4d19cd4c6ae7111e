// Makes the teacher's guide, which is part of the site, from the manual's own Markdown.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { escapeHtml } from "./first-screen.mjs";

const DOCS = "docs";

/** Each page's path in docs/, and its name in the guide's menu. */
const PAGES = {
  "teaching.md": "Start here",
  "assignments.md": "Assignments",
  "doing-an-assignment.md": "For students",
  "marks.md": "Marks",
  "gradebooks.md": "Gradebooks",
  "hosting.md": "Sharing",
  "playing.md": "The games",
  "saved-work.md": "Saved work",
  "reference/limits.md": "Limits",
};

/** A page keeps its name from build to build, so that it can be bookmarked. crates/ui/src/teach/guide.rs names the first. */
const fileOf = (page) => `guide-${basename(page, ".md")}.html`;

/** Where a link in `page` leads in the site. The rest of the manual is not there, and has no address. */
function addressInSite(href, page) {
  if (/^(https?:|#)/.test(href)) return href;
  const [path, heading] = href.split("#");
  const target = Object.keys(PAGES).find((other) => join(other) === join(page, "..", path));
  return target && fileOf(target) + (heading ? `#${heading}` : "");
}

/** With its size stated, a picture does not push the text down when it arrives. */
const sizeOfPng = (bytes) => `width="${bytes.readUInt32BE(16)}" height="${bytes.readUInt32BE(20)}"`;

function toHtml(markdown, page, publish) {
  const renderer = {
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      const address = addressInSite(href, page);
      return address ? `<a href="${escapeHtml(address)}">${words}</a>` : words;
    },
    // The link lets a phone show the picture at its full size.
    image({ href, text }) {
      const bytes = readFileSync(join(DOCS, page, "..", href));
      const address = publish(`guide-${basename(href)}`, bytes);
      return `<a href="${address}"><img src="${address}" alt="${escapeHtml(text)}" ${sizeOfPng(bytes)}></a>`;
    },
  };
  return new Marked(gfmHeadingId(), { renderer }).parse(markdown);
}

function menu(shown) {
  const item = ([page, name]) => `<a href="${fileOf(page)}"${page === shown ? ' aria-current="page"' : ""}>${name}</a>`;
  return `<nav aria-label="Teacher’s guide">${Object.entries(PAGES).map(item).join("\n")}</nav>`;
}

/** The guide's pages, by file name. `stylesheet` and `icon` are addresses. `publish` adds a file, and gives its address. */
export function guidePages({ publish, stylesheet, icon }) {
  const wholePage = (page) => {
    const markdown = readFileSync(join(DOCS, page), "utf8");
    const [, title] = markdown.match(/^# (.*)/);
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · Turnwise</title>
<link rel="icon" href="${icon}">
<link rel="stylesheet" href="${stylesheet}">
</head>
<body>
<header>
<p><b>Turnwise teacher’s guide</b> <a href="./?view=teach">Open Teach</a></p>
${menu(page)}
</header>
<main>
${toHtml(markdown, page, publish)}</main>
</body>
</html>
`;
  };
  return Object.fromEntries(Object.keys(PAGES).map((page) => [fileOf(page), wholePage(page)]));
}
