//! A dialog that is open for as long as its component is drawn.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

/// The reference to give a `<dialog>`, and a callback that closes it as Escape does.
#[hook]
pub fn use_modal() -> (NodeRef, Callback<()>) {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
    });
    let close = Callback::from({
        let node = node.clone();
        move |()| {
            if let Some(dialog) = node.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        }
    });
    (node, close)
}
