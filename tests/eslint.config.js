import { readFileSync } from "node:fs";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url)));

export default [
  { ignores: ["**/node_modules", "target", "dist", "fuzz/target"] },
  js.configs.recommended,
  {
    files: ["assets/**/*.js"],
    // The oldest of those browsers understands ES2020. tsconfig.json keeps to its library.
    languageOptions: { ecmaVersion: 2020, sourceType: "script", globals: globals.browser },
    plugins: { compat },
    settings: { targets: browserslist, lintAllEsApis: true },
    rules: { "compat/compat": "error" },
  },
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
