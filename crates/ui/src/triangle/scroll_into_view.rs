//! Brings a chosen entry and its explanation into view as each arrives, but only if a press asked for them.

use yew::prelude::*;

use crate::widgets::reveal;

#[derive(Default)]
struct Awaited {
    triangle: bool,
    explanation: bool,
    last_explanation: NodeRef,
}

/// How an entry was chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum ChosenBy {
    /// The triangle is already in view.
    InTheTriangle,
    ByItsPlace,
}

pub struct ScrollIntoView {
    pub on_choose: Callback<ChosenBy>,
    pub on_drawn: Callback<NodeRef>,
    pub on_explained: Callback<NodeRef>,
}

#[hook]
pub fn use_scroll_into_view() -> ScrollIntoView {
    let awaited = use_mut_ref(Awaited::default);
    let on_choose = Callback::from({
        let awaited = awaited.clone();
        move |choice| {
            let mut awaited = awaited.borrow_mut();
            awaited.triangle = choice == ChosenBy::ByItsPlace;
            awaited.explanation = true;
        }
    });
    let on_drawn = Callback::from({
        let awaited = awaited.clone();
        move |triangle: NodeRef| {
            let mut awaited = awaited.borrow_mut();
            if std::mem::take(&mut awaited.triangle) {
                reveal(&triangle);
                // New rows may have pushed the explanation out of view.
                reveal(&awaited.last_explanation);
            }
        }
    });
    let on_explained = Callback::from(move |explanation: NodeRef| {
        let mut awaited = awaited.borrow_mut();
        if std::mem::take(&mut awaited.explanation) {
            reveal(&explanation);
        }
        awaited.last_explanation = explanation;
    });
    ScrollIntoView { on_choose, on_drawn, on_explained }
}
