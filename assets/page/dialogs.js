// What opens over a screen: the menu, the chat, the score, the tricks and a question to confirm.

import { h } from "./dom.js";
import { keep, recall } from "./kept.js";
import { button, event, field, ownButton, toned } from "./parts.js";
import { sheet } from "./result.js";
import { soundIsOn } from "./signal.js";

/** @import {Child} from "./dom.js" */
/** @import {Dialog, Player} from "./player.js" */

export const isDark = () => (recall("dark") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "on" : "off")) === "on";

/**
 * @param {Player} player
 * @param {Dialog} dialog
 * @returns {Child[]}
 */
export function dialog(player, dialog) {
  const close = (/** @type {string} */ word) => ownButton(word, player.word(word), () => player.show());
  if (dialog.kind === "confirm") {
    const confirm = h("button.primary", { "data-action": "confirm", onclick: () => player.tap(dialog.action) }, dialog.action.label);
    return [h("p", {}, dialog.text), h("div.actions", {}, close("cancel"), confirm)];
  }
  return [h("div.content", { "data-key": dialog.kind }, content(player, dialog)), h("div.actions", {}, close("close"))];
}

/**
 * @param {Player} player
 * @param {Dialog} dialog
 * @returns {Child[]}
 */
function content(player, dialog) {
  const { score, chat } = player.state;
  switch (dialog.kind) {
    case "score":
      return [score && sheet(player, score)];
    case "tricks": {
      const tricks = dialog.reply.tricks?.map((trick) => h("li", {}, trick.map((deed) => event(player, deed, Infinity))));
      return [h("h2", {}, player.word("tricks")), tricks ? h("ol.tricks", {}, tricks) : h("p", {}, player.word("noTricks"))];
    }
    case "reply":
      return [h("p", {}, dialog.reply.text), h("code", {}, dialog.reply.command)];
    case "chat": {
      const lines = chat?.map((line) => h("p", { "data-own": line.name === player.state.name }, h("b", {}, line.name), " ", line.text));
      const input = field(player, "chat", { label: player.word("chat"), send: player.word("send") });
      return [h("h2", {}, player.word("chat")), h("div.chat", { role: "log" }, h("div", {}, lines)), input, toned(player.message)];
    }
    default:
      return menu(player);
  }
}

/** @param {Player} player */
function menu(player) {
  const { lang, score, menu, screen, name } = player.state;
  const toggle = (/** @type {"sound" | "dark"} */ name, /** @type {boolean} */ on) => {
    const onclick = () => {
      keep(name, on ? "off" : "on");
      player.draw();
    };
    return h("button", { "data-action": name, role: "switch", "aria-checked": String(on), onclick }, player.word(name));
  };
  const switchLanguage = () => {
    keep("lang", lang === "ko" ? "en" : "ko");
    player.link.open();
  };
  return [
    h("h2", {}, player.word("menu")),
    score && button(player, { do: "tricks", label: player.word("tricks") }),
    ownButton("language", player.word("otherLanguage"), switchLanguage),
    toggle("sound", soundIsOn()),
    toggle("dark", isDark()),
    ...(menu ?? []).map((action) => button(player, action)),
    // Last, or it would take the focus and bring up the keyboard.
    screen === "lobby" && field(player, "name", { label: player.word("name"), send: player.word("rename"), value: name }),
  ];
}
