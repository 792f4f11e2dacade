// The way to a seat: who has come, and where they sit.

import { h } from "./dom.js";
import { recall } from "./kept.js";
import { actions, button, fan, field, offers, status, toned } from "./parts.js";

/** @import {Player} from "./player.js" */
/** @import {LobbySeat} from "./state.js" */

/** @param {Player} player */
export function welcome(player) {
  const { ask, screen } = player.state;
  return h(
    "main.welcome",
    {},
    fan(player),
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
    h(
      "div.chair",
      { role: "group", "aria-label": `${label} ${name}`, "data-own": name === player.state.name },
      h("small", { "data-team": team }, label),
      h("b.name", {}, name),
      toned(state),
      action && button(player, action),
    );
  return h(
    "main.lobby",
    {},
    h("section.chairs.baize", {}, lobby.seats.map(chair)),
    h("p.terms", {}, lobby.terms.map((term) => h("span", {}, term)), h("br"), lobby.watchers),
    status(player),
    actions(player),
  );
}
