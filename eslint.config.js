import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "**/target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["web/**"], languageOptions: { globals: { ...globals.browser, FILE_NAMES: "readonly" } } },
  // Tests and benchmarks run in Node, and send functions into the page.
  { ignores: ["web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
