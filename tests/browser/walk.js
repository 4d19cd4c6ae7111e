// A seeded random walk through the page.
import { VIEWS } from "./views.js";

export const EVERY_VIEW = VIEWS.map(({ name, link, drawn }) => ({ name, link, drawn }));

/**
 * Runs in the page, where an action takes no round trip. It starts from each link in turn, and gives the names of the
 * views that were then drawn.
 */
export async function walk({ starts, actionsFromEach, seed, avoided }) {
  const below = (bound) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * bound);
  const any = (items) => items[below(items.length)];
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  // A link that the app leaves to the browser, as it does a locked exercise's, would end the walk with its page.
  addEventListener("click", (event) => event.target.closest("a") && event.preventDefault());

  async function startAt({ link, drawn }) {
    const LONGEST_WAIT_MS = 30_000;
    history.pushState(null, "", link);
    dispatchEvent(new PopStateEvent("popstate"));
    const deadline = Date.now() + LONGEST_WAIT_MS;
    do await pause(10);
    while (!document.querySelector(drawn) && Date.now() < deadline);
    return document.querySelector(drawn) !== null;
  }

  /** Whether it found a control of the kind that it drew. */
  function act() {
    const scope = document.querySelector("dialog[open]") ?? document;
    const kind = any([".number", ".number", "[role=gridcell]", "button:not(.number)", "button:not(.number)", "a:not([target])", "summary", "main select, dialog select", "input", "[tabindex='0']"]);
    const target = any([...scope.querySelectorAll(kind)].filter((element) => !new RegExp(avoided).test(element.textContent) && element.type !== "file"));
    if (!target) {
      scope.close?.();
      if (!document.querySelector("#app main")) throw new Error(document.body.textContent);
    } else if (kind.endsWith("select")) {
      target.selectedIndex = below(target.length);
      target.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (kind === "input" && target.type !== "checkbox") {
      target.focus();
      target.value = any(["", "0", "2", "3", "4", "7", "13", "20", "64", "256", "1000", "-1", "x", "1,2"]);
      target.dispatchEvent(new Event("input", { bubbles: true }));
      if (below(2)) target.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    } else if (kind.startsWith("[tabindex")) {
      target.dispatchEvent(new KeyboardEvent("keydown", { key: any(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "End"]), bubbles: true }));
    } else {
      target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    return Boolean(target);
  }

  const seen = [];
  for (const start of starts) {
    if (await startAt(start)) seen.push(start.name);
    for (let actions = 0; actions < actionsFromEach; ) {
      if (act()) actions++;
      // Now and then the computer gets the time to reply.
      await pause(below(100) ? 0 : 350);
    }
  }
  document.querySelector("dialog[open]")?.close();
  return seen;
}
