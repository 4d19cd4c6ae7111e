// The page runs on while a reload waits for the network, and may change its link, as when the computer replies. Chromium
// then loads the earlier link and drops the history entry's state, which names the saved work. So both are carried over.

/** The number is the format's version. */
const KEY = "turnwise-last-entry-1";

/** @typedef {{ link: string, state: unknown, leftAt: number }} HistoryEntry */

/** @returns {HistoryEntry | null} */
function readLastEntry() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

function writeLastEntry() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ link: location.href, state: history.state, leftAt: Date.now() }));
  } catch {
    // Where storage is denied, there is no saved work to find again.
  }
}

export function keepLinkThroughReloads() {
  // The frames of a page share one storage, and a reload of that page sends each back to its first link anyway.
  if (window !== parent) return;
  const [timing] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const last = readLastEntry();
  // An entry from before this load began belongs to some earlier page, and not to the one that was reloaded.
  const isOfReloadedPage = timing?.type === "reload" && last !== null && last.leftAt >= performance.timeOrigin;
  if (isOfReloadedPage && last.link !== location.href) history.replaceState(last.state, "", last.link);
  addEventListener("pagehide", writeLastEntry);
}
