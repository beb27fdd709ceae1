// Share links. The fragment is `#v`, a version, a dot and base64url JSON: the level, the tubes in each row
// and any doubts.
// Browsers never send a fragment to the server.

import { KINDS, kindOf } from "../puzzles/index.js";
import { isLevel, isReasons, isRows, levelIn } from "./records.js";
import { upgradedLevel } from "./upgrade.js";

/** @import { Draft } from "./records.js" */
/** @typedef {Pick<Draft, "level" | "rows" | "reasons">} Shared */

/** Version 3 adds `doubts` and `landing`. Only a link that has one needs it, so that no older reader passes it over. */
const VERSION = 3;

/**
 * @param {Shared} shared
 * @returns {string} With its `#`.
 */
export function toFragment({ level, rows, reasons }) {
  const doubts = reasons?.map(({ code, tubes }) => ({ code, tubes }));
  const bytes = new TextEncoder().encode(
    JSON.stringify({ ...kindOf(level).pack(levelIn(level)), rows, doubts }),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v${doubts || Reflect.get(level, "landing") === "any" ? VERSION : 2}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {string} text A link or its fragment, alone or in a message.
 * @returns {Shared | "newer" | "damaged" | undefined} Nothing where the text holds no share link.
 */
export function fromLink(text) {
  // Every payload starts with `{"`. That tells a link from a comment such as "#v1.2".
  const [, version, payload] =
    /#v(\d+)\.(ey[\w-]*)/.exec(text) ?? /^\S*#v(\d+)\.(\S*)$/.exec(text.trim()) ?? [];
  if (!version) return undefined;
  if (Number(version) > VERSION) return "newer";
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const stated = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    const fields = version === "1" ? { ...upgradedLevel(stated), rows: [stated.columns] } : stated;
    if (!Object.hasOwn(KINDS, fields.kind)) return "damaged";
    const level = levelIn(kindOf(fields).unpack(fields));
    const { rows, doubts } = fields;
    if (!isLevel(level) || (doubts !== undefined && !isReasons(doubts))) return "damaged";
    return { level, ...(isRows(rows) && { rows }), ...(doubts && { reasons: doubts }) };
  } catch {
    return "damaged";
  }
}
