//! The moves so far, in one line under the board, to step through.

use turnwise_app::say;
use turnwise_app::work::{Session, SessionAction};
use turnwise_core::Number;
use web_sys::Element;
use yew::prelude::*;

use crate::browser;
use crate::figures::board::owner_class;
use crate::widgets::{plain_key, sign_button};

/// Keeps the move that is shown in the middle of the line, and never scrolls the page.
#[hook]
pub fn use_move_in_sight(shown: usize) -> NodeRef {
    let chips = use_node_ref();
    use_effect_with((chips.clone(), shown), |(chips, shown)| {
        if let Some(chips) = chips.cast::<Element>() {
            let chip_width = chips.scroll_width() / chips.child_element_count().max(1) as i32;
            chips.set_scroll_left(chip_width * *shown as i32 - chips.client_width() / 2);
        }
    });
    chips
}

pub fn move_list(session: &Session, chips: &NodeRef, on_action: &Callback<SessionAction>) -> Html {
    let shown = session.moves_shown();
    let start = session.start;
    let end = session.whole_game.moves().len();
    let step_to = |moves| on_action.reform(move |()| SessionAction::StepTo(moves));
    let chip = |(index, number): (usize, &Number)| {
        let side = session.whole_game.mover(index);
        let place = index + 1;
        html! {
            <button type="button" onclick={step_to(place).reform(|_| ())}
                class={classes!("chip", owner_class(Some(side)), (place > shown).then_some("later"))}
                aria-label={say!(moves_one, place, side, number)}
                aria-current={(place == shown).then_some("step")}
                aria-disabled={(place < start).then_some("true")}
                tabindex={if place == shown.max(1) { "0" } else { "-1" }}>
                {number.to_string()}
            </button>
        }
    };
    let on_step = on_action.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let target = match plain_key(&event).as_deref() {
            Some("ArrowLeft") => shown.saturating_sub(1).max(start),
            Some("ArrowRight") => (shown + 1).min(end),
            _ => return,
        };
        event.prevent_default();
        on_step.emit(SessionAction::StepTo(target));
        let chips = event.target_unchecked_into::<Element>().parent_element();
        browser::focus(chips.and_then(|chips| chips.children().item(target.saturating_sub(1) as u32)));
    };
    html! {
        if end > 0 {
            <div class="moves" role="group" aria-label={say!(moves)}>
                {sign_button("‹", &say!(moves_previous), shown > start, step_to(shown.saturating_sub(1)))}
                <div class="chips" ref={chips} {onkeydown}>{for session.whole_game.moves().iter().enumerate().map(chip)}</div>
                {sign_button("›", &say!(moves_next), shown < end, step_to(shown + 1))}
            </div>
        }
    }
}
