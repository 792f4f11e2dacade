// The small things that every screen draws: lines, buttons, cards and events.

import { h } from "./dom.js";

/** @import {Player} from "./player.js" */
/** @import {Action, Deed, Line} from "./state.js" */

/** @param {Line | undefined} line */
export const toned = (line) => h("span", { "data-tone": line?.tone }, line?.text);

/**
 * @param {Player} player
 * @param {Action} action
 */
export function button(player, action) {
  const attributes = { "data-action": action.do, "data-value": action.value, disabled: player.isDisabled(action) };
  return h(action.primary ? "button.primary" : "button", { ...attributes, onclick: () => player.tap(action) }, action.label);
}

/**
 * A button that the page answers itself.
 * @param {string} name
 * @param {string} label
 * @param {() => void} onclick
 */
export const ownButton = (name, label, onclick) => h("button", { "data-action": name, onclick }, label);

/**
 * A line to type in, and the button that sends it.
 * @param {Player} player
 * @param {"name" | "chat"} name
 * @param {{label: string, send: string, value?: string | null}} words
 */
export function field(player, name, { label, send, value }) {
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.target).elements[0]);
    const typed = input.value;
    const taken = await player.tap({ do: name, label: send, value: typed });
    if (taken && name === "chat" && input.value.startsWith(typed)) input.value = input.value.slice(typed.length);
  };
  const input = h("input", { name, value, placeholder: label, "aria-label": label, autocomplete: "off", maxlength: 200, enterkeyhint: "send" });
  return h("form.field", { onsubmit, "data-key": name }, input, h("button.primary", { "data-action": name }, send));
}

/** @type {Record<string, string>} */
const specials = { dog: "dog", 1: "mahJong", phoenix: "phoenix", dragon: "dragon" };

/**
 * A card's face. Suits and pictures come from the style sheet.
 * @param {Player} player
 * @param {string} card As a record spells it.
 */
export function face(player, card) {
  const [special, rank] = [specials[card], card.slice(0, -1)];
  if (special) return h("span.face.special", { "data-suit": special }, h("b", {}, card === "1" && "1"), h("i"), h("small", {}, player.word(special)));
  return h("span.face", { "data-suit": card.slice(-1), "data-rank": rank }, h("b", {}, rank), h("u"), h("i"));
}

/** The four special cards, as an ornament.
 * @param {Player} player */
export const fan = (player) =>
  h("div.fan", { "aria-hidden": "true" }, ["dog", "1", "phoenix", "dragon"].map((card) => h("span.laid", {}, face(player, card))));

/**
 * Cards in a line of text.
 * @param {Player} player
 * @param {string[]} cards
 * @param {number} most Of more cards than this, only the first and the last are drawn.
 */
export function chips(player, cards, most = 5) {
  const name = (/** @type {string} */ card) => (specials[card] ? player.word(specials[card]) : player.word(card.slice(-1), card.slice(0, -1)));
  const chip = (/** @type {string} */ card) =>
    specials[card]
      ? h("span.chip.special", { "data-suit": specials[card] }, h("u"))
      : h("span.chip", { "data-suit": card.slice(-1) }, card.slice(0, -1), h("u"));
  const all = cards.map(chip);
  return h("span.chips", { role: "img", "aria-label": cards.map(name).join(", ") }, all.length > most ? [all[0], "…", all.at(-1)] : all);
}

/**
 * @param {Player} player
 * @param {Deed} deed
 * @param {number} [most]
 */
export const event = (player, deed, most) =>
  h("span.deed", {}, deed.who && h("b", { "data-team": deed.team }, deed.who), deed.cards ? chips(player, deed.cards, most) : toned(deed));

/** What the page has to say just now: a refusal or a hint, the verdict on the picked cards, or else the question.
 * @param {Player} player */
export function status(player) {
  const line = player.message ?? player.verdict ?? player.state.ask;
  return h("p.status", { role: "status", "data-long": line.text.length > (player.state.lang === "ko" ? 64 : 120) }, toned(line));
}

/** @param {Player} player */
export const actions = (player) => h("div.actions", {}, player.state.ask.actions?.map((action) => button(player, action)));

/** @param {Player} player */
export function offers(player) {
  const reading = player.verdict?.reading;
  return h("div.offers", {}, [...(player.state.ask.offers ?? []), ...(reading ? [reading] : [])].map((action) => button(player, action)));
}
