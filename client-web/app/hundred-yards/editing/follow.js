// What else changes with a side's nation, a unit's kind or the kind of mission, so that the file still hangs together.

import { get, isTable, listOf, set, setList } from "../../editor/document.js";
import { typesFor } from "./force-tools.js";
import { hexesOf } from "./hexes.js";
import { unitsOf, withHexes } from "./reshape.js";

/** @typedef {import("../../editor/document.js").Doc} Doc */
/** @typedef {import("../../editor/document.js").Path} Path */
/** @typedef {import("./game.js").Catalogue} Catalogue */

/** What a unit has whatever its kind. */
const OF_ANY_KIND = ["id", "name", "kind", "at", "hidden", "price"];
/** Each kind of mission's own keys. The first is that of its hexes. @type {Record<string, string[]>} */
const MISSIONS = {
  "take-ground": ["objectives", "needed"],
  clear: ["area", "in-sight-of"],
  "break-through": ["exits", "steps"],
  engage: [],
  meet: ["objectives"],
};

/** @param {Counter[]} types @param {unknown} name */
export const typeNamed = (types, name) => types.find((it) => it.name.toLowerCase() === String(name).toLowerCase());

/** The old nation's counters give way to the new one's of the same kind. @param {Doc} before @param {Doc} after @param {Catalogue} catalogue @param {string | number} side */
function withNation(before, after, catalogue, side) {
  const [old, now] = [before, after].map((document) => {
    const nation = String(get(document, [side, "nation"])).toLowerCase();
    return catalogue.types.filter((it) => it.nation?.toLowerCase() === nation).map(({ counter }) => counter);
  });
  return unitsOf(after).reduce((next, [{ type }, path]) => {
    const [was, types] = [typeNamed(old, type), typesFor(after, catalogue, path[0])];
    const isOwn = was && get(after, ["types", was.name]) !== undefined;
    const stays = typeNamed(path[0] === side && now.length > 0 ? now : types, type);
    const like = was && !isOwn && !stays && types.find(({ kind }) => kind === was.kind);
    return like ? set(next, [...path, "type"], like.name) : next;
  }, after);
}

/** A unit of a type takes the usual type of its new kind. @param {Doc} document @param {Catalogue} catalogue @param {Path} path */
function withKind(document, catalogue, path) {
  const [unit, types] = [get(document, path), typesFor(document, catalogue, path[0])];
  const [was, like] = [typeNamed(types, unit.type), types.find(({ kind, dummy }) => kind === unit.kind && !dummy)];
  if (!was || !like || was.kind === like.kind) return document;
  const kept = Object.entries(unit).filter(([key]) => key === "type" || OF_ANY_KIND.includes(key));
  return set(document, path, { ...Object.fromEntries(kept), type: like.name });
}

/** The goals and the time become those of the new kind of mission. Exits have to be drawn. @param {Doc} document */
function withMission(document) {
  const { kind = "take-ground", win, draw, minutes, objectives, area } = document.victory ?? {};
  const keys = get(MISSIONS, [kind]);
  if (!keys) return document;
  const others = Object.values(MISSIONS).flatMap((own) => own.filter((key) => !keys.includes(key)));
  const time = win ?? minutes;
  const values = {
    ...Object.fromEntries(others.map((key) => [key, undefined])),
    ...(kind === "meet"
      ? { minutes: minutes ?? win, win: undefined, draw: undefined }
      : { win: time, draw, minutes: undefined }),
    ...(kind === "break-through" && { steps: document.victory.steps ?? 2 }),
  };
  const next = Object.entries(values).reduce((next, [key, value]) => set(next, ["victory", key], value), document);
  const goals = listOf(objectives ?? area).flatMap((goal) => hexesOf(isTable(goal) ? (goal.any ?? goal.bridge) : goal));
  if (keys[0] === "area" && !area) return withHexes(next, ["victory", "area"], goals);
  if (keys[0] !== "objectives" || objectives) return next;
  return setList(next, ["victory", "objectives"], goals.length > 1 ? [{ any: area }] : goals);
}

/** @param {Doc} before @param {Doc} after @param {Catalogue} catalogue @param {Path} path Of the value that has changed. */
export function followed(before, after, catalogue, path) {
  if (path.length === 2 && path[1] === "nation") return withNation(before, after, catalogue, path[0]);
  if (String(path) === "victory,kind") return withMission(after);
  if (path[3] !== "units" || path.length !== 6) return after;
  const [unit, type] = [path.slice(0, 5), typeNamed(typesFor(after, catalogue, path[0]), get(after, path))];
  if (path[5] === "kind") return withKind(after, catalogue, unit);
  return path[5] === "type" && type && get(after, unit).kind ? set(after, [...unit, "kind"], type.kind) : after;
}
