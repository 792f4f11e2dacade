// What the phone remembers of its owner's choices. The seat's secret is a cookie, which scripts cannot read.

/** @typedef {"lang" | "name" | "sound" | "dark"} Choice */

/** @type {Partial<Record<Choice, string>>} */
const choices = {};

/** @param {Choice} choice */
export function recall(choice) {
  try {
    return choices[choice] ?? localStorage.getItem(choice);
  } catch {
    return null; // A browser may forbid storage.
  }
}

/**
 * @param {Choice} choice
 * @param {string} value
 */
export function keep(choice, value) {
  choices[choice] = value;
  try {
    localStorage.setItem(choice, value);
  } catch {
    // It then lasts as long as the page.
  }
}
