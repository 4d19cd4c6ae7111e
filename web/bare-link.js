// Runs before anything is painted, and shows the first screen if the link is bare. A tap there is not lost:
// web/first-screen.js passes it on to the program.
import "./first-language.js";

/** What chat and mail programs add to a link. */
const TRACKER = /^(utm_\w+|\w*clid|igsh\w*|mc_[ce]id|si|ref)$/;

const isBare = location.hash === "" && [...new URLSearchParams(location.search).keys()].every((name) => TRACKER.test(name));

/** @param {MouseEvent} event */
function noteTap({ target }) {
  const button = target instanceof Element && target.closest("#first-screen button");
  if (!button) return;
  document.querySelector("#first-screen .tapped")?.classList.remove("tapped");
  button.classList.add("tapped");
}

if (isBare && window === parent) {
  document.documentElement.className = "full";
  document.documentElement.toggleAttribute("data-arriving");
  addEventListener("click", noteTap);
}
