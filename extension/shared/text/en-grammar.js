// What the English tables share.

/** @type {(count: number, noun: string) => string} */
export const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(tubes: number[], type?: Intl.ListFormatType) => string} */
export const tubeList = (tubes, type = "conjunction") =>
  `tube${tubes.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB", { type }).format(tubes.map(String))}`;

/**
 * @template {{code: string}} T
 * @typedef {{[One in T as One["code"]]: (values: One) => string}} ByCode
 */

/** @typedef {(count: number) => string} OfNumber */
/** @typedef {(text: string) => string} OfText */
/** @typedef {(one: number, other: number) => string} OfPair */
/** @typedef {[string, string]} Explained A name and what it means. */
