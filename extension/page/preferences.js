// How the player likes to be helped, on every site.

const KEY = "overlay";
const DEFAULTS = { version: 1, show: "hint", speed: "normal" };

/** @type {Record<string, number>} The pause between the moves that Play makes. */
export const PAUSE_MS = { slow: 1200, normal: 350, fast: 0 };

/** @typedef {typeof DEFAULTS} Preferences */

/** @returns {Promise<Preferences>} */
export async function loadPreferences() {
  const stored = /** @type {Partial<Preferences> | undefined} */ ((await chrome.storage.local.get(KEY))[KEY]);
  return { ...DEFAULTS, ...(stored?.version === DEFAULTS.version && stored) };
}

/** @param {Preferences} preferences */
export function savePreferences(preferences) {
  // A full store costs only the memory of the choice.
  chrome.storage.local.set({ [KEY]: preferences }).catch(() => {});
}
