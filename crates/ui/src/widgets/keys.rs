//! Which key presses are the page's to act on.

use yew::prelude::*;

use super::callbacks::relay;

/// The key's name, unless Alt, Ctrl or Meta is held: those presses are the browser's, as Alt+Left is Back.
pub fn plain_key(event: &KeyboardEvent) -> Option<String> {
    let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
    (!is_shortcut).then(|| event.key())
}

/// Calls `submit` when Enter is pressed. A `<form>` would do that too, but a sandbox may block forms.
pub fn on_enter(submit: &Callback<()>) -> Callback<KeyboardEvent> {
    relay(submit, |event: KeyboardEvent| (event.key() == "Enter").then_some(()))
}
