//! Controls that several views share.

mod buttons;
mod copy_box;
mod downloads;
mod findings;
mod fold;
mod form;
mod hand_over;
mod hooks;
mod keys;
mod menu;
mod paper;
mod plot;
mod prose;
mod reveal;
mod select;
mod sentence;
mod tab_stop;
mod text_scale;
mod waiting;

use yew::prelude::*;
use yew::virtual_dom::VTag;

pub use buttons::{button, checkbox, primary_button, primary_tool_button, segmented, tool_button};
pub use copy_box::{CopyBox, CopyButton};
pub use downloads::Downloads;
pub use findings::Findings;
pub use fold::Fold;
pub use form::{Field, Form};
pub use hand_over::HandOver;
pub use hooks::{Size, use_id, use_settled, use_size};
pub use keys::plain_key;
pub use menu::Menu;
pub use paper::{NOT_READY, Paper, unfold_for_printing};
pub use prose::{inline, prose};
pub use select::select;
#[allow(unused_imports)]
pub use sentence::sentence;
pub use tab_stop::{move_tab_stop, use_tab_stop};
pub use text_scale::{TextScale, use_text_scale};
pub use waiting::{awaited, waiting, waiting_words};

/// Passes on whatever `pick` finds in its input, and does nothing if it finds nothing.
pub fn relay<In, Out: 'static>(
    to: &Callback<Out>,
    pick: impl Fn(In) -> Option<Out> + 'static,
) -> Callback<In> {
    let to = to.clone();
    Callback::from(move |input| {
        if let Some(output) = pick(input) {
            to.emit(output);
        }
    })
}

/// Edits a copy of `state` with each input, and passes the copy on.
pub fn edit<State: Clone + 'static, In: 'static>(
    state: &State,
    to: &Callback<State>,
    change: fn(&mut State, In),
) -> Callback<In> {
    let state = state.clone();
    to.reform(move |input| {
        let mut state = state.clone();
        change(&mut state, input);
        state
    })
}

/// A control that names itself, with its name also in sight.
pub fn labelled(label: &str, control: Html) -> Html {
    html! { <div class="row labelled"><span class="quiet" aria-hidden="true">{label}</span>{control}</div> }
}

pub fn progress(label: &str, done: usize, total: usize) -> Html {
    html! { <progress aria-label={label.to_owned()} value={done.to_string()} max={total.to_string()} /> }
}

/// An element with nothing but a class. Each `html!` adds to the download, and this does not.
pub fn element(tag: &'static str, class: &'static str, content: Html) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_child(content);
    element.into()
}

pub fn wrap(tag: &'static str, content: Html) -> Html {
    element(tag, "", content)
}
