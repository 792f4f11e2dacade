// A round in play: the other seats, the felt and one's own hand.

import { h } from "./dom.js";
import { actions, chips, event, face, offers, status, toned } from "./parts.js";

/** @import {Player} from "./player.js" */
/** @import {Felt, HandCard, Place} from "./state.js" */

const sides = ["near", "left", "opposite", "right"];
/** More cards than this stand in two rows, and more actions than this on the felt. */
const [mostInRow, mostActions] = [7, 4];
const fewSeconds = 5;

/** @param {Player} player */
export function table(player) {
  const { places, felt, hand, log, ask } = player.state;
  if (!places || !felt) return null;
  const watching = !places.some((place) => place.gift);
  const [near, ...others] = places.map((place, i) => seat(player, place, sides[i]));
  const many = (ask.actions?.length ?? 0) > mostActions;
  const blast = h(felt.bomb ? "div.blast" : "div", { "data-key": felt.cards.join() });
  return h(
    "main.table",
    { "data-awaited": ask.awaited, "data-watching": watching },
    h("section.board.baize", { "data-bomb": felt.bomb }, h("div.around", {}, others, middle(player, felt, places), watching && near), blast, many && actions(player)),
    h("p.log", {}, log?.map((deed) => event(player, deed))),
    h("section.own", {}, watching ? h("small", {}, player.word("watching")) : own(player, places[0]), offers(player)),
    prompt(player),
    !watching && h("section.hand", { role: "group", "aria-label": player.word("hand") }, rows(player, hand ?? [])),
    !watching && (many ? h("div.actions") : actions(player)),
  );
}

/** @param {Player} player */
function prompt(player) {
  const { clock } = player.state;
  const timer = h("span.clock", { role: "timer", hidden: clock === 0, "data-short": clock <= fewSeconds }, clock);
  const clear = { "data-action": "clear", "aria-label": player.word("clear"), onclick: () => player.pick([]) };
  return h("div.prompt", {}, timer, status(player), player.picked.length > 1 && h("button", clear, "×"));
}

/**
 * @param {Player} player
 * @param {Place} place
 */
const count = (player, { left }) => h("span.count", { role: "img", "aria-label": player.word("cardsLeft", left), hidden: left === 0 }, left);

/** @param {Place} place */
const call = (place) => place.call && h("span.call", { "data-key": "call", "data-grand": place.grand }, place.call);

/** @param {Place} place */
const name = (place) => h("b.name", { "data-team": place.team }, place.name);

/**
 * During the exchange a seat is the button that gives it a card.
 * @param {Player} player
 * @param {Place} place
 * @param {string} side
 */
function seat(player, place, side) {
  const attributes = { "data-side": side, "data-turn": place.turn };
  const tag = [name(place), h("span.tag", {}, count(player, place), call(place), place.won && h("small", {}, place.won))];
  if (player.state.ask.picks === "gifts" && place.gift) {
    const position = place.gift - 1;
    const gift = player.gifts[position];
    const giving = { "data-action": "give-to", "data-value": position, "aria-label": player.word("giveTo", place.name), onclick: () => player.giveTo(position) };
    return h("button.seat", { ...attributes, ...giving }, tag, h("span.slot", { "data-open": player.picked.length > 0 }, gift && face(player, gift)));
  }
  return h("div.seat", attributes, tag, place.last && !place.turn ? chips(player, place.last) : toned(place.state), place.note && toned(place.note));
}

/**
 * @param {Player} player
 * @param {Place} place
 */
function own(player, place) {
  const { ask } = player.state;
  const doing = ask.awaited && ask.picks === "play" ? h("span.your-turn", { "data-key": "turn" }, player.word("yourTurn")) : toned(place.note ?? place.state);
  return h("div.self", {}, h("div.tag", {}, name(place), count(player, place), call(place)), h("div.tag", {}, doing, h("small", {}, place.won)));
}

/**
 * @param {Player} player
 * @param {Felt} felt
 * @param {Place[]} places
 */
function middle(player, felt, places) {
  const key = felt.cards.join();
  const from = sides[places.findIndex((place) => place.last?.join() === key)];
  const cards = felt.cards.map((card) => h("span.laid", {}, face(player, card)));
  const badge = (/** @type {"wish" | "headline"} */ kind) => felt[kind] && h(`span.${kind}`, { "data-key": felt[kind] }, felt[kind]);
  return h(
    "div.felt",
    { "aria-live": "polite" },
    h("div.calls", {}, badge("wish"), badge("headline")),
    h("div.pile", { "data-key": key, "data-empty": !key, "aria-hidden": "true" }, h("div.play", { "data-from": from, "data-taken": felt.taken }, cards)),
    h("b", {}, felt.caption),
    h("small", {}, felt.detail),
  );
}

/**
 * @param {Player} player
 * @param {HandCard[]} hand
 */
function rows(player, hand) {
  const cards = hand.map((card) => held(player, card));
  const half = cards.length > mostInRow ? Math.ceil(cards.length / 2) : cards.length;
  return [cards.slice(0, half), cards.slice(half)].map((row) => h("div.row", {}, row));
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
    "data-given": Boolean(to),
    "aria-pressed": String(Boolean(to) || player.picked.includes(card)),
    "aria-label": note ? `${name}, ${note}` : name,
    onclick: () => ask.picks && player.toggle(card),
  };
  return h("button.card", attributes, face(player, card), (to || from) && h("em", {}, to || from));
}
