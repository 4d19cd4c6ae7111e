// While an input method is composing, Enter and Escape belong to it, and no field may act on them.

/** Safari ends the composition before it reports the key, and then marks the key only by this code. */
const TAKEN_BY_INPUT_METHOD = 229;

export function leaveKeysToInputMethods() {
  /** @param {KeyboardEvent} event */
  const holdBack = (event) => {
    if (event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD) event.stopPropagation();
  };
  addEventListener("keydown", holdBack, { capture: true });
}
