// A buzz and a sound for one's turn, a call and a bomb.

import { recall } from "./kept.js";

/** @import {State} from "./state.js" */

const signals = {
  turn: { buzz: [60], notes: [660, 880] },
  call: { buzz: [80, 60, 80], notes: [523, 659, 784, 1047] },
  bomb: { buzz: [300], notes: [130, 98, 65] },
};

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sounds only once it has been touched.
addEventListener("click", () => (audio ??= new AudioContext()).resume());

export const soundIsOn = () => recall("sound") !== "off";

/**
 * @param {State} before
 * @param {State} state
 */
export function announce(before, state) {
  const [felt, ask] = [state.felt, state.ask];
  const calls = (/** @type {State} */ { places }) => places?.filter((place) => place.call).length ?? 0;
  if (felt?.bomb && felt.cards.join() !== before.felt?.cards.join()) play("bomb");
  else if (calls(state) > calls(before)) play("call");
  else if (ask.awaited && (!before.ask.awaited || ask.id !== before.ask.id)) play("turn");
}

/** @param {keyof typeof signals} name */
function play(name) {
  if (!soundIsOn() || !audio) return;
  navigator.vibrate?.(signals[name].buzz);
  for (const [i, frequency] of signals[name].notes.entries()) {
    const start = audio.currentTime + i * 0.09;
    const [tone, volume] = [new OscillatorNode(audio, { frequency, type: "triangle" }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.25);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.25);
  }
}
