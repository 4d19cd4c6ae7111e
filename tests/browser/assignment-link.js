import { deflateSync } from "node:zlib";

/**
 * The link of a teacher's own assignment, packed as docs/reference/stored-formats.md says.
 * @param {string} view
 * @param {[kind: string, link: string, prompt?: string, gaps?: number][]} exercises
 */
export function assignmentLink(view, exercises, settings = {}) {
  const stored = exercises.map(([kind, link, prompt = "", gaps = 0]) => ({ question: [kind, link, gaps], prompt }));
  const json = JSON.stringify({ title: "", tries: 3, explains: true, varies: false, ...settings, exercises: stored });
  const bits = [...deflateSync(json)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const letters = bits.match(/.{1,5}/g).map((five) => "abcdefghijklmnopqrstuvwxyz234567"[parseInt(five.padEnd(5, "0"), 2)]);
  return `?view=${view}&set=1-${letters.join("")}`;
}
