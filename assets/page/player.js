// What belongs to this page alone: the picked cards, the tap that is on its way, and the open dialog.

import { keep } from "./kept.js";
import { Link } from "./link.js";
import { announce } from "./signal.js";

/** @import {Action, ChatLine, Line, Reply, State, Tap, Verdict} from "./state.js" */

/**
 * @typedef {{kind: "menu" | "chat" | "score"} | {kind: "reply", reply: Reply} | {kind: "tricks", reply: Reply} |
 *   {kind: "confirm", text: string, action: Action}} Dialog
 */

// A second tap this soon after a move is taken for a bounce. These are in milliseconds.
const bounce = 700;
const chatFades = 8000;
/** These come up where the last move's button was, and a bounce would answer them unseen. */
const underThumb = ["pass-ahead", "go-on", "no-call", "next", "rematch", "stand", "stop-passing"];

export class Player {
  link = new Link(() => this.#follow());
  /** @type {string[]} */
  picked = [];
  /** The cards for the next player, the partner and the previous player. */
  gifts = ["", "", ""];
  phoenix = "";
  /** @type {Verdict | undefined} Missing while the table is being asked. */
  verdict;
  /** @type {Line | undefined} A refusal or a hint. */
  message;
  /** @type {Dialog | undefined} */
  dialog;
  /** @type {ChatLine | undefined} */
  freshChat;
  unread = false;
  justMoved = false;
  #shownAt = 0;
  #number = 0;
  #waiting = false;
  #judged = 0;
  /** The table that the picked cards are meant for. */
  #aim = "";
  /** @type {State | undefined} */
  #before;

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
  }

  get state() {
    return /** @type {State} */ (this.link.state);
  }

  /**
   * @param {string} name
   * @param {string | number} fact
   */
  word(name, fact = "") {
    return this.state.words[name].replace("{1}", () => String(fact));
  }

  #follow() {
    const [before, state] = [this.#before, this.link.state];
    this.#before = state;
    if (!this.link.connected || (state && state.done >= this.#number)) this.#waiting = false;
    if (state && state !== before) {
      if (this.message?.text === before?.words.reconnecting) this.message = undefined;
      this.#followCards(before, state);
      this.#followChat(before?.chat?.at(-1), state.chat?.at(-1), Boolean(before));
      if (before) announce(before, state);
    }
    this.draw();
  }

  /**
   * @param {State | undefined} before
   * @param {State} state
   */
  #followCards(before, { ask, hand }) {
    if (ask.id !== before?.ask.id) {
      [this.picked, this.gifts, this.message] = [[], ["", "", ""], undefined];
      if (this.dialog?.kind === "confirm" && this.dialog.action.do !== "small") this.dialog = undefined;
    }
    this.picked = this.picked.filter((card) => hand?.some((held) => held.card === card));
    // Cards that were picked in one's own turn stay aimed at that table, even if a bomb lands on it.
    if (!before?.ask.awaited || this.picked.length === 0) this.#aim = ask.aim ?? "";
    if (ask.aim !== before?.ask.aim) this.message = undefined;
    if (ask.aim !== before?.ask.aim || ask.text !== before?.ask.text) this.#judge();
  }

  /**
   * @param {ChatLine | undefined} before
   * @param {ChatLine | undefined} latest
   * @param {boolean} heard Whether the page was there to hear it.
   */
  #followChat(before, latest, heard) {
    if (!heard || latest?.at === before?.at) return;
    if (this.dialog?.kind === "chat") return;
    [this.freshChat, this.unread] = [latest, true];
    setTimeout(() => {
      if (this.freshChat === latest) this.freshChat = undefined;
      this.draw();
    }, chatFades);
  }

  async #judge() {
    const asked = ++this.#judged;
    this.verdict = undefined;
    if (this.picked.length === 0 || this.state.ask.picks !== "play") return;
    const reply = await this.link.send({ do: "judge", cards: this.picked, phoenix: this.phoenix });
    if (asked !== this.#judged) return;
    this.verdict = reply?.verdict;
    this.draw();
  }

