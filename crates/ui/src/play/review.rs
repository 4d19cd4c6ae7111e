//! After a game: the move that gave the win away, and a second try.

use turnwise_app::jobs::search::ReviewGame;
use turnwise_app::work::{Session, SessionAction};
use turnwise_core::Game;
use turnwise_core::coach::{Length, MoveValue, Review};
use yew::prelude::*;

use super::values::caption;
use super::why::use_note_of_explanation;
use crate::figures::board::Caption;
use crate::widgets::{button, primary_button, waiting_words};
use crate::worker::use_job;

/// The captions for the position of the slip, while that is shown, and the controls.
#[hook]
pub fn use_review(session: &Session, on_action: &Callback<SessionAction>) -> (Option<Vec<Caption>>, Html) {
    let asked = use_state_eq(|| None::<Game>);
    let is_asked = asked.as_ref() == Some(&session.line);
    let state = use_job(is_asked.then(|| ReviewGame { game: session.line.clone(), start: session.start }));
    let review = state.answer.as_deref().and_then(Option::as_ref);
    let (mut slip, mut captions) = (None, None);
    if let Some(Review::Slip { index, played, winning, .. }) = review {
        let values = winning
            .iter()
            .map(|&number| (number, MoveValue::Wins(Length::Unknown)))
            .chain([(*played, MoveValue::Loses)]);
        captions = (session.shown() == *index).then(|| values.filter_map(|value| caption(&value)).collect());
        slip = Some(*index);
    }
    use_note_of_explanation(review.is_some(), on_action);
    let go_back = on_action.clone();
    use_effect_with(slip, move |slip| {
        slip.iter().for_each(|&moves| go_back.emit(SessionAction::StepTo(moves)))
    });
    if session.line.outcome().is_none() || (session.is_rewound() && !is_asked) {
        return Default::default();
    }
    let line = session.line.clone();
    let words = match review {
        Some(review) => review.to_string(),
        None if is_asked => waiting_words(state.status, "Looking back…".into()),
        None => String::new(),
    };
    let controls = html! {
        <div class="row">
            {button(if is_asked { "Close the review" } else { "Review" },
                Callback::from(move |()| asked.set((!is_asked).then(|| line.clone()))))}
            if let Some(moves) = slip {
                {primary_button("Retry from there", on_action.reform(move |()| SessionAction::Retry(moves)))} }
            <p aria-live="polite">{words}</p>
        </div>
    };
    (captions, controls)
}
