// Share links. The fragment is `#v1.` and base64url JSON: the level, with each unit written as an
// index into `colors`. Browsers never send a fragment to the server.

import { isColumns, isLevel, levelIn } from "./records.js";

/** @import { Level } from "../../shared/messages.js" */
/** @typedef {{level: Level, columns?: number}} Shared */

const VERSION = 1;

/**
 * @param {Shared} shared
 * @returns {string} With its `#`.
 */
export function toFragment({ level, columns }) {
  const colors = "tubes" in level ? [...new Set(level.tubes.flat())] : undefined;
  const tubes = "tubes" in level ? level.tubes.map((tube) => tube.map((c) => colors?.indexOf(c))) : undefined;
  const bytes = new TextEncoder().encode(JSON.stringify({ ...levelIn(level), colors, tubes, columns }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {string} link A whole link, or only its fragment.
 * @returns {Shared | "newer" | "damaged" | undefined} Nothing where the text is no share link.
 */
export function fromLink(link) {
  const [, version, payload] = /^[^\s#]*#v(\d+)\.(\S*)$/.exec(link.trim()) ?? [];
  if (!version) return undefined;
  if (Number(version) !== VERSION) return Number(version) > VERSION ? "newer" : "damaged";
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const json = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    const { colors, columns, ...fields } = JSON.parse(json);
    /** @param {unknown} index */
    const color = (index) => (Array.isArray(colors) && typeof index === "number" ? colors[index] : undefined);
    const tubes = fields.tubes?.map((/** @type {unknown[]} */ tube) => tube.map(color));
    const level = levelIn({ ...fields, tubes });
    if (!isLevel(level)) return "damaged";
    return isColumns(columns) ? { level, columns } : { level };
  } catch {
    return "damaged";
  }
}
