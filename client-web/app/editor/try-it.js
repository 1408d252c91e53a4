// Trying a draft: against the computer, and between bots, with a heat map.

import { asAccount, session } from "../account/session.js";
import { loginAddress } from "../account/way-back.js";
import { button } from "../controls.js";
import { html, svg } from "../dom.js";
import { balance, progressBar, runTrial } from "../library/trial.js";
import { goToSeat, takeSeat } from "../seats.js";
import { SIDES } from "../sides.js";
import { menu } from "./choosers.js";

const HEATS = /** @type {const} */ (["fought", "fell"]);
/** Shades of heat. Each is one path, so that a large map stays light. */
const SHADES = [1, 2, 3, 4, 5];

/**
 * @param {import("./editor.js").Editor} editor
 * @returns {{controls: () => import("../dom.js").Child[], overlay: () => SVGElement[], stop: () => void}}
 */
export function tryIt(editor) {
  const { screen, work, game } = editor;
  /** @type {{source: string, sides: string[], trial?: Wire["BotTrial"]} | undefined} */
  let last;
  /** @type {import("../screen.js").Screen | null} */
  let running = null;
  let [side, heat] = [0, 0];

  async function play() {
    const { title, source } = await work.sound();
    const request = { source, side: SIDES[side], bot: "regular" };
    await goToSeat(screen, await asAccount((token) => takeSeat("matches", request, title, token)));
  }

  async function begin() {
    const { source, sides } = await work.sound();
    const run = (last = last?.source === source ? last : { source, sides });
    const life = (running = screen.part());
    editor.draw();
    const stopped = new Promise((resolve) => life.signal.addEventListener("abort", resolve));
    const progress = (/** @type {Wire["BotTrial"]} */ trial) => ((run.trial = trial), editor.draw());
    await Promise.race([stopped, runTrial(life, { source }, progress, run.trial)]).finally(() => {
      life.end();
      running = null;
      editor.draw();
    });
  }

  function controls() {
    const { sides = ["Attacker", "Defender"] } = editor.lastSound ?? {};
    const logIn = html(
      "p",
      {},
      "The bots' time is counted by account. ",
      html("a", { href: loginAddress() }, "Log in or register"),
    );
    const isStale = last && (last.source !== work.source || work.unwritten);
    return [
      html("h2", {}, "Against the computer"),
      menu("Your side", sides, side, (nth) => (side = nth)),
      html("p", { class: "row" }, button("Play the computer", play, { class: "primary" })),
      html("h2", {}, "Between bots"),
      session()
        ? html(
            "p",
            { class: "row" },
            button("Have bots play it", begin),
            running && button("Stop", () => running?.end()),
          )
        : logIn,
      running && progressBar(last?.trial),
      last?.trial && balance(last.trial.results, last.sides, "games"),
      last?.trial && isStale && html("p", { class: "warning" }, "The scenario has changed since these games."),
      last?.trial &&
        menu("The map shows", ["Where units fought", "Where units fell"], heat, (nth) => ((heat = nth), editor.draw())),
    ];
  }

  function overlay() {
    const [places, what] = [last?.trial?.heat ?? [], HEATS[heat]];
    const most = places.reduce((most, place) => Math.max(most, place[what]), 1);
    // By the square root, or all but the objective would look cold.
    const shadeOf = (/** @type {Wire["Heat"]} */ place) => Math.ceil(SHADES.length * Math.sqrt(place[what] / most));
    const cells = (/** @type {number} */ shade) =>
      places.filter((place) => shadeOf(place) === shade).map(({ place }) => game.cell(work.document, place, 2));
    return SHADES.map((shade) =>
      svg("path", { class: "heat", "fill-opacity": 0.16 * shade, d: cells(shade).join("") }),
    );
  }

  return { controls, overlay, stop: () => running?.end() };
}
