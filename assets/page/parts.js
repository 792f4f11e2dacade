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
  const onsubmit = (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.target).elements[0]);
    player.tap({ do: name, label: send, value: input.value });
    if (name === "chat") input.value = "";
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
  const special = specials[card];
  if (special) return h("span.face.special", { "data-suit": special }, h("b", {}, card === "1" && "1"), h("i"), h("small", {}, player.word(special)));
  return h("span.face", { "data-suit": card.slice(-1) }, h("b", {}, card.slice(0, -1)), h("u"), h("i"));
}

/**
 * Cards in a line of text.
 * @param {Player} player
 * @param {string[] | undefined} cards
 */
export function chips(player, cards) {
  const chip = (/** @type {string} */ card) =>
    specials[card]
      ? h("span.chip", { "data-suit": specials[card] }, card === "1" ? card : player.word(specials[card]))
      : h("span.chip", { "data-suit": card.slice(-1) }, card.slice(0, -1), h("u"));
  return h("span.chips", {}, cards?.map(chip));
}

/**
 * @param {Player} player
 * @param {Deed} deed
 */
export const event = (player, deed) =>
  h("span.deed", {}, deed.who && h("b", { "data-team": deed.team }, deed.who), deed.cards ? chips(player, deed.cards) : toned(deed));

/** What the page has to say just now: a refusal or a hint, the verdict on the picked cards, or else the question.
 * @param {Player} player */
export const status = (player) => h("p.status", { role: "status" }, toned(player.message ?? player.verdict ?? player.state.ask));

/** @param {Player} player */
export function actions(player) {
  const all = player.state.ask.actions ?? [];
  return h(all.length > 4 ? "div.actions.many" : "div.actions", {}, all.map((action) => button(player, action)));
}

/** @param {Player} player */
export function offers(player) {
  const reading = player.verdict?.reading;
  return h("div.offers", {}, [...(reading ? [reading] : []), ...(player.state.ask.offers ?? [])].map((action) => button(player, action)));
}
