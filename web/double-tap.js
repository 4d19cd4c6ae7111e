// The first tap of a double tap can move the page, so that the second lands on another control. Such a tap is dropped.

export function dropStraySecondTaps() {
  /** @type {string | null | undefined} */
  let firstLabel;
  /** @param {MouseEvent} event */
  function filter(event) {
    const control = event.target instanceof Element ? event.target.closest("a, button") : null;
    if (event.detail <= 1) {
      firstLabel = control?.textContent;
    } else if (control && control.textContent !== firstLabel) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener("click", filter, { capture: true });
}
