// A scenario on paper: a mission card, the map as it starts, and a bare one to play on.

import { callWithAccount } from "../account/session.js";
import { button } from "../controls.js";
import { html } from "../dom.js";
import { readDraft } from "../editor/drafts.js";
import { checkbox } from "../forms.js";
import { spansOf } from "../hundred-yards/editing/hexes.js";
import { changedTables, goalOf, rulesInForce, story } from "../lobby/briefing.js";
import { force } from "../lobby/forces.js";
import { lengthOf, picture, withoutSpoilers } from "../lobby/pictures.js";
import { dotted, nameOfGame } from "../lobby/words.js";
import { SIDES, nameOf } from "../sides.js";

/** @param {string} draft @returns {Promise<Scenario>} */
async function fromDraft(draft) {
  const { content, unwritten: document } = await readDraft(draft);
  /** @type {Wire["EditedFile"]} */
  const { scenario } = await callWithAccount("edit", { body: { source: content.source, document } });
  if (!scenario) throw new Error("That draft has faults. Mend them first.");
  return scenario;
}

/** What a table's own screen would show of set-up, in words. @param {Scenario} scenario @param {Side} side */
function setUp({ sheet }, side) {
  if (sheet.ruleset === "bloody-ground") {
    const place = (/** @type {Point} */ { x, y }) => `(${x / 100}, ${y / 100})`;
    const areas = (/** @type {Wire["Area"][]} */ zones) =>
      zones.map(({ from, to }) => `${place(from)} to ${place(to)}`).join("; ");
    const { zones, skirmish_zones: forward } = sheet.armies[side];
    return [`Deploys in ${areas(zones)}.`, forward && `Skirmishers may also deploy in ${areas(forward)}.`];
  }
  if (sheet.ruleset !== "hundred-yards") return [];
  const {
    platoons,
    works = [],
    edge,
    initiative,
    loss_limit: limit,
    elite,
    coordination,
    mortar_recovery: recovery,
  } = sheet.forces[side];
  const platoon = (/** @type {Wire["Platoon"]} */ { name, zone, units }) => {
    const starts = units.flatMap(({ id, at, aboard }) => (at ? `${id} at ${at}` : aboard ? `${id} on ${aboard}` : []));
    return `${name}: ${[zone.length > 0 && `in ${spansOf(zone).join(", ")}`, starts.join(", ")].filter(Boolean).join("; ")}.`;
  };
  const placed = new Set(
    works.map(
      ({ kind, at, zone }) => `${nameOfGame(kind)}: ${at ? `at ${at}` : `in ${spansOf(zone ?? []).join(", ")}`}.`,
    ),
  );
  const modifiers = [
    ["Initiative", initiative],
    ["Coordination", coordination],
    ["Mortar recovery", recovery],
  ].filter(([, value]) => value);
  const own = [
    `Withdraws to the ${edge}`,
    elite && "Elite",
    limit != null && `Loss limit ${limit}`,
    ...modifiers.map(([name, value]) => `${name} ${Number(value) > 0 ? "+" : ""}${value}`),
  ];
  return [...platoons.map(platoon), ...placed, dotted(...own)];
}

/** The same with no unit, for its picture. @param {Scenario} scenario @returns {Scenario} */
function withoutUnits(scenario) {
  const sheet = structuredClone(scenario.sheet);
  for (const side of SIDES)
    if (sheet.ruleset === "bloody-ground") sheet.armies[side].units = [];
    else if (sheet.ruleset === "hundred-yards") for (const platoon of sheet.forces[side].platoons) platoon.units = [];
  return { ...scenario, sheet };
}

/** @param {import("../screen.js").Screen} screen @param {string} id A scenario's, or `draft`. */
export async function print(screen, id = "", draft = "") {
  /** @type {Scenario} */
  const whole = await screen.wait(id === "draft" ? fromDraft(draft) : callWithAccount(`scenarios/${id}?spoilers=true`));
  const wanted = { hasSpoilers: false, hasBareMap: true };
  const option = (/** @type {string} */ label, /** @type {keyof wanted} */ key) =>
    checkbox(label, { checked: wanted[key], change: ({ target }) => ((wanted[key] = target.checked), draw()) });
  function draw() {
    const { hasSpoilers, hasBareMap } = wanted;
    const scenario = hasSpoilers ? whole : withoutSpoilers(whole);
    const { title, ruleset, sheet } = scenario;
    const army = (/** @type {Side} */ side) => {
      const lines = setUp(scenario, side).flatMap((line) => (line ? html("li", {}, line) : []));
      return html(
        "div",
        {},
        html("h3", {}, `${nameOf(scenario, side)}, the ${side}`),
        html("ul", { class: "set-up" }, lines),
        force(scenario, side),
      );
    };
    const back = html("a", { href: id === "draft" ? `./#edit/${draft}` : `./#scenario/${id}` }, "Back");
    screen.show(
      title,
      html(
        "div",
        { class: "sheet on-paper" },
        html(
          "p",
          { class: "row off-paper" },
          button("Print", () => window.print(), { class: "primary" }),
          option("With spoilers", "hasSpoilers"),
          option("With a bare map to play on", "hasBareMap"),
          back,
        ),
        html("h1", {}, title),
        html("p", { class: "faint" }, dotted(nameOfGame(ruleset), lengthOf(scenario))),
        html("div", { class: "story" }, story(scenario)),
        html("p", { class: "victory" }, goalOf(scenario)),
        "light" in sheet && html("p", {}, sheet.light?.text),
        html("div", {}, rulesInForce(scenario), changedTables(scenario)),
        html("div", { class: "pairs" }, SIDES.map(army)),
        html("div", { class: "map-page" }, picture(scenario, { hasSpoilers })),
        hasBareMap && html("div", { class: "map-page" }, picture(withoutUnits(scenario))),
      ),
    );
  }
  draw();
}
