import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // The syntax that Safari 14 reads.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
];
