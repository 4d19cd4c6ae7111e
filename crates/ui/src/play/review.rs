//! After a game: the move that gave the win away, and a second try.

use turnwise_app::in_words::coach;
use turnwise_app::jobs::search::ReviewGame;
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_app::work::{Session, SessionAction, easier_game};
use turnwise_core::Game;
use turnwise_core::coach::{Length, MoveValue, Review};
use turnwise_core::sequence::GameResult;
use yew::prelude::*;

use super::unwinnable::{Unwinnable, use_unwinnable};
use super::values::caption;
use super::why::use_note_of_explanation;
use crate::figures::board::Caption;
use crate::navigation::page_link;
use crate::view_memory::use_remembered;
use crate::widgets::{button, primary_button, waiting_words};
use crate::worker::{WorkerStatus, use_job};

pub struct ReviewPanel {
    pub is_open: bool,
    pub unwinnable: Option<Unwinnable>,
    review: Option<Review>,
    status: WorkerStatus,
    pub open_or_close: Callback<()>,
}

#[hook]
pub fn use_review(session: &Session, may: Permissions, on_action: &Callback<SessionAction>) -> ReviewPanel {
    let (reviewed, set_reviewed) = use_remembered::<Option<Game>>("review");
    let is_open = may.review && reviewed.as_ref() == Some(&session.whole_game);
    let state =
        use_job(is_open.then(|| ReviewGame { game: session.whole_game.clone(), start: session.start }));
    let unwinnable = use_unwinnable(session, may);
    let line = session.whole_game.clone();
    let reviewing = ReviewPanel {
        is_open,
        unwinnable,
        review: state.answer.as_deref().cloned().flatten(),
        status: state.status,
        open_or_close: Callback::from(move |()| {
            set_reviewed.emit(if is_open { None } else { Some(line.clone()) })
        }),
    };
    use_note_of_explanation(reviewing.review.is_some(), on_action);
    let on_action = on_action.clone();
    use_effect_with(reviewing.moves_before_losing_move(), move |&moves| {
        if let Some(moves) = moves {
            on_action.emit(SessionAction::StepTo(moves + 1));
        }
    });
    reviewing
}

impl ReviewPanel {
    fn moves_before_losing_move(&self) -> Option<usize> {
        if let Some(Review::Slip { index, .. }) = self.review { Some(index) } else { None }
    }

    pub fn is_answered(&self) -> bool {
        self.review.is_some()
    }

    /// Whether the last move on the board is the slip: the move that gave the win away.
    pub fn shows_losing_move(&self, session: &Session) -> bool {
        self.moves_before_losing_move().is_some_and(|moves| session.moves_shown() == moves + 1)
    }

    /// Captions for the slip and the moves that would have done better. They show just before and just after the slip.
    pub fn captions(&self, session: &Session) -> Option<Vec<Caption>> {
        let Some(Review::Slip { loser, index, played, before, after, winning }) = &self.review else {
            return None;
        };
        let value = |result: &GameResult| match result.winner() {
            None => MoveValue::Ties,
            Some(winner) if winner == *loser => MoveValue::Wins(Length::Unknown),
            Some(_) => MoveValue::Loses,
        };
        let better = winning.iter().filter_map(|&number| caption(number, value(before)));
        (*index..=index + 1)
            .contains(&session.moves_shown())
            .then(|| better.chain(caption(*played, value(after))).collect())
    }

    pub fn panel(&self, session: &Session, on_action: &Callback<SessionAction>) -> Html {
        let variant = session.whole_game.variant();
        let words = match (&self.review, session.person_who_did_not_win()) {
            (Some(review), Some(person)) => coach::own_review(review, variant, person),
            (Some(review), None) => coach::review(review, variant),
            (None, _) if self.is_open => waiting_words(self.status, say!(review_waiting)),
            (None, _) => String::new(),
        };
        let has_no_slip = self.review.is_some() && self.moves_before_losing_move().is_none();
        let easier = easier_game(&session.setup())
            .filter(|_| has_no_slip && session.person_who_did_not_win().is_some());
        html! {
            <div class={if self.is_open { "coach" } else { "unseen" }}>
                <p aria-live="polite">{words}</p>
                if self.is_open {
                    <div class="row">
                        if let Some(moves) = self.moves_before_losing_move() {
                            {primary_button(&say!(review_retry), on_action.reform(move |()| SessionAction::Retry(moves)))}
                        }
                        if let Some(unwinnable) = &self.unwinnable {
                            {unwinnable.offer(if has_no_slip { "button primary" } else { "button" })}
                        } else {
                            {easier.map(|page| page_link("button primary", &say!(easier_game), page))}
                        }
                        {button(&say!(review_close), self.open_or_close.clone())}
                    </div>
                }
            </div>
        }
    }
}
