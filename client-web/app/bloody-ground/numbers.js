// Reads a distance or an angle as people write it.

/** A sign, then a whole or decimal number, a fraction, or a whole number and a fraction. */
const NUMBER = /^([+-]?) ?(?:(\d+\.?\d*|\.\d+)|(?:(\d+)[ -])?(\d+) ?\/ ?(\d+))$/;
const UNITS = { inches: /("|″|”|''|in|inch|inches)$/, degrees: /(°|º|deg|degrees?)$/ };

/**
 * Reads `3.5`, `3,5`, `3 1/2`, `3½` and `−45`, with or without their unit. Anything else is NaN.
 * @param {string} text @param {keyof UNITS} unit
 */
export function readNumber(text, unit) {
  const plain = text
    .toLowerCase()
    .trim()
    .replace(UNITS[unit], "")
    .replace(/(\d)([¼-¾⅐-⅞])/, "$1 $2")
    .replace(/[¼-¾⅐-⅞]/, (fraction) => fraction.normalize("NFKC").replace("⁄", "/"))
    .replace(",", ".")
    .replace(/[−–]/, "-")
    .replace(/\s+/g, " ")
    .trim();
  const [isRead, sign, decimal, whole = 0, over, under] = plain.match(NUMBER) ?? [];
  // `31/2` is far likelier to be a slip for `3 1/2` than to mean 15.5.
  if (!isRead || Number(over) >= Number(under)) return NaN;
  const size = decimal ? Number(decimal) : Number(whole) + Number(over) / Number(under);
  return sign === "-" ? -size : size;
}
