//! The round mark beside a challenge or a lesson.

use turnwise_app::say;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TickState {
    Done,
    /// The one to do now.
    Next,
    Later,
}

/// A tick if the thing is done, and otherwise its place in the list, from 1.
pub fn tick(place: usize, stage: TickState) -> Html {
    match stage {
        TickState::Done => {
            html! { <span class="tick done" role="img" aria-label={say!(tick_done)}>{"✓"}</span> }
        }
        TickState::Next => html! { <span class="tick next" aria-hidden="true">{place}</span> },
        TickState::Later => html! { <span class="tick" aria-hidden="true">{place}</span> },
    }
}
