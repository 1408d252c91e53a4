// Holds the client's CSS to the browsers in package.json's `browserslist`.

import stylelint from "stylelint";
import { prefixesFor } from "./scripts/support.js";

const ruleName = "defilade/needs-prefix";

const needsPrefix = stylelint.createPlugin(ruleName, () => (root, result) => {
  root.walkDecls((node) => {
    for (const prefixed of prefixesFor(node.prop).map((prefix) => prefix + node.prop)) {
      if (node.parent.some(({ prop }) => prop === prefixed)) continue;
      stylelint.utils.report({ ruleName, result, node, message: `Give "${prefixed}" as well.` });
    }
  });
});

/** A browser that lacks one of these loses only a nicety. */
const HARMLESS = ["text-size-adjust", "text-wrap", "scrollbar-width", "-webkit-tap-highlight-color"];

export default {
  plugins: ["stylelint-browser-compat", needsPrefix],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { partialImplementation: true, features: HARMLESS.map((name) => `properties.${name}`) } },
    ],
    [ruleName]: true,
    // The plug-in sees none of these.
    "max-nesting-depth": 0,
    "function-disallowed-list": ["light-dark"],
    "declaration-property-value-disallowed-list": { "/./": [/\bsubgrid\b/, /\(from /] },
  },
};
