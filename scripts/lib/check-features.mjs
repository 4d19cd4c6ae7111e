// Fails when the style sheets or dist/'s wasm use something that the oldest browsers lack.
// Scripts are covered elsewhere: esbuild lowers their syntax, and ESLint checks what they call.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import doiuse from "doiuse";
import postcss from "postcss";
import loadWabt from "wabt";
import { OLDEST_BROWSERS } from "./oldest-browsers.mjs";
import { DIST } from "./static-server.mjs";

/** Where these are missing, the page only looks a little plainer. */
const OPTIONAL_CSS = ["css-has", "css-media-scripting", "css-paged-media", "css-resize", "css-scrollbar", "css-touch-action"];

/** What Safari 15.4 has of the additions to WebAssembly. */
const WASM_FEATURES = {
  mutable_globals: true,
  sat_float_to_int: true,
  sign_extension: true,
  multi_value: true,
  bulk_memory: true,
  reference_types: true,
  simd: false,
  exceptions: false,
  tail_call: false,
};

const filesIn = (folder, ending) => readdirSync(folder).filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
const isGuarded = (node) => node && (node.name === "supports" || isGuarded(node.parent));
const faults = [];

const findUnsupported = doiuse({
  browsers: OLDEST_BROWSERS,
  ignore: OPTIONAL_CSS,
  onFeatureUsage({ featureData, message, usage }) {
    if (featureData.missing && !isGuarded(usage)) faults.push(message);
  },
});
for (const file of filesIn("web/styles", ".css")) await postcss(findUnsupported).process(readFileSync(file), { from: file });

const wabt = await loadWabt();
const programs = filesIn(DIST, ".wasm");
if (programs.length === 0) faults.push("dist/ has no wasm file");
for (const file of programs) {
  try {
    const program = wabt.readWasm(readFileSync(file), { ...WASM_FEATURES, check: true });
    program.validate(WASM_FEATURES);
    const codeWithoutStrings = program.toText({}).replace(/".*"/g, "");
    if (codeWithoutStrings.includes("externref")) faults.push(`${file} uses externref, which is reported to crash iOS 16.0 to 16.3`);
  } catch (error) {
    faults.push(`${file}: ${error.message}`);
  }
}

console.log(faults.join("\n") || `The styles and the wasm suit ${OLDEST_BROWSERS.join(", ")}.`);
process.exitCode = faults.length > 0 ? 1 : 0;
