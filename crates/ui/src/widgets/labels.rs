//! Small labelled things.

use yew::prelude::*;

/// A control that names itself, with its name also in sight.
pub fn labelled(label: &str, control: Html) -> Html {
    html! { <div class="row labelled"><span class="quiet" aria-hidden="true">{label}</span>{control}</div> }
}

pub fn progress(label: &str, done: usize, total: usize) -> Html {
    html! { <progress aria-label={label.to_owned()} value={done.to_string()} max={total.to_string()} /> }
}
