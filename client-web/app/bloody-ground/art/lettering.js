// Fits words to a space without measuring or squeezing them, since the server draws with no browser.

/** In SVG units. */
const [LARGEST, SMALLEST] = [9.5, 7.5];

/** A width in ems that holds for the bold sans-serif of any system, and for the monospace font of mails. @param {string} words */
export function emsOf(words) {
  let [bold, letters] = [0, 0];
  for (const letter of words) {
    letters += 1;
    if (letter > "\u052f") bold += 1.2;
    else if (/[ ijlftrI.,']/.test(letter)) bold += 0.36;
    else if (/[mwMW@%]|[\u0370-\u052f]/.test(letter)) bold += 1.1;
    else bold += letter === letter.toLowerCase() ? 0.61 : 0.78;
  }
  return Math.max(bold, 0.605 * letters);
}

/** Words cut short to a width, keeping any number at their end. @param {string} words @param {number} ems */
export function shortened(words, ems) {
  if (emsOf(words) <= ems) return words;
  const [number] = words.match(/\d{0,2}$/) ?? [""];
  const letters = [...words.slice(0, words.length - number.length)].slice(0, Math.ceil(2 * ems));
  const cut = () => `${letters.join("").trimEnd()}${letters.length > 3 ? "." : ""}${number}`;
  while (letters.length > 1 && emsOf(cut()) > ems) letters.pop();
  return cut();
}

/** @param {string[]} lines */
const widest = (lines) => Math.max(...lines.map(emsOf));

/** A unit's name on one line, or else on two, or else its id. @param {Troops} troops @param {number} room @param {boolean} mayWrap */
export function captionOf({ name, id }, room, mayWrap) {
  const words = name.split(" ");
  const wrapped = words.slice(1).map((_, nth) => [words.slice(0, nth + 1).join(" "), words.slice(nth + 1).join(" ")]);
  const choices = [[name], ...(mayWrap ? wrapped.toSorted((one, other) => widest(one) - widest(other)) : [])];
  const lines = choices.find((lines) => widest(lines) * SMALLEST <= room) ?? [shortened(id, room / SMALLEST)];
  return { lines, size: Math.min(lines.length > 1 ? SMALLEST : LARGEST, room / widest(lines)) };
}
