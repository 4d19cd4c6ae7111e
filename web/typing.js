// A field's value is applied when the field is left. If a press on a control did that, the page could move between the
// press and its click, and the click would be lost. So the press leaves the field alone, and the click applies the
// value first and then does its own job.

/** The field that has the focus, if what is typed in it has not been applied. */
const waitingField = () => /** @type {HTMLElement | null} */ (document.querySelector("input[data-waiting]:focus"));

/** @param {Event} event */
function controlOf({ target }) {
  const control = target instanceof Element ? target.closest("a, button, summary, .checkbox") : null;
  return /** @type {HTMLElement | null} */ (control);
}

export function applyTypingBeforeClicks() {
  /** @param {MouseEvent} event */
  function keepFocus(event) {
    if (waitingField() && controlOf(event)) event.preventDefault();
  }
  /** @param {MouseEvent} event */
  function applyAndClickAgain(event) {
    const field = waitingField();
    const control = controlOf(event);
    if (!field || !control) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    field.blur();
    // By the next task, the page has been drawn with the new value.
    setTimeout(() => {
      control.focus({ preventScroll: true });
      if (control.isConnected) control.click();
    });
  }
  addEventListener("mousedown", keepFocus, { capture: true });
  addEventListener("click", applyAndClickAgain, { capture: true });
}
