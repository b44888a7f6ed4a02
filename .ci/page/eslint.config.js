import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // The syntax that Safari 14 reads.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  // It tells the oldest browsers that they are too old.
  { files: ["ui/web/play/start.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.es2015 }, rules: { "no-var": "off" } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  // A classic worker's scripts share their names.
  { files: ["**/alone/{clock,database,memory,store}.js"], languageOptions: { sourceType: "script" } },
];
