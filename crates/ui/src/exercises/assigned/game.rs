//! A game against the computer. Each move is recorded as it is made, so none can be taken back.

use turnwise_app::assignment::{Answer, ExerciseStatus};
use turnwise_app::page::PlaySetup;
use turnwise_app::say;
use turnwise_app::work::{Session, SessionAction};
use turnwise_core::{Game, Number};
use web_sys::Element;
use yew::prelude::*;

use super::open_exercise::OpenExercise;
use crate::browser;
use crate::exercises::computer::use_computer;
use crate::exercises::move_exercise::move_board;
use crate::exercises::status::Status;
use crate::widgets::large_button;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub exercise: OpenExercise,
    /// The game as the teacher set it.
    pub setup: PlaySetup,
    /// The verdict on the last game. It is hidden when another game begins.
    pub verdict: Html,
}

/// A game in which the student has not moved yet, and which therefore does not count as a try.
#[derive(Clone, PartialEq)]
struct Opening {
    after_tries: usize,
    game: Game,
}

#[component]
pub fn GameExercise(Props { exercise, setup, verdict }: &Props) -> Html {
    let tries = exercise.attempt.tries;
    let opening = use_state_eq(|| None::<Opening>);
    let fresh =
        opening.as_ref().filter(|opening| opening.after_tries == tries).map(|opening| opening.game.clone());
    let is_fresh = fresh.is_some() || exercise.attempt.answer.is_none();
    let recorded = || exercise.student_exercise.posed.replay(exercise.attempt.answer.as_ref()?);
    let game = fresh.or_else(recorded).unwrap_or_else(|| setup.game.clone());
    let session = Session::new(PlaySetup { game, ..setup.clone() }, exercise.seed);

    let begin = {
        let opening = opening.setter();
        Callback::from(move |game| opening.set(Some(Opening { after_tries: tries, game })))
    };
    let on_action = Callback::from({
        let (session, give, begin) = (session.clone(), exercise.give(), begin.clone());
        move |action: SessionAction| {
            let is_try = !is_fresh || matches!(action, SessionAction::Pick(_));
            let mut after = session.clone();
            after.apply(action);
            if is_try {
                give.emit(Answer::Moves(after.shown_game.moves()[after.start..].to_vec()));
            } else {
                begin.emit(after.shown_game);
            }
        }
    });
    let job = session.computer_job().filter(|_| exercise.takes_answers());
    let computer = use_computer(job, on_action.clone());

    // "Play again" disappears once it is pressed, so the board takes the focus.
    let node = use_node_ref();
    use_effect_with((node.clone(), is_fresh && tries > 0), |(node, is_another)| {
        if *is_another && let Some(node) = node.cast::<Element>() {
            browser::take_idle_focus(node.query_selector(".number[tabindex='0']").ok().flatten());
        }
    });

    let can_move = exercise.takes_answers() && session.shown_game.to_move() == session.seats.only_human();
    let on_pick = can_move.then(|| on_action.reform(|number: Number| SessionAction::Pick(number)));
    let status = Status { session: &session, computer, has_task: true, shows_losing_move: false };
    let can_begin_again = !is_fresh && exercise.takes_answers() && exercise.status() == ExerciseStatus::Wrong;
    let as_set = setup.game.clone();
    html! {
        <div class="stack" ref={node}>
            // Nobody is to move in a game that is only being looked back at.
            if !exercise.is_read_only || session.shown_game.is_over() { {status.view()} }
            {move_board(&session.shown_game, None, None, on_pick)}
            if is_fresh {
                <p class="quiet centred">{say!(doing_game_rules)}</p>
            } else {
                {verdict.clone()}
            }
            if can_begin_again { {large_button(&say!(doing_play_again), begin.reform(move |()| as_set.clone()))} }
        </div>
    }
}
