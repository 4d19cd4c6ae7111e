//! The buttons under the board.

use turnwise_app::link::{PlaySetup, Seat};
use turnwise_app::say;
use turnwise_app::work::{GameAction, Games, SessionAction};
use yew::prelude::*;

use super::hand_over::offers;
use super::presets::harder_board;
use crate::navigation::Frame;
use crate::widgets::{button, primary_button, tool_button};

pub fn game_buttons(games: &Games, frame: &Frame, on_game: &Callback<GameAction>) -> Html {
    let session = &games.current;
    let send = |action: GameAction| on_game.reform(move |()| action.clone());
    let send_to_session = |action| send(GameAction::Session(action));
    // Against a friend, `start` marks only the last link received.
    let start_over = if session.side_against_friend().is_some() && frame.may.change_settings {
        let setup = PlaySetup { game: session.game.rewound(0), start: 0, at: None, ..session.setup() };
        primary_button(&say!(new_game), send(GameAction::Open(setup)))
    } else if session.start > 0 || frame.may.has_task {
        primary_button(&say!(start_over), send(GameAction::StartOver))
    } else {
        primary_button(&say!(new_game), send(GameAction::StartOver))
    };
    let computer_waits = session.is_rewound() && session.seat_to_move() != Some(Seat::Human);
    let harder = if frame.may.use_extras { harder_board(session) } else { None };
    html! {
        <div class="row">
            {start_over}
            {tool_button(&say!(undo), session.undo_target().is_some(), send_to_session(SessionAction::Undo))}
            {tool_button(&say!(redo), session.redo_target().is_some(), send_to_session(SessionAction::Redo))}
            if computer_waits {
                {button(&say!(play_on), send_to_session(SessionAction::PlayOn))}
            }
            if games.last_replaced().is_some() {
                {button(&say!(last_game_back), send(GameAction::GetLastGameBack))}
            }
            if let Some(setup) = harder {
                {button(&say!(harder_board), send(GameAction::Open(setup)))}
            }
            {offers(session, frame, on_game)}
        </div>
    }
}
