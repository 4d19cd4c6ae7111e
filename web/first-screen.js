// index.html holds a static first screen. It is shown until the program draws the same controls in the same order.
import { language } from "./language.js";

/** @param {Element} screen */
const controlsOf = (screen) => /** @type {HTMLElement[]} */ ([...screen.querySelectorAll("a, button, select")]);

/**
 * Hands the first screen's focus, its last tap and its choice of language to the controls that take their places.
 * @param {Element} screen
 */
function replace(screen) {
  const controls = controlsOf(screen.querySelector(`[data-language="${language()}"]`) ?? screen);
  const menu = controls.find((control) => control instanceof HTMLSelectElement);
  const focused = controls.findIndex((control) => control === document.activeElement);
  const lastPressed = screen.querySelector(".held") ?? screen.querySelector(".tapped");
  const tapped = controls.findIndex((control) => control === lastPressed);
  screen.remove();
  document.documentElement.removeAttribute("data-arriving");
  const drawn = controlsOf(document.body);
  drawn[focused]?.focus();
  drawn[tapped]?.click();
  const drawnMenu = drawn.find((control) => control instanceof HTMLSelectElement);
  if (menu && drawnMenu && menu.selectedIndex !== LANGUAGES.indexOf(language())) {
    drawnMenu.selectedIndex = menu.selectedIndex;
    drawnMenu.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/** The program draws in several hidden steps. The last places the board's keys, and then the first screen goes. */
export function replaceFirstScreenOnceDrawn() {
  const screen = document.getElementById("first-screen");
  if (!screen || !document.documentElement.hasAttribute("data-arriving")) return screen?.remove();
  const watch = new MutationObserver(() => {
    watch.disconnect();
    replace(screen);
  });
  watch.observe(document.body, { subtree: true, attributeFilter: ["data-placed"] });
}
