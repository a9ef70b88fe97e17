import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // The glue's files are joined into one script, which Rust calls. The type check finds unknown names.
    files: ["glue/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["static/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
