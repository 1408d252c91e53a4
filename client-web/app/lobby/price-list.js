// A side's price list, in words.

/** The units, mortars and works that a side has only if it buys them. @param {Force} force */
export const idsForSale = ({ price_list: list }) => list?.items.flatMap(({ lots }) => lots.flat()) ?? [];

/** @param {number} count */
const pointsText = (count) => (count === 1 ? "1\u00a0point" : `${count}\u00a0points`);

/** @param {Wire["PriceList"]} list */
export function headingOf({ points, of_forces: isOfForces, drawn }) {
  if (isOfForces) return drawn ? "Private dice draw one of these forces" : "Picks one of these forces, in secret";
  return drawn ? `Private dice spend ${pointsText(points)} on these` : `Has ${pointsText(points)} to spend, in secret`;
}

/** Such as `Machine gun: 4 points each, up to 2`. @param {Wire["ShopItem"]} item */
export const priced = ({ name, price, lots }) =>
  `${name}: ${pointsText(price)}${lots.length > 1 ? ` each, up to\u00a0${lots.length}` : ""}`;
