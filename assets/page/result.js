// The end of a round, and the score sheet.

import { h } from "./dom.js";
import { actions, event, fan, offers, status, toned } from "./parts.js";

/** @import {Child} from "./dom.js" */
/** @import {Player} from "./player.js" */
/** @import {Score} from "./state.js" */

const teams = ["A", "B"];

/**
 * @param {Child} label
 * @param {Child[]} figures
 */
const row = (label, figures) => h("tr", {}, h("th", { scope: "row" }, label), figures.map((figure) => h("td", {}, figure)));

/** @param {string} title */
const head = (title) => h("thead", {}, row(title, teams.map((team) => h("b", { "data-team": team }, team))));

/** Lets a line break between a team's two names.
 * @param {string} text */
const breakable = (text) => text.split("·").flatMap((part, i) => (i ? ["·", h("wbr"), part] : [part]));

/** @param {Player} player */
export function result(player) {
  const { result, score, log } = player.state;
  if (!result || !score) return null;
  const order = result.order.map((out) => h("li", {}, h("b", { "data-team": out.team }, out.name), toned(out)));
  const count = result.rows.map((line) => row(toned(line), line.figures));
  const [a, b] = teams.map((team, i) => h("span", { "data-team": team }, score.total[i]));
  const final = [a, " : ", b];
  return h(
    "main.result",
    {},
    h(
      "div.pages",
      {},
      result.verdict && h("section.verdict.baize", {}, fan(player), h("h1", { role: "alert" }, breakable(result.verdict)), h("p", {}, final)),
      h("table.paper", {}, head(score.round), h("tbody", {}, count), h("tfoot", {}, row(result.sum.text, result.sum.figures))),
      h("section.paper", {}, h("ol.order", {}, order), h("p.log", {}, log?.map((deed) => event(player, deed)))),
      sheet(player, score),
    ),
    status(player),
    offers(player),
    actions(player),
  );
}

/**
 * @param {Player} player
 * @param {Score} score
 */
export function sheet(player, score) {
  const rounds = (score.rounds ?? []).map((points, i) => row(i + 1, points));
  return h("table.paper", {}, head(score.title), h("tbody", {}, rounds), h("tfoot", {}, row(player.word("total"), score.total)));
}

/** Both teams' way to the target, and the round between them.
 * @param {Score} score */
export function totals(score) {
  const [a, b] = teams.map((team, i) =>
    h(
      "span.total",
      { "data-team": team },
      h("small", {}, score.teams[i]),
      h("b", {}, score.total[i]),
      h("progress", { value: Math.max(0, score.total[i]), max: score.target, "aria-hidden": "true" }),
    ),
  );
  return [a, h("small", {}, score.round), b];
}
