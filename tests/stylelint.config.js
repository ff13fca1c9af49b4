// Holds the styles to the browsers that package.json lists.
import { readFileSync } from "node:fs";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url)));

/** Without each of these, a browser loses a nicety and nothing else. */
const features = ["-webkit-tap-highlight-color", "-webkit-touch-callout", "color-scheme", "overscroll-behavior", "resize"].map((name) => `properties.${name}`);

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist, allow: { features, partialImplementation: true, prefix: true } }],
    // The plugin takes these for a grid's, where they are old. Between flex items they need Chromium 84.
    "property-disallowed-list": ["gap", "row-gap", "column-gap"],
  },
};
