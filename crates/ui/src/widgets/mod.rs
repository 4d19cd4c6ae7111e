//! Controls that several views share.

mod buttons;
mod copy_box;
mod form;
mod hooks;
mod menu;
mod select;

use yew::Callback;

pub use buttons::{button, checkbox, primary_button, segmented, tool_button};
pub use copy_box::CopyBox;
pub use form::{Field, Form};
pub use hooks::{Size, use_id, use_size};
pub use menu::Menu;
pub use select::select;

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
