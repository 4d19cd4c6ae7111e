// A seeded random walk through the page.

/** Runs in the page, where an action takes no round trip. Gives the views that it saw. */
export async function walk({ actions, seed, links, avoided }) {
  const below = (bound) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * bound);
  const any = (items) => items[below(items.length)];
  const views = new Set();
  // A link that the app leaves to the browser, as it does a locked exercise's, would end the walk with its page.
  addEventListener("click", (event) => event.target.closest("a") && event.preventDefault());
  for (let action = 0; action < actions; action++) {
    const scope = document.querySelector("dialog[open]") ?? document;
    const kind = any([".number", ".number", "[role=gridcell]", "button:not(.number)", "button:not(.number)", "a:not([target])", "summary", "main select, dialog select", "input", "[tabindex='0']"]);
    const target = any([...scope.querySelectorAll(kind)].filter((element) => !new RegExp(avoided).test(element.textContent) && element.type !== "file"));
    if (action % 50 === 0) {
      // In turn, since the draws depend on how soon the page answers, and so could miss one.
      history.pushState(null, "", links[(action / 50) % links.length]);
      dispatchEvent(new PopStateEvent("popstate"));
    } else if (!target) {
      scope.close?.();
      action--;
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
    await new Promise((resolve) => setTimeout(resolve, below(100) ? 0 : 350));
    views.add(new URLSearchParams(location.search).get("view"));
  }
  document.querySelector("dialog[open]")?.close();
  return [...views];
}
