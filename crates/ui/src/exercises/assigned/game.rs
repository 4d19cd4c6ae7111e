//! A game against the computer. Each move is recorded as it is made, so none can be taken back.

use turnwise_app::assignment::{Answer, ExerciseStatus, StudentAction};
use turnwise_app::page::{PlaySetup, Seats};
use turnwise_app::say;
use turnwise_app::work::{Session, SessionAction};
use turnwise_core::sequence::PLAYERS;
use turnwise_core::solver::Level;
use turnwise_core::{Game, Number, Player};
use web_sys::Element;
use yew::prelude::*;

use super::open_exercise::OpenExercise;
use crate::browser;
use crate::exercises::computer::use_computer;
use crate::exercises::move_exercise::move_board;
use crate::exercises::status::Status;
use crate::widgets::{large_button, plain_button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub exercise: OpenExercise,
    /// The game as the teacher set it.
    pub setup: PlaySetup,
    pub verdict: Html,
}

/// A game in which the student has not moved yet, and which therefore does not count as a try.
#[derive(Clone, PartialEq)]
struct Opening {
    after_tries: usize,
    game: Game,
    /// `None` until the student has chosen a side, where they must.
    side: Option<Player>,
}

#[component]
pub fn GameExercise(Props { exercise, setup, verdict }: &Props) -> Html {
    let posed = &exercise.student_exercise.posed;
    let tries = exercise.attempt.tries;
    let given_side = setup.seats.only_human();
    let as_set = Opening { after_tries: tries, game: setup.game.clone(), side: given_side };
    let opening = use_state_eq(|| None::<Opening>);
    let is_fresh = exercise.attempt.answer.is_none();
    let fresh = opening.as_ref().filter(|opening| is_fresh && opening.after_tries == tries).cloned();
    let recorded = exercise.attempt.answer.as_ref().and_then(|answer| {
        Some(Opening { after_tries: tries, game: posed.replay(answer)?, side: posed.students_side(answer) })
    });
    let Opening { game, side, .. } = fresh.or(recorded).unwrap_or_else(|| as_set.clone());
    let chosen_side = side.filter(|_| given_side.is_none());
    let seats = chosen_side.map_or(setup.seats, |side| Seats::against(Level::Perfect, side));
    let start = setup.game.moves().len();
    let session = Session::new(PlaySetup { game, seats, start, ..setup.clone() }, exercise.seed);

    let begin = Callback::from(move |next| opening.set(Some(next)));
    let on_action = Callback::from({
        let (session, give, begin) = (session.clone(), exercise.give(), begin.clone());
        move |action: SessionAction| {
            let has_moved = !is_fresh || matches!(action, SessionAction::Pick(_));
            let mut after = session.clone();
            after.apply(action);
            let moves = after.shown_game.moves()[start..].to_vec();
            match chosen_side {
                _ if !has_moved && !after.shown_game.is_over() => {
                    begin.emit(Opening { after_tries: tries, game: after.shown_game, side })
                }
                Some(side) => give.emit(Answer::Claim { side, moves }),
                None => give.emit(Answer::Moves(moves)),
            }
        }
    });
    let job = session.computer_job().filter(|_| exercise.takes_answers());
    let computer = use_computer(job, on_action.clone());

    // "Play again" disappears once it is pressed, so the board takes the focus.
    let node = use_node_ref();
    use_effect_with(
        (node.clone(), is_fresh && (tries > 0 || chosen_side.is_some())),
        |(node, is_another)| {
            if *is_another && let Some(node) = node.cast::<Element>() {
                browser::take_idle_focus(node.query_selector(".number[tabindex='0']").ok().flatten());
            }
        },
    );

    let can_move = exercise.takes_answers() && session.shown_game.to_move() == session.seats.only_human();
    let on_pick = can_move.then(|| on_action.reform(|number: Number| SessionAction::Pick(number)));
    let status = Status { session: &session, computer, has_task: true, shows_losing_move: false };
    let can_begin_again = exercise.takes_answers() && exercise.status() == ExerciseStatus::Wrong;
    let choose = |side: Player| {
        let chosen = Opening { side: Some(side), ..as_set.clone() };
        html! {
            <button type="button" class="button large" onclick={begin.reform(move |_| chosen.clone())}>
                {say!(doing_play_as, side)}
            </button>
        }
    };
    let choices = (side.is_none() && exercise.takes_answers()).then(|| {
        html! { <div class="choices settling" role="group" aria-label={say!(doing_choices)}>{for PLAYERS.map(choose)}</div> }
    });
    let choose_again = begin.reform(move |()| as_set.clone());
    let again = if posed.changes_with_each_try { say!(doing_play_another) } else { say!(doing_play_again) };
    html! {
        <div class="stack" ref={node}>
            // Nobody is to move before a side is chosen, or in a game that is only being looked back at.
            if side.is_some() && (!exercise.is_read_only || session.shown_game.is_over()) { {status.view()} }
            {move_board(&session.shown_game, None, None, on_pick)}
            <>{choices}</>
            if is_fresh {
                <p class="quiet centred">{say!(doing_game_rules)}</p>
                if chosen_side.is_some() { {plain_button(&say!(doing_choose_again), choose_again)} }
            }
            {verdict.clone()}
            if can_begin_again { {large_button(&again, exercise.act.reform(|()| StudentAction::PlayAgain))} }
        </div>
    }
}
