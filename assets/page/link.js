// The connection to the table: one stream of events down, which opens again by itself, and requests up.

import { recall } from "./kept.js";

/** @import {State, Ending, Reply, Tap} from "./state.js" */

// The table sends an event every second. These are in milliseconds.
const retryEvery = 400;
const longestSilence = 2500;
const longestOpening = 1500;
const probeEvery = 1000;
const aliveEvery = 5000;
const longestRequest = 8000;

export class Link {
  #tab = Math.random().toString(36).slice(2);
  #name = new URLSearchParams(location.search).get("name") ?? "";
  /** @type {AbortController | undefined} */
  #stream;
  #timer = 0;
  #lastRequest = 0;
  /** The number of the last tap, which a restarted table must not act on again. */
  #lastTap = 0;
  #failedOpenings = 0;
  /** @type {State | undefined} */
  state;
  /** @type {Ending | undefined} */
  ending;
  connected = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    // A phone drops the connection of a page that is out of sight, and tells it nothing.
    const wake = () => document.hidden || this.ending?.final || this.open();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  /**
   * @param {"events" | "act"} route
   * @param {object} body
   * @param {AbortSignal} signal
   */
  #post(route, body, signal) {
    const table = location.pathname.replace(/\/+$/, "");
    return fetch(`${table}/${route}`, { method: "POST", body: JSON.stringify({ tab: this.#tab, ...body }), signal });
  }

  /** @param {number} delay */
  #openIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#show(false);
      this.open();
    }, delay);
  }

  /** @param {boolean} connected */
  #show(connected) {
    this.connected = connected;
    this.changed();
  }

  async open() {
    this.#stream?.abort();
    const stream = (this.#stream = new AbortController());
    // Now and then it waits longer, for a slow network.
    const patient = ++this.#failedOpenings % 4 === 0;
    this.#openIn(patient ? longestRequest : longestOpening);
    if (patient) this.#probe(stream);
    const opening = {
      lang: recall("lang") ?? navigator.language,
      name: this.#name,
      was: this.state?.name ?? history.state?.name,
      number: this.#lastTap,
      resuming: Boolean(this.state),
    };
    try {
      const response = await this.#post("events", opening, stream.signal);
      if (response.ok && response.body) await this.#read(response.body.getReader());
    } catch {
      // The network is gone, or a newer stream has taken over.
    }
    if (stream !== this.#stream) return;
    if (this.ending?.final) clearTimeout(this.#timer);
    else this.#openIn(retryEvery);
    this.#show(false);
  }

  /** Cuts a long wait short if the network proves quick, since the opening must then be lost.
   * @param {AbortController} stream */
  async #probe(stream) {
    const waiting = () => stream === this.#stream && this.#failedOpenings > 0 && !this.ending;
    while (waiting()) {
      const pause = new Promise((wake) => setTimeout(wake, probeEvery));
      const answer = await fetch("/-/icon.svg", { signal: AbortSignal.timeout(probeEvery) }).catch(() => undefined);
      if (answer && waiting()) return this.#openIn(retryEvery);
      await pause;
    }
  }

  /** @param {ReadableStreamDefaultReader<Uint8Array>} reader */
  async #read(reader) {
    const decoder = new TextDecoder();
    let rest = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const events = (rest + decoder.decode(read.value, { stream: true })).split("\n\n");
      rest = events.pop() ?? "";
      for (const event of events) this.#take(JSON.parse(event.slice("data: ".length)));
    }
  }

  /** @param {Partial<State> & {ending?: Ending}} parts */
  #take(parts) {
    this.ending = parts.ending;
    if (parts.ending) return;
    this.#failedOpenings = 0;
    this.#openIn(longestSilence);
    // Timers sleep in a tab that is out of sight, but events do not.
    if (Date.now() - this.#lastRequest > aliveEvery) this.send({ do: "alive" });
    if (Object.keys(parts).length === 0) return;
    const state = (this.state = /** @type {State} */ ({ ...this.state, ...parts }));
    if (parts.code || parts.name) {
      // The address may have held a name or a personal code, which is not to be passed on.
      history.replaceState({ name: state.name }, "", `/${state.code}`);
    }
    if (state.screen !== "who") this.#name = "";
    this.#show(true);
  }

  /**
   * A tap that gets no answer is sent again, which its number makes safe.
   * @param {Tap} tap
   * @returns {Promise<Reply | undefined>} Nothing, if the table could not be reached.
   */
  async send(tap) {
    this.#lastTap = tap.number ?? this.#lastTap;
    const giveUp = (this.#lastRequest = Date.now()) + longestRequest;
    do {
      const request = new AbortController();
      const timer = setTimeout(() => request.abort(), tap.number ? longestSilence : longestRequest);
      try {
        const response = await this.#post("act", tap, request.signal);
        if (response.ok) return await response.json();
        // The table has forgotten this tab, and the stream brings it back.
        return response.status === 410 ? undefined : { refusal: await response.text() };
      } catch {
        await new Promise((wake) => setTimeout(wake, retryEvery));
      } finally {
        clearTimeout(timer);
      }
    } while (tap.number && Date.now() < giveUp);
  }
}
