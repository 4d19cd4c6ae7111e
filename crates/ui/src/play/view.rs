//! The board, and everything round it.

use turnwise_app::link::{Hints, Seat};
use turnwise_app::work::{Action, GameAction, Games, SessionAction};
use turnwise_core::sequence::{NumberSet, Position};
use web_sys::Element;
use yew::prelude::*;

use super::buttons::game_buttons;
use super::computer::{use_computer, use_line_player};
use super::move_list::move_list;
use super::presets::examples;
use super::review::use_review;
use super::status::{shown_threats, status, task};
use super::values::use_values;
use super::why::use_why;
use crate::browser;
use crate::figures::board::{BoardView, Marks};
use crate::forms::{hint_choices, rules_sentence, seat_choices};
use crate::navigation::use_frame;
use crate::widgets::relay;
use crate::work::use_work;

#[component]
pub fn PlayView() -> Html {
    let frame = use_frame();
    let may = frame.may;
    let handle = use_work();
    let games = &handle.work.games;
    let session = &games.current;
    let on_game = &handle.act.reform(Action::Game);
    let on_session = &on_game.reform(GameAction::Session);

    let computer = use_computer(session.computer_job(), on_session.clone());
    use_line_player(session.is_showing_line.then_some(session.shown()), on_session.clone());
    let node = use_node_ref();
    use_focus_after_replacement(&node, games);

    let shows_values = session.hints == Hints::Values;
    let is_at_rest =
        session.game.outcome().is_none() && session.computer_job().is_none() && !session.is_showing_line;
    let values = use_values((shows_values && is_at_rest).then(|| session.game.clone()));
    let review = use_review(session, on_session);
    let why = use_why(session, on_session);

    let position = Position::from(&session.game);
    let threats = shown_threats(session);
    let is_persons_turn = session.seat_to_move() == Some(Seat::Human);
    let pickable = if is_persons_turn { position.free() } else { NumberSet::default() };
    let explains_on_pointing = may.ask_why && shows_values;
    let on_point = relay(&why.ask, move |number| {
        (explains_on_pointing && pickable.contains(number)).then_some(Some(number))
    });
    let mut marks = Marks::of(&session.game, &threats);
    marks.captions = if shows_values {
        Some(values.as_ref().map(|values| values.captions()).unwrap_or_default())
    } else {
        review.captions(session)
    };
    if let Some(explanation) = &why.explanation {
        marks.draw_explanation(&position, explanation);
    }

    let on_seat = on_session.reform(|(side, seat)| SessionAction::SetSeat(side, seat));
    html! {
        <div class="play" ref={node}>
            if may.use_extras {
                {rules_sentence(session.game.rules(), &on_game.reform(GameAction::SetRules))}
            } else if may.has_task {
                <p class="task">{task(session)}</p>
            }
            <section class="card table">
                <div class="row spread top">
                    {status(session, &threats, computer)}
                    if may.use_extras {
                        {hint_choices(session.hints, on_session.reform(SessionAction::SetHints))}
                    }
                </div>
                <BoardView {position} {pickable} last_move={session.game.moves().last().copied()} {marks}
                    {on_point} on_pick={on_session.reform(SessionAction::Pick)} />
                if shows_values {
                    <div class="values">{values.map(|values| values.key_and_controls())}</div>
                }
                if may.see_answers {
                    {review.controls(session, on_session)}
                }
                <div class="row spread controls">
                    {game_buttons(games, &frame, on_game)}
                    if may.use_extras {
                        {seat_choices(session.seats, on_seat)}
                    }
                </div>
            </section>
            if may.ask_why || may.is_full_page {
                <div class="panels">
                    if may.ask_why { {why.card(session, on_session)} }
                    if may.is_full_page { {move_list(session, on_session)} }
                    if may.use_extras { {examples(session)} }
                </div>
            }
        </div>
    }
}

/// "Retry from there" and "Play this line" vanish once pressed, so the board takes over their focus.
#[hook]
fn use_focus_after_replacement(view: &NodeRef, games: &Games) {
    let view = view.clone();
    let is_first_sight = use_mut_ref(|| true).replace(false);
    use_effect_with(games.last_replaced().cloned(), move |_| {
        if !is_first_sight && let Some(view) = view.cast::<Element>() {
            browser::take_idle_focus(view.query_selector(".number[tabindex='0']").ok().flatten());
        }
    });
}
