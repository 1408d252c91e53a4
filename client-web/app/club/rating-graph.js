// A player's rating in one game, match by match.

import { textTable } from "../controls.js";
import { html, svg } from "../dom.js";
import { formatDay } from "../time.js";

const [WIDTH, HEIGHT] = [360, 150];
const PLOT = { left: 42, right: WIDTH - 10, top: 10, bottom: HEIGHT - 26 };
/** The scale begins and ends at multiples of this. */
const ROUND = 50;
/** With more matches than this, their dots would hide the line. */
const MOST_DOTS = 40;

/** The graph in words. @param {Wire["RatingPoint"][]} points */
function summary(points) {
  const ratings = points.map(({ rating }) => rating);
  if (points.length === 1) return `${ratings[0]} after one rated match.`;
  const range = `Lowest ${Math.min(...ratings)}, highest ${Math.max(...ratings)}.`;
  return `${ratings.at(-1)} after ${points.length} rated matches. ${range}`;
}

/** Matches are evenly spaced, since a club's come several in a night. @param {Wire["RatingPoint"][]} points */
function plot(points) {
  const { left, right, top, bottom } = PLOT;
  const ratings = points.map(({ rating }) => rating);
  const low = Math.floor((Math.min(...ratings) - 1) / ROUND) * ROUND;
  const high = Math.ceil((Math.max(...ratings) + 1) / ROUND) * ROUND;
  const yOf = (/** @type {number} */ rating) => bottom - ((rating - low) / (high - low)) * (bottom - top);
  const xOf = (/** @type {number} */ nth) =>
    right - (ratings.length - 1 - nth) * ((right - left) / (ratings.length - 1 || 1));
  const level = (/** @type {number} */ rating) => [
    svg("line", { x1: left, x2: right, y1: yOf(rating), y2: yOf(rating) }),
    svg("text", { x: left - 8, y: yOf(rating) + 4, "text-anchor": "end" }, rating),
  ];
  const day = (/** @type {number} */ nth, /** @type {string} */ anchor) =>
    svg("text", { x: xOf(nth), y: HEIGHT - 6, "text-anchor": anchor }, formatDay(points[nth].date));
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `A graph of the rating: ${summary(points)}` },
    [low, (low + high) / 2, high].flatMap(level),
    svg("polyline", { points: ratings.map((rating, nth) => `${xOf(nth)},${yOf(rating)}`).join(" ") }),
    ratings.length <= MOST_DOTS && ratings.map((rating, nth) => svg("circle", { cx: xOf(nth), cy: yOf(rating), r: 3 })),
    points.length > 1 && day(0, "start"),
    day(points.length - 1, "end"),
  );
}

/** @param {Wire["RatingPoint"][]} points At least one, oldest first. */
export function ratingGraph(points) {
  const rows = points.map(({ date, rating }, nth) => [nth + 1, formatDay(date), rating]);
  return html(
    "div",
    { class: "rating-graph" },
    html("p", {}, summary(points)),
    plot(points),
    html("details", {}, html("summary", {}, "As a table"), textTable(["Match", "Day", "Rating"], rows)),
  );
}
