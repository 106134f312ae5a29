// Fails on syntax, an interface or a style that the oldest supported browsers lack.

import { readdirSync, readFileSync } from "node:fs";
import doiuse from "doiuse";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import postcss from "postcss";

const browsers = ["safari 13", "ios_saf 13.0-13.1", "chrome 80"];
const harmless = [
  "css-appearance", // It has a prefixed twin.
  "css-logical-props", // They lack only the shorthands.
  "css-math-functions", // They lack only clamp().
  "css-overflow", // They lack only `clip`, and two values at once.
  "css-overscroll-behavior", // The page may then bounce at its end.
  "css-sticky", // They lack it only in tables.
  "css-touch-action", // A Mac has no touch.
  "pointer", // They report no hovering.
];
const folder = new URL("../../resources/page/", import.meta.url);
const rules = {
  plugins: { compat },
  languageOptions: { ecmaVersion: 2019, sourceType: "module" },
  settings: { browsers },
  rules: { "compat/compat": "error" },
};

const faults = [];
for (const name of readdirSync(folder)) {
  const text = () => readFileSync(new URL(name, folder), "utf8");
  if (name.endsWith(".js")) {
    faults.push(...new Linter().verify(text(), rules).map((m) => `${name}:${m.line}: ${m.message}`));
  } else if (name.endsWith(".css")) {
    const checked = await postcss(doiuse({ browsers, ignore: harmless })).process(text(), { from: name });
    faults.push(...checked.warnings().map((w) => `${name}:${w.line}: ${w.text}`));
  }
}
console.log(faults.join("\n") || "The page needs nothing newer.");
process.exit(faults.length ? 1 : 0);
