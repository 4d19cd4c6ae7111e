//! A puzzle. Once it has been made, its link spells out its position.

use turnwise_app::jobs::search::{DescribePuzzle, NewPuzzle};
use turnwise_app::learn::{GRADES, Puzzle};
use turnwise_app::link::{LearnSetup, Page};
use turnwise_app::say;
use turnwise_app::work::Action;
use turnwise_core::Game;
use yew::prelude::*;

use super::exercise::MoveExercise;
use crate::browser;
use crate::forms::goal;
use crate::navigation::{History, use_frame};
use crate::widgets::{button, element, primary_button, segmented, waiting_words};
use crate::work::use_work;
use crate::worker::use_job;

pub fn grade_name(grade: usize) -> String {
    match grade {
        1 => say!(puzzle_easy),
        2 => say!(puzzle_medium),
        _ => say!(puzzle_hard),
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub grade: usize,
    pub game: Option<Game>,
}

#[component]
pub fn PuzzleView(&Props { grade, ref game }: &Props) -> Html {
    let (frame, seed) = (use_frame(), use_state(browser::random_seed));
    let handle = use_work();
    let making = use_job(game.is_none().then_some(NewPuzzle { grade, seed: *seed }));
    let state = use_job(game.clone().map(|game| DescribePuzzle { game }));
    let made = making.answer.as_deref().cloned().flatten();
    let open = frame.open.clone();
    use_effect_with(made, move |made| {
        if made.is_some() {
            open.emit((Page::Learn(LearnSetup::Puzzle { grade, game: made.clone() }), History::Replace));
        }
    });
    let another = frame.open.reform(move |grade| {
        seed.set(*seed + 1);
        (Page::Learn(LearnSetup::Puzzle { grade, game: None }), History::Push)
    });
    let puzzle = state.answer.as_deref();
    html! {
        <section class="card lesson" aria-label={say!(puzzle)}>
            <div class="row spread">
                <h2 class="headline" aria-live="polite">
                    {puzzle.map_or(waiting_words(state.status, "Setting the puzzle…".into()), |puzzle| puzzle.task.clone())}</h2>
                if frame.may.change_settings {
                    <div class="row">{segmented(&say!(puzzle_grade), GRADES.map(|grade| (grade, grade_name(grade))), grade, another.clone())}
                        {primary_button("New puzzle", another.reform(move |()| grade))}</div>
                }
            </div>
            if let (Some(game), Some(Puzzle { task, hint: Some(hint) })) = (game, puzzle) {
                {element("p", "quiet", format!("{} Find the first move.", goal(game.rules())).into())}
                <MoveExercise game={game.clone()} hint={hint.clone()} task={task.clone()} />
            }
            if handle.work.can_get_page_back() {
                <div class="row">{button("Get the last puzzle back", handle.act.reform(|()| Action::GetPageBack))}</div>
            }
        </section>
    }
}
