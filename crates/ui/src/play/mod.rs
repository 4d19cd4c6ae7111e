//! The Play view.

mod computer;
mod hand_over;
mod move_list;
mod presets;
mod review;
mod status;
mod values;
mod why;

use turnwise_app::link::{Hints, PlaySetup, Seat};
use turnwise_app::work::{Action, GameAction, Games, SessionAction};
use turnwise_core::sequence::Position;
use web_sys::Element;
use yew::prelude::*;

use crate::browser;
use crate::figures::board::{BoardView, Marks};
use crate::forms::{HINT_NAMES, rules_sentence, seat_choices};
use crate::navigation::{Frame, use_frame};
use crate::widgets::{button, labelled, primary_button, relay, segmented, tool_button};
use crate::work::use_work;
use crate::worker::use_worker_status;

#[component]
pub fn PlayView() -> Html {
    let handle = use_work();
    let worker = use_worker_status();
    let games = &handle.work.games;
    let session = &games.current;
    let on_game = &handle.act.reform(Action::Game);
    let on_action = &on_game.reform(GameAction::Session);
    let frame = use_frame();
    let may = frame.may;
    computer::use_computer(session.computer_job(), on_action.clone());
    let adjustable = may.use_extras;
    let (position, threats) = (Position::from(&session.game), status::shown_threats(session));
    let pickable =
        if session.seat_to_move() == Some(Seat::Human) { position.free() } else { Default::default() };
    computer::use_line_player(session.is_showing_line.then_some(session.shown()), on_action.clone());
    // "Retry from there" and "Play this line" vanish once pressed, so the board takes over their focus.
    let node = use_node_ref();
    let view = node.clone();
    let is_first_sight = use_mut_ref(|| true).replace(false);
    use_effect_with(games.last_replaced().cloned(), move |_| {
        let view = view.cast::<Element>().filter(|_| !is_first_sight);
        browser::take_idle_focus(view.and_then(|view| view.query_selector(".number[tabindex='0']").ok()?));
    });
    let shows_values = session.hints == Hints::Values;
    let is_pondered =
        session.game.outcome().is_none() && session.computer_job().is_none() && !session.is_showing_line;
    let (values, values_line) =
        values::use_values((shows_values && is_pondered).then(|| session.game.clone()));
    let (slip, review) = review::use_review(session, on_action);
    let why = why::use_why(session, on_action);
    let shows_why = may.ask_why;
    let on_point = relay(&why.ask, move |number| {
        (shows_why && shows_values && pickable.contains(number)).then_some(number)
    });
    let mut marks = Marks::of(&session.game, &threats);
    marks.captions = if shows_values { Some(values) } else { slip };
    if let Some(explanation) = &why.explanation {
        marks.draw_explanation(&position, explanation);
    }

    html! {
        <div class="play" ref={node}>
            if adjustable {
                {rules_sentence(session.game.rules(), &on_game.reform(GameAction::SetRules))}
            } else if may.has_task {
                <p class="task">{status::task(session)}</p>
            }
            <section class="card table">
                <div class="row spread top">
                    {status::status(session, &threats, worker)}
                    if adjustable {
                        {labelled("Hints",
                            segmented("Hints", HINT_NAMES, session.hints, on_action.reform(SessionAction::SetHints)))}
                    }
                </div>
                <BoardView {position} {pickable} last_move={session.game.moves().last().copied()}
                    {marks} {on_point} on_pick={on_action.reform(SessionAction::Pick)} />
                if shows_values { <div class="values">{values_line}</div> }
                if may.see_answers { {review} }
                <div class="row spread controls">
                    {game_buttons(games, &frame, adjustable, on_game)}
                    if adjustable {
                        {seat_choices(session.seats,
                            on_action.reform(|(player, seat)| SessionAction::SetSeat(player, seat)))}
                    }
                </div>
            </section>
            if shows_why || may.is_full_page {
                <div class="panels">
                    if shows_why { {why.card} }
                    if may.is_full_page { {move_list::move_list(session, on_action)} }
                    if adjustable { {presets::examples(session)} }
                </div>
            }
        </div>
    }
}

fn game_buttons(games: &Games, frame: &Frame, adjustable: bool, on_game: &Callback<GameAction>) -> Html {
    let session = &games.current;
    let send = |action: GameAction| on_game.reform(move |()| action.clone());
    let send_to_session = |action| send(GameAction::Session(action));
    // Against a friend, `start` marks only the last link received.
    let start_over = if session.side_against_friend().is_some() && frame.may.change_settings {
        let setup = PlaySetup { game: session.game.rewound(0), start: 0, at: None, ..session.setup() };
        primary_button("New game", send(GameAction::Open(setup)))
    } else {
        let has_set_position = session.start > 0 || frame.may.has_task;
        primary_button(if has_set_position { "Start over" } else { "New game" }, send(GameAction::StartOver))
    };
    let computer_waits = session.is_rewound() && session.seat_to_move() != Some(Seat::Human);
    html! {
        <div class="row">
            {start_over}
            {tool_button("← Undo", session.undo_target().is_some(), send_to_session(SessionAction::Undo))}
            {tool_button("Redo →", session.redo_target().is_some(), send_to_session(SessionAction::Redo))}
            if computer_waits {
                {button("Play on from here", send_to_session(SessionAction::PlayOn))}
            }
            if games.last_replaced().is_some() {
                {button("Get the last game back", send(GameAction::GetLastGameBack))}
            }
            if let Some(setup) = presets::harder_board(session).filter(|_| adjustable) {
                {button("Try a harder board", send(GameAction::Open(setup)))}
            }
            {hand_over::offers(session, frame, on_game)}
        </div>
    }
}
