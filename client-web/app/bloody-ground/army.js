// An army in the sheet: what it is given, and what it may buy.

/** @typedef {BattleSheet["armies"][Side]} Army */
/** @typedef {Wire["BloodyGroundShopItem"]} Item */

/** The units that it has without buying them. @param {Army} army */
export const givenOf = ({ units, price_list: prices }) =>
  units.filter(({ id }) => !prices?.items.some(({ lots }) => lots.includes(id)));

/** The kinds of troops in one of its lists, each with the most units of it. @param {Army} army @param {Wire["Limits"]} list */
export const waresOf = ({ units, price_list: prices }, list) =>
  (prices?.items ?? []).flatMap((item, nth) => {
    const [troops, most] = [units.find(({ id }) => id === item.lots[0]), list.most[nth]];
    return troops && most > 0 ? { item, most, troops: { ...troops, name: item.name } } : [];
  });