  /**
   * @param {string[]} cards
   * @param {string} phoenix
   */
  pick(cards, phoenix = "") {
    [this.picked, this.phoenix, this.message, this.#aim] = [cards, phoenix, undefined, this.state.ask.aim ?? ""];
    this.#judge();
    this.draw();
  }

  /** @param {string} card */
  toggle(card) {
    const others = this.picked.filter((other) => other !== card);
    const given = this.gifts.includes(card);
    this.gifts = this.gifts.map((gift) => (gift === card ? "" : gift));
    if (others.length < this.picked.length || given) this.pick(others);
    else this.pick(this.state.ask.picks === "gifts" ? [card] : [...others, card]);
  }

  /** Gives the picked card to a seat or, with none picked, takes that seat's back.
   * @param {number} position */
  giveTo(position) {
    this.gifts[position] = this.picked[0] ?? "";
    this.pick([]);
  }

  /** @param {Action} action */
  isDisabled(action) {
    if (action.do === "play") return this.picked.length === 0 || !(this.verdict?.playable ?? true);
    if (action.do === "give") return this.gifts.includes("");
    return Boolean(action.disabled) || (this.justMoved && underThumb.includes(action.do));
  }

  /** @param {Dialog} [dialog] */
  show(dialog) {
    // The chat shows its own refusals, and nothing else's.
    if (dialog?.kind === "chat") [this.unread, this.freshChat] = [false, undefined];
    if (dialog?.kind === "chat" || this.dialog?.kind === "chat") this.message = undefined;
    [this.dialog, this.#shownAt] = [dialog, performance.now()];
    this.draw();
  }

  /** Closes the dialog for a tap beside it, unless that is the bounce of the tap that opened it. */
  dismiss() {
    if (performance.now() - this.#shownAt > bounce) this.show();
  }

  /**
   * @param {Action} action
   * @returns {Promise<boolean | void>} True, once the table has taken a change.
   */
  async tap(action) {
    if (action.confirm) return this.show({ kind: "confirm", text: action.confirm, action: { ...action, confirm: "" } });
    if (action.do === "phoenix") return this.pick(this.picked, action.value);
    const cards = action.do === "give" ? this.gifts : this.picked;
    const tap = { do: action.do, value: action.value, cards, phoenix: this.phoenix, aim: this.#aim };
    if (["suggest", "bomb", "hint", "tricks", "move"].includes(action.do)) this.#look(tap);
    else if (!this.#waiting) return this.#change(tap, action);
  }

  /** @param {Tap} tap */
  async #look(tap) {
    const { id, aim } = this.state.ask;
    if (tap.do === "hint") this.message = { text: this.word("thinking"), tone: "muted" };
    this.draw();
    const reply = await this.link.send(tap);
    if (!reply) return;
    if (tap.do === "tricks" || reply.command) return this.show({ kind: tap.do === "tricks" ? "tricks" : "reply", reply });
    if (id !== this.state.ask.id || aim !== this.state.ask.aim) return;
    if (this.state.ask.picks === "gifts") this.gifts = reply.cards ?? this.gifts;
    else [this.picked, this.phoenix, this.verdict, this.#aim] = [reply.cards ?? [], reply.phoenix ?? "", reply.verdict, aim ?? ""];
    this.#judged++;
    this.#say(reply);
  }

  /**
   * @param {Tap} tap
   * @param {Action} action
   */
  async #change(tap, action) {
    this.#waiting = this.justMoved = true;
    if (this.dialog?.kind !== "chat") this.show();
    const reply = await this.link.send({ ...tap, number: ++this.#number });
    setTimeout(() => {
      this.justMoved = false;
      this.draw();
    }, bounce);
    if (!reply || reply.refusal || reply.confirm) this.#waiting = false;
    else if (tap.do === "name") keep("name", tap.value ?? "");
    this.#aim = this.state.ask.aim ?? "";
    if (reply?.confirm) this.show({ kind: "confirm", text: reply.confirm, action });
    else this.#say(reply ?? { refusal: this.word("reconnecting") });
    return Boolean(reply && !reply.refusal && !reply.confirm);
  }

  /** @param {Reply} reply */
  #say({ refusal, text }) {
    this.message = refusal ? { text: refusal, tone: "bad" } : text ? { text, tone: "good" } : undefined;
    this.draw();
  }
}
