//! After a game: the move that gave the win away, and a second try.

use turnwise_core::Game;
use turnwise_core::internal::coach::{Length, MoveValue, Review};
use turnwise_core::internal::messages::{Answer, Job};
use yew::prelude::*;

use super::values::caption;
use super::{Action, Session};
use crate::board::Caption;
use crate::widgets::{button, primary_button};
use crate::worker::use_job;

/// The captions for the position of the slip, while that is shown, and the controls.
#[hook]
pub fn use_review(session: &Session, on_action: &Callback<Action>) -> (Option<Vec<Caption>>, Html) {
    let asked = use_state_eq(|| None::<Game>);
    let is_asked = asked.as_ref() == Some(&session.line);
    let state = use_job(is_asked.then(|| Job::Review { game: session.line.clone(), start: session.start }));
    let review =
        if let Some(Answer::Review(review)) = state.answer.as_deref() { review.as_ref() } else { None };
    let (mut slip, mut captions) = (None, None);
    if let Some(Review::Slip { index, played, winning, .. }) = review {
        let values = winning
            .iter()
            .map(|&number| (number, MoveValue::Wins(Length::Unknown)))
            .chain([(*played, MoveValue::Loses)]);
        captions = (session.shown() == *index).then(|| values.filter_map(|value| caption(&value)).collect());
        slip = Some(*index);
    }
    let go_back = on_action.clone();
    use_effect_with(slip, move |slip| slip.iter().for_each(|&moves| go_back.emit(Action::StepTo(moves))));
    if session.line.outcome().is_none() || (session.is_rewound() && !is_asked) {
        return Default::default();
    }
    let line = session.line.clone();
    let controls = html! {
        <div class="row">
            {button(if is_asked { "Close the review" } else { "Review" },
                Callback::from(move |()| asked.set((!is_asked).then(|| line.clone()))))}
            if let Some(moves) = slip {
                {primary_button("Retry from there", on_action.reform(move |()| Action::Retry(moves)))} }
            <p aria-live="polite">
                {review.map_or(if is_asked { "Looking back…" } else { "" }.to_owned(), Review::to_string)}</p>
        </div>
    };
    (captions, controls)
}
