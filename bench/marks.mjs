// Marks a class of 2,000, in the page and with `turnwise mark`: a Moodle zip and its worksheet, with 10 marked exercises.
// The first time includes working out the keys.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { defineStopwatch, inChromium, report, turnwise } from "./support.mjs";

const STUDENTS = 2000;
const RUNS = 5;
const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

const sample = (name) => readFileSync(new URL(`../tests/data/assignment-1/${name}`, import.meta.url), "utf8");
const bits = (values, width) => values.map((value) => value.toString(2).padStart(width, "0")).join("");

/** The same answers under another name. docs/reference/stored-formats.md gives the format. */
function renamed(code, name) {
  const letters = [...code.split("-").slice(2, -1).join("")].map((letter) => BASE_32.indexOf(letter));
  const bytes = bits(letters, 5).match(/.{8}/g).map((byte) => parseInt(byte, 2));
  const content = Buffer.from([name.length, ...Buffer.from(name), ...bytes.slice(1 + bytes[0], -4)]);
  const check = Buffer.alloc(4);
  check.writeUInt32LE(crc32(content));
  const written = bits([...content, ...check], 8).match(/.{1,5}/g).map((five) => BASE_32[parseInt(five.padEnd(5, "0"), 2)]);
  return `TURNWISE-1-${written.join("").match(/.{1,20}/g).join("-")}-00`;
}

const link = sample("link.txt").trim().replace("view=assignment", "view=marks");
const codes = sample("hand-ins.txt").match(/^TURNWISE.*/gm);
const syllables = ["ba", "de", "fi", "go", "hu", "ka", "le", "mi", "no", "pu", "ra", "se", "ti"];
const word = (index) => [1, 13, 169].map((step) => syllables[Math.floor(index / step) % 13]).join("");
const names = Array.from({ length: STUDENTS }, (_, index) => `${word(index * 7)} ${word(index)}`);
const submission = (name, index) => [`${name}_${index}_assignsubmission_file/work.txt`, strToU8(renamed(codes[index % codes.length], name))];
const listed = (name, index) => `Participant ${index},${name},student${index}@example.org,,100.00\n`;

const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
const [zip, worksheet] = [join(folder, "submissions.zip"), join(folder, "worksheet.csv")];
writeFileSync(zip, zipSync(Object.fromEntries(names.map(submission))));
writeFileSync(worksheet, `Identifier,Full name,Email address,Grade,Maximum Grade\n${names.map(listed).join("")}`);

/** Runs in the page. Each action is timed until its result is on the screen. */
async function timeActions() {
  const $ = (selector) => document.querySelector(selector);
  const buttonNamed = (name) => [...document.querySelectorAll("button")].find((button) => button.textContent === name);
  const rows = () => $(".marks-table tbody")?.children.length;
  const enter = (field, value, event) => Object.assign(field, { value }).dispatchEvent(new Event(event, { bubbles: true }));
  const times = {};
  times["from the drop to the table"] = await window.timed(() => $(".marks-pick input").dispatchEvent(window.heldChange), rows);
  let longestPause = 0;
  for (let step = 0; step < 5; step++) longestPause = Math.max(longestPause, await window.timed(() => scrollBy(0, 2000), () => true));
  times["the longest pause while scrolling"] = longestPause;
  const firstName = () => $(".marks-table bdi").textContent;
  const before = firstName();
  times["turning the page"] = await window.timed(() => buttonNamed("›Next students").click(), () => firstName() !== before);
  times["opening a student"] = await window.timed(() => $(".marks-table tr:last-child button").click(), () => $("dialog[open] .marks-field"));
  times["setting a mark"] = await window.timed(() => enter($("dialog .marks-field input"), "1.5", "change"), () => $(".total small"));
  times["removing a hand-in"] = await window.timed(() => buttonNamed("Remove this hand-in").click(), () => $(".marks-table tr:last-child .flagged"));
  times["downloading"] = await window.timed(() => buttonNamed("Download the list with marks").click(), () => $(".marks [role=status]"));
  times["finding a student"] = await window.timed(() => enter($("[type=search]"), "student1999", "input"), () => rows() === 1);
  return times;
}

/** Runs in the page, and keeps the choice of files from it until the clock starts. */
function holdChange() {
  addEventListener("change", (event) => event.stopImmediatePropagation(), { capture: true, once: true });
  window.heldChange = new Event("change", { bubbles: true });
}

try {
  await inChromium(async (browser, site) => {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await browser.newPage();
      await page.addInitScript(defineStopwatch);
      await page.addInitScript(holdChange);
      await page.goto(site + link);
      await page.getByLabel("Choose files").setInputFiles([zip, worksheet]);
      runs.push(await page.evaluate(timeActions));
      await page.close();
    }
    for (const action of Object.keys(runs[0])) report(`A class of ${STUDENTS}: ${action}`, runs.map((times) => times[action]));
  });
  if (!process.argv.includes("--page")) {
    const runs = Array.from({ length: RUNS }, () => turnwise("mark", link, zip));
    if (runs.some(({ students }) => students.length !== STUDENTS)) throw new Error("Some hand-ins were not marked.");
    report(`A class of ${STUDENTS} with turnwise mark`, runs.map(({ seconds }) => seconds * 1000));
  }
} finally {
  rmSync(folder, { recursive: true });
}
