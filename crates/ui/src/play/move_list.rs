//! The moves so far, to step through.

use turnwise_app::say;
use turnwise_app::work::{Session, SessionAction};
use turnwise_core::Number;
use web_sys::Element;
use yew::prelude::*;

use crate::browser;
use crate::figures::board::owner_class;
use crate::widgets::{plain_key, tool_button};

pub fn move_list(session: &Session, on_action: &Callback<SessionAction>) -> Html {
    let shown = session.shown();
    let start = session.start;
    let end = session.line.moves().len();
    let step_to = |moves| on_action.reform(move |()| SessionAction::StepTo(moves));
    let chip = |(index, number): (usize, &Number)| {
        let side = session.line.mover(index);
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
        <section class="card">
            <h2>{say!(moves)}</h2>
            if end == 0 {
                <p class="quiet">{say!(moves_none)}</p>
            } else {
                <div class="chips" {onkeydown}>{for session.line.moves().iter().enumerate().map(chip)}</div>
                <div class="row">
                    {tool_button(&say!(moves_previous), shown > start, step_to(shown.saturating_sub(1)))}
                    {tool_button(&say!(moves_next), shown < end, step_to(shown + 1))}
                </div>
            }
        </section>
    }
}
