//! How the parts of the view change the inbox.

use turnwise_app::marking::{Decision, Inbox, ReceivedCode};
use yew::prelude::*;

pub type InboxChange = Box<dyn FnOnce(&mut Inbox)>;

/// A callback for a button, which makes this change each time that it is pressed.
pub fn on_press<In>(
    change: &Callback<InboxChange>,
    edit: impl Fn(&mut Inbox) + Clone + 'static,
) -> Callback<In> {
    change.reform(move |_| -> InboxChange { Box::new(edit.clone()) })
}

pub fn decide<In>(
    change: &Callback<InboxChange>,
    hand_ins: Vec<ReceivedCode>,
    decision: Option<Decision>,
) -> Callback<In> {
    on_press(change, move |inbox| inbox.decide(&hand_ins, decision))
}
