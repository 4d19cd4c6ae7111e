//! The Play view.

mod computer;
mod hand_over;
mod move_list;
mod presets;
mod session;
mod settings;
mod status;

use std::rc::Rc;

use turnwise_core::internal::link::{PlaySetup, Seat};
use turnwise_core::internal::sequence::Position;
use yew::prelude::*;

pub use self::session::{Action, Session};
pub use self::settings::{HINT_NAMES, seat_choices};
use crate::board::BoardView;
use crate::shell::{Frame, use_frame};
use crate::widgets::{button, labelled, primary_button, segmented, tool_button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub session: Rc<Session>,
    pub on_action: Callback<Action>,
    #[prop_or_default]
    pub computer_is_down: bool,
}

#[component]
pub fn PlayView(Props { session, on_action, computer_is_down }: &Props) -> Html {
    let frame = use_frame();
    let link = &frame.link;
    computer::use_computer(session.computer_job(), on_action.clone());
    let adjustable = !link.embed && !link.lock;
    let (position, threats) = (Position::from(&session.game), status::shown_threats(session));
    let pickable =
        if session.seat_to_move() == Some(Seat::Human) { position.free() } else { Default::default() };
    html! {
        <div class="play">
            if adjustable {
                {settings::rules_sentence(session, on_action)}
            } else if link.lock {
                <p class="task">{status::task(session)}</p>
            }
            <section class="card table">
                <div class="row spread top">
                    {status::status(session, &threats, *computer_is_down)}
                    if adjustable {
                        {labelled("Hints", segmented("Hints", HINT_NAMES, session.hints, on_action.reform(Action::SetHints)))}
                    }
                </div>
                <BoardView {position} {pickable} last_move={session.game.moves().last().copied()}
                    marks={status::marks(session, &threats)} on_pick={on_action.reform(Action::Pick)} />
                <div class="row spread controls">
                    {game_buttons(session, &frame, adjustable, on_action)}
                    if adjustable {
                        {seat_choices(session.seats, on_action.reform(|(player, seat)| Action::SetSeat(player, seat)))}
                    }
                </div>
            </section>
            if !link.embed {
                <div class="panels">
                    {move_list::move_list(session, on_action)}
                    if adjustable {
                        {presets::examples(session)}
                    }
                </div>
            }
        </div>
    }
}

fn game_buttons(session: &Session, frame: &Frame, adjustable: bool, on_action: &Callback<Action>) -> Html {
    let send = |action: Action| on_action.reform(move |()| action.clone());
    // Against a friend, the set position is only the last link received.
    let (start_over, action) = if hand_over::side_against_friend(session).is_some() && !frame.link.lock {
        (
            "New game",
            Action::Open(PlaySetup { game: session.game.rewound(0), start: 0, at: None, ..session.setup() }),
        )
    } else {
        (if session.start > 0 || frame.link.lock { "Start over" } else { "New game" }, Action::StartOver)
    };
    let computer_waits = session.is_rewound() && session.seat_to_move() != Some(Seat::Human);
    html! {
        <div class="row">
            {primary_button(start_over, send(action))}
            {tool_button("← Undo", session.undo_target().is_some(), send(Action::Undo))}
            {tool_button("Redo →", session.redo_target().is_some(), send(Action::Redo))}
            if computer_waits {
                {button("Play on from here", send(Action::PlayOn))}
            }
            if session.previous.is_some() {
                {button("Get the last game back", send(Action::RestorePrevious))}
            }
            if let Some(setup) = presets::harder_board(session).filter(|_| adjustable) {
                {button("Try a harder board", send(Action::Open(setup)))}
            }
            {hand_over::offers(session, frame, on_action)}
        </div>
    }
}
