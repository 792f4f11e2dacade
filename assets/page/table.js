// A round in play: the other seats, the felt and one's own hand.

import { h } from "./dom.js";
import { actions, chips, event, face, offers, status, toned } from "./parts.js";

/** @import {Player} from "./player.js" */
/** @import {Felt, HandCard, Place} from "./state.js" */

/** @param {Player} player */
export function table(player) {
  const { places, felt, hand, log, ask } = player.state;
  if (!places || !felt) return null;
  const others = ["left", "opposite", "right"].map((side, i) => seat(player, places[i + 1], side));
  return h(
    "main.table",
    { "data-awaited": ask.awaited, "data-watching": !hand },
    h("section.board", { "data-bomb": felt.bomb }, others, middle(player, felt)),
    h("p.log", {}, log?.map((deed) => event(player, deed))),
    h("section.own", {}, own(player, places[0]), offers(player)),
    status(player),
    h("section.hand", { role: "group", "aria-label": player.word("hand") }, hand?.map((card) => held(player, card))),
    actions(player),
  );
}

/**
 * @param {Player} player
 * @param {Place} place
 */
function tag(player, place) {
  return [
    h("b.name", { "data-team": place.team }, place.name),
    h("span.count", { role: "img", "aria-label": player.word("cardsLeft", place.left), hidden: place.left === 0 }, place.left),
    place.call && h("span.call", {}, place.call),
  ];
}

/**
 * During the exchange a seat is the button that gives it a card.
 * @param {Player} player
 * @param {Place} place
 * @param {string} side
 */
function seat(player, place, side) {
  const attributes = { "data-side": side, "data-turn": place.turn };
  if (player.state.ask.picks === "gifts" && place.gift) {
    const position = place.gift - 1;
    const gift = player.gifts[position];
    const giving = { "data-action": "give-to", "data-value": position, "aria-label": player.word("giveTo", place.name), onclick: () => player.giveTo(position) };
    const slot = h("span.slot", { "data-open": player.picked.length > 0 }, gift && face(player, gift));
    return h("button.seat", { ...attributes, ...giving }, h("span.tag", {}, tag(player, place)), slot);
  }
  const doing = place.last ? chips(player, place.last) : toned(place.state);
  return h("div.seat", attributes, h("span.tag", {}, tag(player, place)), doing, toned(place.note), h("small", {}, place.won));
}

/**
 * @param {Player} player
 * @param {Place} place
 */
function own(player, place) {
  const { ask, clock } = player.state;
  const doing = ask.awaited && ask.picks === "play" ? h("span.your-turn", {}, player.word("yourTurn")) : toned(place.note ?? place.state);
  return h("div.tag", {}, tag(player, place), doing, h("small", {}, place.won), clock > 0 && h("span.clock", { role: "timer" }, clock));
}

/**
 * @param {Player} player
 * @param {Felt} felt
 */
function middle(player, felt) {
  const cards = felt.cards.map((card) => h("span.laid", {}, face(player, card)));
  return h(
    "div.felt",
    { "aria-live": "polite" },
    h("div.calls", {}, felt.headline && h("span.headline", {}, felt.headline), felt.wish && h("span.wish", {}, felt.wish)),
    h("div.play", { "data-key": felt.cards.join(), "data-taken": felt.taken, "aria-hidden": "true" }, cards),
    h("b", {}, felt.caption),
    h("small", {}, felt.detail),
  );
}

/**
 * @param {Player} player
 * @param {HandCard} held
 */
function held(player, { card, name, from, dim }) {
  const { ask, places } = player.state;
  const to = places?.find((place) => place.gift === player.gifts.indexOf(card) + 1)?.name;
  const note = to ? player.word("giveTo", to) : from && player.word("from", from);
  const attributes = {
    "data-card": card,
    "data-dim": dim,
    "aria-pressed": String(Boolean(to) || player.picked.includes(card)),
    "aria-label": note ? `${name}, ${note}` : name,
    onclick: () => ask.picks && player.toggle(card),
  };
  return h("button.card", attributes, face(player, card), (to || from) && h("em", {}, to || from));
}
