// Units and contacts in one shape, for the map and the lists to show alike.

import { SIDES, enemyOf } from "../sides.js";
import { compassPoint } from "./facing.js";
import { capitalised, isForSale, limitsOf, looksAxis } from "./sheet.js";

/**
 * @typedef {object} Piece
 * @property {string} key A unit's id, or `?` and a contact's number.
 * @property {string} label
 * @property {string} name
 * @property {string} symbol
 * @property {Counter | undefined} counter
 * @property {string} group Its platoon, or its side.
 * @property {string | null | undefined} hex
 * @property {Wire["Motion"]} motion
 * @property {Wire["Condition"]} condition
 * @property {Wire["Front"] | null | undefined} front
 * @property {Wire["Marker"][]} markers
 * @property {string[]} remarks
 * @property {boolean} isOwn
 * @property {boolean} isAxis
 * @property {boolean} isSpent
 * @property {boolean} isAboard
 * @property {boolean} carries
 * @property {boolean} [isOutOfCommand]
 */

/** @type {Record<string, string>} */
const CLASSES = { foot: "infantry", gun: "a gun", vehicle: "a vehicle" };
/** @type {Record<string, string>} */
const READINESS = { spent: "has acted", overwatch: "in overwatch", deploying: "may move on" };

/**
 * @param {Board} board
 * @param {Sheet} sheet
 * @param {ReturnType<typeof import("./sheet.js").listOfForces>} forces
 * @param {Side | null | undefined} role
 * @returns {Piece[]}
 */
export function piecesOf(board, sheet, forces, role) {
  const common = (/** @type {Wire["Unit"] | Wire["Contact"]} */ { id, hex, motion, condition, front }) => {
    return { hex, motion, condition, front, markers: board.markers.filter(({ targets }) => targets.includes(id)) };
  };
  const remarks = (/** @type {Wire["Unit"] | Wire["Contact"]} */ piece, /** @type {unknown[]} */ ...more) =>
    [
      piece.condition !== "good" && piece.condition,
      piece.motion !== "halted" && piece.motion,
      piece.assaulting && `will assault ${piece.assaulting}`,
      piece.facing && `faces ${compassPoint(piece.facing)}`,
      ...more,
    ].filter((remark) => typeof remark === "string");
  const leavers = [...board.intended, ...board.draft].flatMap(({ plan }) =>
    plan.type === "leave" ? plan.unit : plan.type === "act" && plan.action.kind === "leave" ? plan.action.unit : [],
  );
  const units = board.units.map((unit) => {
    const { counter, platoon } = forces.get(unit.id) ?? {};
    return {
      ...common(unit),
      key: unit.id,
      label: unit.id,
      name: counter?.name ?? unit.id,
      symbol: counter?.kind ?? "",
      counter,
      group: unit.side === role ? (platoon?.name ?? "") : sheet.forces[unit.side].name,
      remarks: remarks(
        unit,
        unit.aboard && `on ${unit.aboard}`,
        unit.in_ambush && "set up hidden",
        !unit.hex && platoon?.airborne && "airborne",
        unit.assembles_at && `assembles at ${unit.assembles_at}`,
        unit.out_of_command && "out of command",
        leavers.includes(unit.id) && "leaving the map",
        READINESS[unit.readiness],
      ),
      isOwn: unit.side === role,
      isAxis: looksAxis(sheet, unit.side),
      isSpent: unit.readiness === "spent",
      isAboard: Boolean(unit.aboard),
      carries: board.units.some((other) => other.aboard === unit.id),
      isOutOfCommand: unit.out_of_command,
    };
  });
  const enemy = enemyOf(role ?? "attacker");
  const contacts = board.contacts.map((contact) => {
    const counter = forces.get(contact.unit ?? "")?.counter;
    return {
      ...common(contact),
      key: `?${contact.id}`,
      label: contact.unit ?? `?${contact.id}`,
      name: counter?.name ?? `Contact ${contact.id}: ${contact.facing ? "a bunker" : CLASSES[contact.class]}`,
      symbol: counter?.kind ?? (contact.facing ? "bunker" : contact.class),
      counter,
      group: sheet.forces[enemy].name,
      remarks: remarks(contact, contact.riders && "with riders"),
      isOwn: false,
      isAxis: looksAxis(sheet, enemy),
      isSpent: false,
      isAboard: false,
      carries: contact.riders,
    };
  });
  return [...units, ...contacts];
}

/** The units that a scenario itself places. @param {Sheet} sheet @returns {Piece[]} */
export const startingPieces = (sheet) =>
  SIDES.flatMap((side) =>
    sheet.forces[side].platoons.flatMap(({ units }) =>
      units.filter(({ id }) => !isForSale(sheet, id)).map((counter) => freshPiece(counter, looksAxis(sheet, side))),
    ),
  );

/** A counter as it comes out of the box. @param {Counter} counter @param {boolean} isAxis @returns {Piece} */
export const freshPiece = (counter, isAxis) => ({
  key: counter.id,
  label: counter.id,
  name: counter.name,
  symbol: counter.kind,
  counter,
  group: "",
  hex: counter.at,
  motion: counter.moving ? "moving" : "halted",
  condition: "good",
  front: null,
  markers: [],
  remarks: [],
  isOwn: true,
  isAxis,
  isSpent: false,
  isAboard: Boolean(counter.aboard),
  carries: false,
});

/** @type {Record<string, string>} */
const STATUSES = { ready: "ready", firing: "firing, and may extend", extended: "firing", resting: "not ready" };

/** @param {Board} board @param {Wire["Mortar"][]} mortars @returns {import("../table/roster.js").Listed[]} */
export function mortarsOf(board, mortars) {
  return board.mortars.map(({ id, status, missions, smoke }) => {
    const { name = id, ...values } = mortars.find((mortar) => mortar.id === id) ?? {};
    const remarks = [
      missions === 0 && status === "ready" ? "spent" : STATUSES[status],
      ...limitsOf({ ...values, missions, smoke }),
    ];
    return { key: id, name, group: "Mortars", remarks, isOwn: true };
  });
}

/** The works that can still be placed again. @param {Board} board @returns {import("../table/roster.js").Listed[]} */
export const worksOf = ({ works = [] }) =>
  works.flatMap(({ id, kind, hex }) =>
    id
      ? {
          key: id,
          name: `${capitalised(kind)} ${id.replace(/\D+/, "")}`,
          hex,
          group: "Works",
          remarks: [],
          isOwn: true,
        }
      : [],
  );
