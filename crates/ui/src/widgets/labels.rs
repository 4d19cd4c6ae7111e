//! A visible label for a control, and a progress bar.

use yew::prelude::*;

/// Puts a visible label beside a control that already has a name for screen readers.
pub fn labelled(label: &str, control: Html) -> Html {
    html! { <div class="row labelled"><span class="quiet" aria-hidden="true">{label}</span>{control}</div> }
}

pub fn progress(label: &str, done: usize, total: usize) -> Html {
    html! { <progress aria-label={label.to_owned()} value={done.to_string()} max={total.to_string()} /> }
}
