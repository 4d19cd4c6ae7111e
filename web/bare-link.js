// Runs before anything is painted, and shows the first screen if the link has no parameters but trackers. A tap on that
// screen is not lost: web/first-screen.js passes it on to the program.
import "./first-language.js";

/** What chat and mail programs add to a link. */
const TRACKER = /^(utm_\w+|\w*clid|igsh\w*|mc_[ce]id|si|ref)$/;

const isBare = location.hash === "" && [...new URLSearchParams(location.search).keys()].every((name) => TRACKER.test(name));

/**
 * Gives a class to one of the first screen's buttons, and takes it from any other.
 * @param {string} className
 * @returns {(event: Event) => void}
 */
const markTarget = (className) => ({ target }) => {
  const button = target instanceof Element && target.closest("#first-screen button");
  if (!button) return;
  unmark(className);
  button.classList.add(className);
};

/** @param {string} className */
const unmark = (className) => document.querySelector(`#first-screen .${className}`)?.classList.remove(className);

if (isBare && window === parent) {
  document.documentElement.className = "full";
  document.documentElement.toggleAttribute("data-arriving");
  addEventListener("click", markTarget("tapped"));
  // If the program starts while a finger is down, the button is removed before its click event can fire.
  addEventListener("pointerdown", markTarget("held"));
  for (const release of ["pointerup", "pointercancel"]) addEventListener(release, () => unmark("held"));
}
