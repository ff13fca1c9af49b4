import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/node_modules", "target", "dist", "fuzz/target"] },
  js.configs.recommended,
  // Chromium 90 understands ES2021.
  { files: ["assets/**/*.js"], languageOptions: { ecmaVersion: 2021, sourceType: "script", globals: globals.browser } },
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
