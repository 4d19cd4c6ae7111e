//! "Why?": the reason that a move wins or loses, in words and on the board.

use turnwise_app::jobs::search::ExplainMove;
use turnwise_app::link::Hints;
use turnwise_app::work::{Session, SessionAction};
use turnwise_core::coach::{Explanation, Reason};
use turnwise_core::sequence::Position;
use turnwise_core::{Game, Number};
use yew::prelude::*;

use crate::widgets::{button, select, waiting_words};
use crate::worker::use_job;

pub struct Why {
    pub card: Html,
    pub explanation: Option<Explanation>,
    /// Asks about a free number, or the last move.
    pub ask: Callback<Number>,
}

/// Puts it on the game's record when an explanation comes into sight.
#[hook]
pub fn use_note_of_explanation(is_shown: bool, on_action: &Callback<SessionAction>) {
    let on_action = on_action.clone();
    use_effect_with(is_shown, move |&is_shown| {
        if is_shown {
            on_action.emit(SessionAction::SawExplanation);
        }
    });
}

#[hook]
pub fn use_why(session: &Session, on_action: &Callback<SessionAction>) -> Why {
    let game = &session.game;
    let asked = use_state_eq(|| None::<(Game, Hints, Number)>);
    let number = asked
        .as_ref()
        .filter(|(about, hints, _)| about == game && *hints == session.hints)
        .map(|asked| asked.2);
    let last = game.moves().last().copied();
    let before = if number == last { game.rewound(session.shown().saturating_sub(1)) } else { game.clone() };
    let state = use_job(number.map(|number| ExplainMove { game: before.clone(), number }));
    let (about, hints) = (game.clone(), session.hints);
    let choose = Callback::from(move |number: Option<Number>| {
        asked.set(number.map(|number| (about.clone(), hints, number)))
    });

    let explanation = state.answer.as_deref().cloned().flatten();
    use_note_of_explanation(explanation.is_some(), on_action);
    let words = match (&explanation, number) {
        (Some(explanation), _) => explanation.to_string(),
        (None, Some(number)) if state.done => format!("The solver could not prove whether {number} wins."),
        (None, Some(_)) => waiting_words(state.status, "Working it out…".into()),
        _ if hints == Hints::Values => {
            "Point at a number, or choose one, to see why it wins or loses.".to_owned()
        }
        _ => "Ask why a move wins or loses. The answer tells you who can win.".to_owned(),
    };
    let line = explanation
        .as_ref()
        .filter(|explanation| matches!(explanation.reason, Reason::Forcing(_)))
        .and_then(|explanation| {
            Game::try_from((game.rules(), [before.moves(), &explanation.line()].concat()))
                .ok()
                .filter(|line| line != game)
        });
    let free = game.to_move().into_iter().flat_map(|_| Position::from(game).free().iter());
    let choices = [(None, "Choose a number".to_owned())]
        .into_iter()
        .chain(free.map(|number| (Some(number), format!("Why {number}?"))));
    let card = html! {
        <section class="card why">
            <div class="stack" aria-live="polite">
                <h2>
                    {explanation.as_ref().map_or("Why?".to_owned(), Explanation::title)}
                    if explanation.is_some() { <span class="quiet aside">{" · proved"}</span> }
                </h2>
                <p class={explanation.is_none().then_some("quiet")}>{words}</p>
            </div>
            <div class="row">
                if let Some(line) = line {
                    {button("Play this line", on_action.reform(move |()| SessionAction::ShowLine(line.clone())))} }
                if let Some(number) = last { {button(&format!("Why {number}?"), choose.reform(move |()| last))} }
                {select("Number to explain", choices, number, choose.clone())}
            </div>
        </section>
    };
    Why { card, explanation, ask: choose.reform(Some) }
}
