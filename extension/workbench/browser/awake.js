// A phone that lies beside the game must not dim between two moves.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} isWanted The browser drops the lock of a hidden page, so call this when that changes too. */
export function stayAwake(isWanted) {
  if (isWanted && !document.hidden) lock ??= request();
  else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

const request = async () => navigator.wakeLock?.request("screen").catch(() => undefined);

// Safari refuses a lock that follows no tap, and any browser may take one back to save the battery.
addEventListener(
  "click",
  () => {
    lock = lock?.then((held) => (held && !held.released ? held : request()));
  },
  { capture: true },
);
