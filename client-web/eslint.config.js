import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["app/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["app/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { eqeqeq: ["error", "always", { null: "ignore" }], "prefer-const": "error" } },
];
