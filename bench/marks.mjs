// Marks 500 hand-ins of 10 marked exercises, in the page and with `turnwise mark`. Each time includes working out the keys.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { defineStopwatch, inChromium, report, turnwise } from "./support.mjs";

const STUDENTS = 500;
const RUNS = 5;
const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

const sample = (name) => readFileSync(new URL(`../tests/data/assignment-1/${name}`, import.meta.url), "utf8");
const bits = (values, width) => values.map((value) => value.toString(2).padStart(width, "0")).join("");

/** The same answers under another name. docs/marks.md gives the format. */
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
const row = (_, index) => `student${index}@example.org,"<p>${renamed(codes[index % codes.length], `Student ${index}`)}</p>"\r\n`;
const table = Array.from({ length: STUDENTS }, row).join("");

await inChromium(async (browser, site) => {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.addInitScript(defineStopwatch);
    await page.goto(site + link);
    await page.getByLabel("Paste hand-ins").fill(table);
    const press = (button, rows) => window.timed(() => button.click(), () => document.querySelectorAll(".marks-table tbody tr").length === rows);
    times.push(await page.getByRole("button", { name: "Mark", exact: true }).evaluate(press, STUDENTS));
    await page.close();
  }
  report(`${STUDENTS} hand-ins in the page, from the press to the table`, times);
});

const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
try {
  const file = join(folder, "class.csv");
  writeFileSync(file, table);
  const runs = Array.from({ length: RUNS }, () => turnwise("mark", link, file));
  if (runs.some(({ students }) => students.length !== STUDENTS)) throw new Error("Some hand-ins were not marked.");
  report(`${STUDENTS} hand-ins with turnwise mark`, runs.map(({ seconds }) => seconds * 1000));
} finally {
  rmSync(folder, { recursive: true });
}
