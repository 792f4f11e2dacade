// The way to a seat: who has come, and where they sit.

import { h } from "./dom.js";
import { recall } from "./kept.js";
import { actions, button, face, field, offers, status, toned } from "./parts.js";

/** @import {Player} from "./player.js" */
/** @import {LobbySeat} from "./state.js" */

/** @param {Player} player */
export function welcome(player) {
  const { ask, screen } = player.state;
  const fan = ["dog", "1", "phoenix", "dragon"].map((card) => h("span.laid", {}, face(player, card)));
  return h(
    "main.welcome",
    {},
    h("div.fan", { "aria-hidden": "true" }, fan),
    h("h1", {}, ask.text),
    offers(player),
    screen === "name" ? field(player, "name", { label: player.word("name"), send: player.word("join"), value: recall("name") }) : actions(player),
    h("p.status", { role: "status" }, toned(player.message)),
  );
}

/** @param {Player} player */
export function lobby(player) {
  const { lobby } = player.state;
  if (!lobby) return null;
  /** @param {LobbySeat} seat */
  const chair = ({ name, team, label, state, action }) =>
    h("div.chair", {}, h("small", { "data-team": team }, label), h("b", {}, name), toned(state), action && button(player, action));
  return h(
    "main.lobby",
    {},
    h("section.chairs", {}, lobby.seats.map(chair)),
    h("p.terms", {}, lobby.terms.join(" · "), h("br"), lobby.watchers),
    status(player),
    actions(player),
  );
}
