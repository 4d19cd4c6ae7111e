import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["dist", "**/target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["web/**"], languageOptions: { globals: { ...globals.browser, FILES: "readonly", FILES_FOR_LATER: "readonly", LANGUAGES: "readonly", BOOT_CATALOGUES: "readonly" } } },
  // Only what the oldest browsers, in package.json's browserslist, provide.
  { files: ["web/**"], ...compat.configs["flat/recommended"], settings: { lintAllEsApis: true } },
  { files: ["web/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
  // Tests and benchmarks run in Node, and send functions into the page.
  { ignores: ["web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
