// What the oldest browsers in package.json's `browserslist` lack, from MDN's data. It fills the linters' gaps.

import { createRequire } from "node:module";
import browserslist from "browserslist";

const { api, css, html } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = new Map(
  browserslist()
    .map((browser) => browser.replace("ios_saf", "safari_ios").split(" "))
    .map(([name, version]) => [name, parseFloat(version)])
    .sort(([, one], [, other]) => other - one),
);

/** The interfaces whose members a page reaches through a value, where eslint-plugin-compat cannot follow. */
const REACHED =
  /^(Document|Node|Window|Navigator|Response|Blob|Animation|(HTML\w*|SVG\w*)?Element|(Pointer|Mouse)?Event)$/;

const versionOf = (text) => parseFloat(String(text).replace("≤", ""));
const featuresOf = (group) => Object.entries(group).filter(([, feature]) => feature.__compat);

/** For each of the oldest browsers, the ways in which it has a feature. */
const waysOf = ({ __compat: { support } }) =>
  [...OLDEST].map(([name, version]) =>
    [support[name]]
      .flat()
      .filter((way) => versionOf(way.version_added) <= version && !way.version_removed)
      .filter((way) => !way.flags && !way.alternative_name),
  );
const isPlain = (ways) => ways.some((way) => !way.prefix);
const isEverywhere = (feature) => waysOf(feature).every(isPlain);

/** The names that are missing somewhere, less those that also name something that is not. */
function missing(features, namesakes) {
  const safe = new Set(namesakes.filter(([, feature]) => isEverywhere(feature)).map(([name]) => name));
  return [...new Set(features.map(([name]) => name))].filter((name) => !safe.has(name));
}

const membersOf = (interfaces) => interfaces.flatMap(([, members]) => featuresOf(members));
const members = membersOf(featuresOf(api).filter(([name]) => REACHED.test(name)));

/** Such as `showPopover`. A name of one word is left out, since the client's own objects may have it too. */
export const missingMembers = [
  "popover",
  ...missing(members, membersOf(featuresOf(api))).filter((name) => /^[a-z]+[A-Z][A-Za-z]*$/.test(name)),
];

/** Such as `["AbortSignal", "any"]`. */
export const missingStatics = featuresOf(api).flatMap(([object, members]) =>
  featuresOf(members)
    .filter(([name, feature]) => name.endsWith("_static") && !isEverywhere(feature))
    .map(([name]) => [object, name.replace("_static", "")]),
);

const attributes = [...featuresOf(html.global_attributes), ...membersOf(featuresOf(html.elements))];
const ofControls = ["button", "dialog", "details"].flatMap((tag) => featuresOf(html.elements[tag]));

/** Such as `popover`. */
export const missingAttributes = missing([...featuresOf(html.global_attributes), ...ofControls], attributes).filter(
  // A hint for a phone's keyboard does no harm where it is not known.
  (name) => !["autocapitalize", "autocorrect"].includes(name),
);

/** The prefixes that a CSS property needs beside its plain form. */
export function prefixesFor(property) {
  const feature = css.properties[property];
  const lacking = feature ? waysOf(feature).filter((ways) => ways.length > 0 && !isPlain(ways)) : [];
  return [...new Set(lacking.map(([way]) => way.prefix))];
}
