//! A lesson or a demonstration, inside an assignment. It counts as seen at its end.

use turnwise_app::assignment::{Answer, StudentAction};
use turnwise_app::in_words::game::caption;
use turnwise_app::page::{PlaySetup, Topic};
use turnwise_app::say;
use turnwise_app::work::{Session, SessionAction};
use yew::prelude::*;

use super::open_exercise::OpenExercise;
use crate::exercises::computer::use_line_player;
use crate::exercises::lesson::LessonCard;
use crate::figures::board::{Annotations, BoardView};
use crate::widgets::{button, tool_button};

#[hook]
fn use_seen_at_end(exercise: &OpenExercise, is_at_end: bool) {
    let give = exercise.give();
    use_effect_with(is_at_end && exercise.takes_answers(), move |&is_seen| {
        if is_seen {
            give.emit(Answer::Seen);
        }
    });
}

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub exercise: OpenExercise,
    pub topic: Topic,
    pub first_step: usize,
}

#[component]
pub fn Reading(&LessonProps { ref exercise, topic, first_step }: &LessonProps) -> Html {
    let step = exercise.draft_answer.step.unwrap_or(first_step).clamp(1, topic.steps());
    use_seen_at_end(exercise, step == topic.steps());
    html! { <LessonCard {topic} {step} is_done=false on_step={exercise.act.reform(StudentAction::TurnTo)} /> }
}

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub exercise: OpenExercise,
    pub setup: PlaySetup,
}

#[component]
pub fn Watching(GameProps { exercise, setup }: &GameProps) -> Html {
    let latest = use_mut_ref(|| Session::new(setup.clone(), 0));
    let redraw = use_force_update();
    let session = latest.borrow().clone();
    let act = Callback::from(move |action| {
        latest.borrow_mut().apply(action);
        redraw.force_update();
    });
    let shown = session.moves_shown();
    use_line_player(session.is_showing_line.then_some(shown), act.clone());
    use_seen_at_end(exercise, !session.is_rewound());

    let game = &session.shown_game;
    let position = game.position();
    let send = |action: SessionAction| act.reform(move |()| action.clone());
    let (label, action) = match (session.is_showing_line, session.is_rewound()) {
        (true, _) => (say!(watch_pause), SessionAction::Pause),
        (false, true) => (say!(watch_play), SessionAction::Watch),
        (false, false) => (say!(watch_again), SessionAction::Watch),
    };
    html! {
        <>
            <p class="caption centred" aria-live="polite">{caption(game)}</p>
            <BoardView {position} annotations={Annotations::of(game, true)} last_move={game.moves().last().copied()} />
            <div class="row middle">
                {tool_button(&say!(lesson_back), shown > 0, send(SessionAction::StepTo(shown.saturating_sub(1))))}
                {button(&label, send(action))}
                {tool_button(&say!(doing_next_move), session.is_rewound(), send(SessionAction::StepTo(shown + 1)))}
            </div>
        </>
    }
}
