// The first screen stands in the HTML until the program draws the same one, with the same controls in the same order.

/** @param {Element} screen */
const controlsOf = (screen) => /** @type {HTMLElement[]} */ ([...screen.querySelectorAll("a, button")]);

/**
 * Takes the first screen away, and hands its focus and its last tap to what `draw` puts in its place.
 * @param {() => void} draw
 */
export function replaceFirstScreen(draw) {
  const screen = document.getElementById("first-screen");
  const controls = screen ? controlsOf(screen) : [];
  const focused = controls.findIndex((control) => control === document.activeElement);
  const tapped = controls.findIndex((control) => control.classList.contains("tapped"));
  screen?.remove();
  draw();
  setTimeout(() => {
    const drawn = controlsOf(document.body);
    drawn[focused]?.focus();
    drawn[tapped]?.click();
  });
}
