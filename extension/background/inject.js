// Calls a function of injected.js in a tab's frames, and puts that script where it is missing.

/** @import { Calls } from "../page/main.js" */

/**
 * @template {keyof Calls} Name
 * @param {chrome.scripting.InjectionTarget} target
 * @param {Name} name
 * @param {Parameters<Calls[Name]>} args
 * @returns {Promise<(Awaited<ReturnType<Calls[Name]>> | undefined)[]>} One result for each frame.
 */
export async function callIn(target, name, ...args) {
  const where = { target, injectImmediately: true };
  const loaded = await chrome.scripting.executeScript({
    ...where,
    func: () => Object.hasOwn(globalThis, "decant"),
  });
  if (!loaded.every(({ result }) => result))
    await chrome.scripting.executeScript({ ...where, files: ["injected.js"] });
  const results = await chrome.scripting.executeScript({
    ...where,
    func: (/** @type {string} */ name, /** @type {unknown[]} */ args) =>
      Reflect.get(globalThis, "decant")?.[name](...args),
    args: [name, args],
  });
  return results.map(({ result }) => result ?? undefined);
}
