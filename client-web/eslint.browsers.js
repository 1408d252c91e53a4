// Holds the client's JavaScript to the browsers in package.json's `browserslist`.

import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";
import { missingAttributes, missingMembers, missingStatics } from "./scripts/support.js";

const message = "Some of the browsers in `browserslist` lack this.";
const [attribute, member] = [missingAttributes, missingMembers].map((names) => `/^(${names.join("|")})$/`);

const RESTRICTED = [
  // With `?.` after it, the code is ready for its absence.
  `MemberExpression[property.name=${member}]:not([optional=true] > .object, [optional=true] > .callee)`,
  `CallExpression[callee.name=/^(html|slot|button)$/] > ObjectExpression > Property > Identifier.key[name=${attribute}]`,
  `CallExpression[callee.property.name=/^(set|toggle)Attribute$/][arguments.0.value=${attribute}]`,
];

export default [
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2023"],
  {
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...missingStatics.map(([object, property]) => ({ object, property, message })),
      ],
      "no-restricted-syntax": ["error", ...RESTRICTED.map((selector) => ({ selector, message }))],
    },
  },
];
