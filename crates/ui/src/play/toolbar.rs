//! The secondary buttons under the board. Each appears once it has something to do.

use turnwise_app::page::{Page, PlaySetup};
use turnwise_app::say;
use turnwise_app::work::{GameAction, Session, SessionAction, Work};
use yew::prelude::*;

use super::review::ReviewPanel;
use super::sending::{dare, result};
use super::why::WhyPanel;
use crate::navigation::PageContext;
use crate::widgets::{plain_button, plain_tool_button, unfolding_button};

/// Before the first move, "Why?" appears only for someone who `wants_help`.
pub fn game_tools(
    work: &Work,
    review: &ReviewPanel,
    why: &WhyPanel,
    wants_help: bool,
    context: &PageContext,
    on_game: &Callback<GameAction>,
) -> Html {
    let games = &work.games;
    let session = &games.current;
    // In a challenge, only an earlier game with the same start can be brought back, and not the previous challenge.
    let has_game_to_get_back = match work.page {
        Page::Challenge(..) => games.last_replaced_starts_alike(),
        _ => games.last_replaced().is_some(),
    };
    let (start_label, start_again) = starting_again(session, context);
    // Undo and its neighbours stay through a new game, so that a double tap does not land on another button.
    let has_begun = session.whole_game.moves().len() > session.start || has_game_to_get_back;
    let is_over = session.whole_game.is_over();
    html! {
        <div class="row tools">
            if has_begun { {undo_and_redo(session, &on_game.reform(GameAction::Session))} }
            if has_begun || start_again != GameAction::StartOver {
                {plain_button(&start_label, on_game.reform(move |()| start_again.clone()))}
            }
            if context.may.ask_why && (why.is_open || has_begun || session.moves_shown() > 0 || wants_help) {
                {unfolding_button(&say!(why), why.is_open, why.open_or_close.clone())}
            }
            if context.may.review && (is_over || review.is_open) {
                {unfolding_button(&say!(review_open), review.is_open, review.open_or_close.clone())}
            }
            if has_game_to_get_back {
                {plain_button(&say!(last_game_back), on_game.reform(|()| GameAction::GetLastGameBack))}
            }
            {dare(session, context)}
            {result(session, context)}
        </div>
    }
}

fn undo_and_redo(session: &Session, on_session: &Callback<SessionAction>) -> Html {
    html! { <>
        {plain_tool_button(&say!(undo), session.undo_target().is_some(), on_session.reform(|()| SessionAction::Undo))}
        {plain_tool_button(&say!(redo), session.redo_target().is_some(), on_session.reform(|()| SessionAction::Redo))}
    </> }
}

fn starting_again(session: &Session, context: &PageContext) -> (String, GameAction) {
    // Against a friend, `start` is only where the last link arrived, so a new game must go back to the empty board.
    if session.side_against_friend().is_some() && context.may.change_settings && session.start > 0 {
        let setup = PlaySetup { game: session.shown_game.rewound(0), start: 0, at: None, ..session.setup() };
        return (say!(new_game), GameAction::Open(setup));
    }
    let label = if session.start > 0 || context.may.has_task { say!(start_over) } else { say!(new_game) };
    (label, GameAction::StartOver)
}
