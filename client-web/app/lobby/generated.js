// A quick mission or a pitched battle, on a new map. Its seed and settings are in the address, so a reload or Back gives the same map.

import { narrowPage } from "../account/layout.js";
import { errorText } from "../actions.js";
import { imported } from "../api.js";
import { button } from "../controls.js";
import { html } from "../dom.js";
import { choice } from "../forms.js";
import { scenarioPage } from "./briefing.js";
import { newMatchForm } from "./new-match.js";
import { nameOfGame } from "./words.js";

/** @typedef {import("../screen.js").Screen} Screen */
/** @typedef {{seed: number, settings: Record<string, string>}} Wish */
/** @typedef {{title: string, ruleset: string, fragment: string}} Kind */

/** Short enough to read out to a friend. */
const SEEDS = 1_000_000;

const newSeed = () => Math.floor(Math.random() * SEEDS);

/** @param {Kind} kind @param {Wish} wish */
const addressOf = ({ fragment }, { seed, settings }) =>
  `./${fragment}/${seed}/${new URLSearchParams(settings)}`.replace(/\/$/, "");

/** @param {Wire["GeneratorSetting"]} setting @param {string} [chosen] */
function menu({ name, values }, chosen = "") {
  const labels = Object.fromEntries(values.map((value) => [value, nameOfGame(value)]));
  const field = choice(nameOfGame(name), name, labels, chosen);
  // An object would list the years before it.
  field.querySelector("select")?.prepend(html("option", { value: "", selected: !chosen }, "Any"));
  return field;
}

/** @param {Screen} screen @param {Kind} kind @param {Scenario} scenario */
function matchForm(screen, { fragment }, { title, source, sides, optional_rules: rules }) {
  return newMatchForm(screen, { id: null, keptAs: fragment, sides, rules, read: async () => ({ title, source }) });
}

/** @param {Screen} screen @param {string[]} parts */
export const quickMission = (screen, ...parts) =>
  generated(screen, { title: "Quick mission", ruleset: "hundred-yards", fragment: "#quick" }, ...parts);

/** @param {Screen} screen @param {string[]} parts */
export const pitchedBattle = (screen, ...parts) =>
  generated(screen, { title: "Pitched battle", ruleset: "bloody-ground", fragment: "#pitched" }, ...parts);

/** @param {Screen} screen @param {Kind} kind @param {string} seed @param {string} query */
async function generated(screen, kind, seed = "", query = "") {
  const { title, ruleset } = kind;
  /** @type {Wire["GeneratorSetting"][]} */
  const all = await screen.call("generate");
  const [offered, asked] = [all.filter((it) => it.ruleset === ruleset), new URLSearchParams(query)];
  const listed = offered.flatMap(({ name, values }) =>
    values.filter((value) => value === asked.get(name)).map((value) => [name, value]),
  );
  /** @type {Wish} */
  let wish = {
    seed: /^\d+$/.test(seed) && Number(seed) < 2 ** 32 ? Number(seed) : newSeed(),
    settings: Object.fromEntries(listed),
  };
  /** The last map that was drawn. It stays in view while settings are refused. @type {Scenario | undefined} */
  let scenario;

  const change = (/** @type {Event & {target: HTMLSelectElement}} */ { target: { name, value } }) => {
    const chosen = Object.entries({ ...wish.settings, [name]: value }).filter(([, value]) => value);
    generate({ ...wish, settings: Object.fromEntries(chosen) }, "pushState");
  };
  const another = () => generate({ ...wish, seed: newSeed() }, "pushState");

  const edit = async () => {
    const { beginDraft } = await imported(import("../editor/start.js"));
    if (scenario) await beginDraft(screen, { title: scenario.title, source: scenario.source });
  };

  /** @param {string | null} trouble */
  function draw(trouble) {
    const menus = offered.map((setting) => menu(setting, wish.settings[setting.name]));
    const settings = html(
      "div",
      { class: "generator", "data-key": "generator" },
      html(
        "p",
        { class: "row send" },
        button("Another map", another, { "data-repeats": true }),
        scenario && button("Edit it", edit),
      ),
      html("div", { class: "menus", change }, menus),
      trouble && html("p", { class: "warning", role: "alert" }, trouble),
    );
    if (!scenario) return screen.show(title, narrowPage(title, settings));
    screen.show(title, scenarioPage(scenario, [settings, !trouble && matchForm(screen, kind, scenario)]));
  }

  /** @param {Wish} next @param {"pushState" | "replaceState"} step */
  async function generate(next, step) {
    wish = next;
    history[step](null, "", addressOf(kind, next));
    try {
      const answer = await screen.call("generate", { body: { ruleset, ...next } });
      if (wish !== next) return;
      scenario = answer;
      draw(null);
    } catch (failure) {
      if (wish === next) draw(errorText(failure));
    }
  }

  await generate(wish, "replaceState");
}
