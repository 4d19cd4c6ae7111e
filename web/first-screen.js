// The first screen stands in the HTML until the program draws the same one, with the same controls in the same order.

/** @param {Element} screen */
const controlsOf = (screen) => /** @type {HTMLElement[]} */ ([...screen.querySelectorAll("a, button")]);

/**
 * Hands the first screen's focus and its last tap to the controls that take their places.
 * @param {Element} screen
 */
function replace(screen) {
  const controls = controlsOf(screen);
  const focused = controls.findIndex((control) => control === document.activeElement);
  const tapped = controls.findIndex((control) => control.classList.contains("tapped"));
  screen.remove();
  document.documentElement.removeAttribute("data-arriving");
  const drawn = controlsOf(document.body);
  drawn[focused]?.focus();
  drawn[tapped]?.click();
}

/** The program draws in several steps, out of sight. Its last is to place the board's keys. */
export function replaceFirstScreenOnceDrawn() {
  const screen = document.getElementById("first-screen");
  if (!screen || !document.documentElement.hasAttribute("data-arriving")) return screen?.remove();
  const watch = new MutationObserver(() => {
    watch.disconnect();
    replace(screen);
  });
  watch.observe(document.body, { subtree: true, attributeFilter: ["data-placed"] });
}
