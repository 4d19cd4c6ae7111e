// Fails when the first playable board needs too many bytes. The worker loads after it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./static-server.mjs";

const LIMIT_KB = 365;

const page = readFileSync(join(DIST, "index.html"), "utf8");
const files = ["index.html", ...[...page.matchAll(/(?:href|src)="([^"]+)"/g)].map((match) => match[1])];
if (!files.some((name) => name.endsWith(".wasm"))) throw new Error("index.html names no wasm file");
const kilobytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0) / 1000;
console.log(`The first playable board needs ${kilobytes.toFixed(0)} KB gzipped; the limit is ${LIMIT_KB} KB.`);
process.exitCode = kilobytes > LIMIT_KB ? 1 : 0;
