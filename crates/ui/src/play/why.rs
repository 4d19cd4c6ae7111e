//! "Why?": the reason that a move wins or loses, in words and on the board.

use serde::{Deserialize, Serialize};
use turnwise_app::catalogue::sentences;
use turnwise_app::in_words::coach;
use turnwise_app::jobs::search::ExplainMove;
use turnwise_app::page::Hints;
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_app::work::{Session, SessionAction};
use turnwise_core::coach::{Argument, Explanation};
use turnwise_core::sequence::NumberSet;
use turnwise_core::{Game, Number, Rules};
use yew::prelude::*;

use crate::browser;
use crate::view_memory::use_remembered;
use crate::widgets::{button, select, waiting_words};
use crate::worker::{WorkerStatus, use_job};

/// What the person has done with the panel.
#[derive(Clone, Serialize, Deserialize)]
struct PanelState {
    /// The rules of the game in which they did it.
    rules: Rules,
    /// Whether the "Winning moves" hints were on. With those the panel starts open, since pointing then asks.
    has_values: bool,
    is_open: bool,
    /// The position, and the move in it that they asked about.
    question: Option<(Game, Number)>,
}

pub struct WhyPanel {
    pub explanation: Option<Explanation>,
    /// Asks about a free number or the last move. `None` withdraws the question.
    pub ask: Callback<Option<Number>>,
    pub is_open: bool,
    /// Opens or closes the panel. Opening it asks about the last move.
    pub open_or_close: Callback<()>,
    number: Option<Number>,
    is_answered: bool,
    status: WorkerStatus,
}

/// Records in the session that the person has seen an explanation, once `is_shown` is true.
#[hook]
pub fn use_note_of_explanation(is_shown: bool, on_action: &Callback<SessionAction>) {
    let on_action = on_action.clone();
    use_effect_with(is_shown, move |&is_shown| {
        if is_shown {
            on_action.emit(SessionAction::SawExplanation);
        }
    });
}

/// The game in which `number` is, or was, the next move.
fn game_before(game: &Game, number: Number) -> Game {
    let is_last_move = game.moves().last() == Some(&number);
    if is_last_move { game.rewound(game.moves().len() - 1) } else { game.clone() }
}

#[hook]
pub fn use_why(session: &Session, may: Permissions, on_action: &Callback<SessionAction>) -> WhyPanel {
    let game = session.shown_game.clone();
    let (rules, has_values) = (game.rules(), session.hints == Hints::Values);
    let (kept, keep) = use_remembered::<Option<PanelState>>("why");
    let panel = kept
        .filter(|kept| may.ask_why && kept.rules == rules && kept.has_values == has_values)
        .unwrap_or(PanelState { rules, has_values, is_open: has_values, question: None });
    let is_open = panel.is_open;
    let number = panel.question.filter(|(asked_in, _)| *asked_in == game).map(|(_, number)| number);
    let state = use_job(number.map(|number| ExplainMove { game: game_before(&game, number), number }));
    let explanation = state.answer.as_deref().cloned().flatten();
    use_note_of_explanation(explanation.is_some(), on_action);
    let first_question = game.moves().last().copied().filter(|_| !is_open);
    let set = keep.reform(move |(is_open, number): (bool, Option<Number>)| {
        Some(PanelState { rules, has_values, is_open, question: number.map(|number| (game.clone(), number)) })
    });
    let ask = set.reform(move |number| (is_open, number));
    let open_or_close = set.reform(move |()| (!is_open, first_question));
    WhyPanel {
        explanation,
        ask,
        is_open,
        open_or_close,
        number,
        is_answered: state.done,
        status: state.status,
    }
}

impl WhyPanel {
    fn words(&self, session: &Session) -> String {
        match (&self.explanation, self.number) {
            (Some(explanation), _) => {
                let moves_before = game_before(&session.shown_game, explanation.number).moves().len();
                let played = &session.whole_game.moves()[moves_before..];
                sentences([coach::departure(explanation, played), coach::explanation(explanation)])
            }
            (None, Some(number)) if self.is_answered => say!(why_unproved, number),
            (None, Some(_)) => waiting_words(self.status, say!(wait_working)),
            (None, None) if session.hints == Hints::Values && browser::is_handheld() => {
                say!(why_choose_below)
            }
            (None, None) if session.hints == Hints::Values => say!(why_point),
            (None, None) => say!(why_ask),
        }
    }

    /// The game with the explanation's forcing line played out, if that goes beyond the board.
    fn line_to_play(&self, game: &Game) -> Option<Game> {
        let explanation = self.explanation.as_ref()?;
        if !matches!(explanation.argument, Argument::Forcing(_)) {
            return None;
        }
        let mut line = game_before(game, self.number?);
        for number in explanation.line() {
            line.play(number).ok()?;
        }
        (line != *game).then_some(line)
    }

    pub fn panel(&self, session: &Session, on_action: &Callback<SessionAction>) -> Html {
        let game = &session.shown_game;
        let free = if !game.is_over() { game.position().free() } else { NumberSet::default() };
        let questions = free.iter().map(|number| (Some(number), say!(why_number, number)));
        let choices = [(None, say!(why_choose))].into_iter().chain(questions);
        let is_explained = self.explanation.is_some();
        html! {
            <section class={classes!("coach", "why", (!is_explained).then_some("not-printed"))}>
                <div class="stack" aria-live="polite">
                    <h2>
                        {self.explanation.as_ref().map_or_else(|| say!(why), coach::explanation_title)}
                        if is_explained { <span class="quiet aside">{" · "}{say!(why_proved)}</span> }
                    </h2>
                    <p class={(!is_explained).then_some("quiet")}>{self.words(session)}</p>
                </div>
                <div class="row">
                    if let Some(line) = self.line_to_play(game) {
                        {button(&say!(why_play_line), on_action.reform(move |()| SessionAction::ShowLine(line.clone())))}
                    }
                    if let Some(&number) = game.moves().last().filter(|&&last| self.number != Some(last)) {
                        {button(&say!(why_number, number), self.ask.reform(move |()| Some(number)))}
                    }
                    {select(&say!(why_choice), choices, self.number, self.ask.clone())}
                </div>
            </section>
        }
    }
}
