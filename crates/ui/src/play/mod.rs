//! The Play view.

mod computer;
mod move_list;
mod presets;
mod session;
mod settings;
mod status;

use std::rc::Rc;

use turnwise_core::internal::link::Seat;
use turnwise_core::internal::sequence::Position;
use yew::prelude::*;

pub use self::session::{Action, Session};
use crate::board::BoardView;
use crate::shell::use_frame;
use crate::widgets::{button, primary_button, segmented, tool_button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub session: Rc<Session>,
    pub on_action: Callback<Action>,
    #[prop_or_default]
    pub computer_is_down: bool,
}

#[component]
pub fn PlayView(Props { session, on_action, computer_is_down }: &Props) -> Html {
    let link = use_frame().link;
    computer::use_computer(session.computer_job(), on_action.clone());
    let adjustable = !link.embed && !link.lock;
    let (position, threats) = (Position::from(&session.game), status::shown_threats(session));
    let pickable =
        if session.seat_to_move() == Some(Seat::Human) { position.free() } else { Default::default() };
    html! {
        <div class="play">
            if adjustable {
                {settings::rules_sentence(session, on_action)}
            }
            <section class="card table" aria-label="Game">
                <div class="row spread top">
                    {status::status(session, &threats, *computer_is_down)}
                    if adjustable {
                        <div class="row hints">
                            <span class="quiet" aria-hidden="true">{"Hints"}</span>
                            {segmented("Hints", settings::HINT_NAMES, session.hints, on_action.reform(Action::SetHints))}
                        </div>
                    }
                </div>
                <BoardView {position} {pickable} last_move={session.game.moves().last().copied()}
                    marks={status::marks(session, &threats)} on_pick={on_action.reform(Action::Pick)} />
                <div class="row spread controls">
                    {game_buttons(session, adjustable, on_action)}
                    if adjustable {
                        {settings::seat_choices(session.seats, on_action.reform(|(player, seat)| Action::SetSeat(player, seat)))}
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

fn game_buttons(session: &Session, adjustable: bool, on_action: &Callback<Action>) -> Html {
    let send = |action: Action| on_action.reform(move |()| action.clone());
    let start_over = if session.start > 0 { "Start over" } else { "New game" };
    let computer_waits = session.is_rewound() && session.seat_to_move() != Some(Seat::Human);
    html! {
        <div class="row">
            {primary_button(start_over, send(Action::StartOver))}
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
        </div>
    }
}
