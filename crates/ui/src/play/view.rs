//! The board, and everything round it.

use turnwise_app::challenges::Challenge;
use turnwise_app::in_words::game::example;
use turnwise_app::page::{Hints, Page, Seat};
use turnwise_app::say;
use turnwise_app::work::{Action, GameAction, SessionAction};
use turnwise_core::Board;
use turnwise_core::sequence::NumberSet;
use yew::prelude::*;

use super::challenges::path;
use super::focus::use_focus_after_replacement;
use super::move_list::{move_list, use_move_in_sight};
use super::next_step::next_step;
use super::panels::{Panel, use_panels};
use super::players::players;
use super::review::use_review;
use super::shortcuts::shortcuts;
use super::toolbar::game_tools;
use super::values::use_values;
use super::why::use_why;
use crate::exercises::status::{Status, task};
use crate::exercises::{use_computer, use_line_player};
use crate::figures::board::{Annotations, BoardView};
use crate::navigation::use_page_context;
use crate::widgets::{relay, use_revealed};
use crate::work::use_work;

#[component]
pub fn PlayView() -> Html {
    let context = use_page_context();
    let handle = use_work();
    let work = &handle.work;
    let games = &work.games;
    let session = &games.current;
    let may = context.may;
    let on_game = &handle.act.reform(Action::Game);
    let on_session = &on_game.reform(GameAction::Session);

    let computer = use_computer(session.computer_job(), on_session.clone());
    use_line_player(session.is_showing_line.then_some(session.moves_shown()), on_session.clone());
    let node = use_node_ref();
    use_focus_after_replacement(&node, games.last_replaced().cloned());

    let shows_values = session.hints == Hints::Values;
    let is_at_rest =
        !session.shown_game.is_over() && session.computer_job().is_none() && !session.is_showing_line;
    let values = use_values((shows_values && is_at_rest).then(|| session.shown_game.clone()));
    let review = use_review(session, may, on_session);
    let why = use_why(session, may, on_session);
    let move_list_node = use_move_in_sight(session.moves_shown());
    let panels = use_panels();

    // With the hints on, pointing changes the explanation, and the page must not move under the pointer.
    let explained = why.explanation.as_ref().filter(|_| !shows_values).map(|explanation| explanation.number);
    let remark = (review.is_answered() || explained.is_some()).then_some(explained);
    // Both the board and the remark are scrolled into view. The remark comes last, so it wins if only one fits.
    let stage = use_revealed(remark);
    let beside_board = use_revealed(remark);
    let has_just_ended = session.person_has_won() || session.person_has_lost() || session.person_has_tied();
    let next_step_node = use_revealed((has_just_ended && may.is_full_page).then_some(()));
    let challenge = if let Page::Challenge(challenge, _) = work.page { Some(challenge) } else { None };

    let position = session.shown_game.position();
    let is_persons_turn = session.seat_to_move() == Some(Seat::Human);
    let pickable = if is_persons_turn { position.free() } else { NumberSet::default() };
    let explains_on_pointing = may.ask_why && shows_values && why.is_open;
    let on_point = relay(&why.ask, move |number| {
        (explains_on_pointing && pickable.contains(number)).then_some(Some(number))
    });
    let mut annotations = Annotations::of(&session.shown_game, session.hints != Hints::Off);
    annotations.captions = if shows_values {
        Some(values.as_ref().map(|values| values.captions()).unwrap_or_default())
    } else {
        review.captions(session)
    };
    // In a later challenge, an example on the board would look like advice.
    let is_new_to_them =
        challenge.is_none_or(|challenge| challenge.place() == 1 || position.rules().board() == Board::Wrap);
    if session.person_about_to_begin().is_some()
        && session.moves_shown() == 0
        && is_new_to_them
        && !shows_values
    {
        annotations.example = Some(example(session.shown_game.rules()));
    }
    if let Some(explanation) = &why.explanation {
        annotations.draw_explanation(&position, explanation);
    }

    let shows_losing_move = review.shows_losing_move(session);
    let status = Status { session, computer, has_task: may.has_task, shows_losing_move };
    let variant =
        Some(session.shown_game.variant()).filter(|variant| !variant.is_standard() && !may.has_task);
    let name = challenge.map(Challenge::numbered_title).or(variant.map(|value| say!(value_alone, value)));
    let shows_idea = may.see_answers && !session.whole_game.is_over();
    html! {
        <div class="play" ref={node}>
            {challenge.filter(|_| may.use_extras).map(|challenge| path(challenge, &work.ticks))}
            if may.has_task {
                <p class="task">{task(session)}</p>
            } else {
                <p class="task only-printed">{say!(title_play, rules = session.shown_game.rules())}</p>
            }
            <section class="card table">
                if let Some(name) = name { <h2 class="challenge-name">{name}</h2> }
                {status.view()}
                <div class="stage" ref={stage}>
                    <BoardView {position} {pickable} last_move={session.shown_game.moves().last().copied()} {annotations}
                        {on_point} on_pick={on_session.reform(SessionAction::Pick)} />
                    <div class="beside-board" ref={beside_board}>
                        if shows_values {
                            <div class="values">{values.map(|values| values.key_and_controls())}</div>
                        }
                        if may.is_full_page { {move_list(session, &move_list_node, on_session)} }
                        if may.review { {review.panel(session, on_session)} }
                        if may.ask_why && why.is_open { {why.panel(session, on_session)} }
                    </div>
                </div>
                if let Some(challenge) = challenge.filter(|_| shows_idea) {
                    <p class="centred quiet">{say!(challenge_idea, idea = challenge.idea())}</p>
                }
                <div class="ways-on" ref={next_step_node}>{next_step(work, &review, &context, on_game)}</div>
                <div class="table-foot">
                    if !session.shown_game.is_over() { {players(session)} }
                    {game_tools(work, &review, &why, panels.is_open(Panel::Hints), &context, on_game)}
                    if may.use_extras { {panels.buttons()} }
                </div>
                if may.use_extras { {panels.drawer(&|panel| panel.view(session, on_game))} }
            </section>
            if may.use_extras && challenge.is_none() { {shortcuts(&work.ticks)} }
        </div>
    }
}
