// A phone's hand at a hosted table. It draws what the table says, and decides nothing.

import { dialog, isDark } from "./dialogs.js";
import { h, patch } from "./dom.js";
import { lobby, welcome } from "./lobby.js";
import { button, ownButton, toned } from "./parts.js";
import { Player } from "./player.js";
import { result, totals } from "./result.js";
import { table } from "./table.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const box = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));
const screens = { who: welcome, name: welcome, lobby, table, result };
const player = new Player(draw);

function draw() {
  const { state, ending, connected } = player.link;
  paint(isDark() ? "dark" : "light");
  app.dataset.screen = ending?.final || !state ? "ended" : state.screen;
  app.dataset.connected = String(connected);
  if (ending?.final || !state) {
    // A hand that has moved elsewhere is not left on this screen.
    const again = ending?.label && ownButton("reload", ending.label, () => location.reload());
    patch(app, [h("main.welcome", {}, h("h1", { role: "alert" }, ending?.text ?? "…"), again)]);
    return box.close();
  }
  document.documentElement.lang = state.lang;
  patch(app, [header(), notices(), screens[state.screen](player), toasts()]);
  patch(box, player.dialog ? [h("div.sheet", {}, dialog(player, player.dialog))] : []);
  box.ariaLabel = box.querySelector("h2, p, th")?.textContent ?? null;
  if (!player.dialog) box.close();
  else if (!box.open) box.showModal();
}

/** The browser's own bars take the page's colour.
 * @param {"light" | "dark"} theme */
function paint(theme) {
  if (document.documentElement.dataset.theme === theme) return;
  document.documentElement.dataset.theme = theme;
  document.querySelector("[name=theme-color]")?.setAttribute("content", getComputedStyle(document.body).backgroundColor);
}

function header() {
  const { score, name, screen } = player.state;
  const opens = (/** @type {"menu" | "chat"} */ kind) =>
    h("button.icon", {
      "data-action": `open-${kind}`,
      "data-unread": kind === "chat" && player.unread,
      "aria-label": player.word(kind),
      onclick: () => player.show({ kind }),
    });
  const middle = score
    ? h("button.score", { "data-action": "open-score", onclick: () => player.show({ kind: "score" }) }, totals(score))
    : h("b.title", {}, player.word("title"), screen === "lobby" && h("small", {}, player.word("lobby")));
  return h("header", {}, opens("menu"), middle, name ? opens("chat") : h("span.icon"));
}

function notices() {
  const all = player.state.notices?.map((notice) => h("div.notice", {}, toned(notice), notice.actions?.map((action) => button(player, action))));
  return h("aside.notices", { "aria-live": "polite" }, all);
}

function toasts() {
  const { connected, ending } = player.link;
  const said = player.freshChat;
  return h(
    "aside",
    { "aria-live": "polite" },
    said && h("div.toast", { "data-key": said.at }, h("span", {}, h("b", {}, said.name), " ", said.text)),
    !connected && h("div.toast.offline", {}, ending?.text, " ", player.word("reconnecting")),
  );
}

box.addEventListener("cancel", () => player.show());
box.addEventListener("click", (event) => event.target === box && player.dismiss());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
draw();
player.link.open();
