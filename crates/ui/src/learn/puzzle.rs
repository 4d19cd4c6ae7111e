//! A puzzle. Once it has been made, its link spells out its position.

use turnwise_app::catalogue::sentences;
use turnwise_app::in_words::puzzle::{PuzzleWords, grade_name};
use turnwise_app::jobs::search::{DescribePuzzle, NewPuzzle};
use turnwise_app::page::{LearnSetup, Page};
use turnwise_app::say;
use turnwise_app::work::Action;
use turnwise_core::Game;
use turnwise_core::coach::GRADES;
use yew::prelude::*;

use super::pages::new_puzzle_page;
use crate::exercises::{MoveExercise, PuzzleReference};
use crate::forms::goal;
use crate::navigation::{HistoryUpdate, page_link, use_page_context};
use crate::widgets::{button, segmented, waiting_words};
use crate::work::use_work;
use crate::worker::{WorkerStatus, use_job};
use crate::{browser, daily};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub grade: usize,
    /// The puzzle's position. If it is `None`, a new puzzle is generated.
    pub game: Option<Game>,
}

#[component]
pub fn PuzzleView(&Props { grade, ref game }: &Props) -> Html {
    let context = use_page_context();
    let handle = use_work();

    let seed = use_state(browser::random_seed);
    let making = use_job(game.is_none().then_some(NewPuzzle { grade, seed: *seed }));
    use_effect_with(making.answer.as_deref().cloned().flatten(), {
        let open = context.open.clone();
        move |made: &Option<Game>| {
            if made.is_some() {
                open.emit((
                    Page::Learn(LearnSetup::Puzzle { grade, game: made.clone() }),
                    HistoryUpdate::Replace,
                ));
            }
        }
    });
    // Adding one to the seed gives a puzzle for the other side.
    let ask_for_another = context.open.reform(move |grade| {
        seed.set(*seed + 1);
        (new_puzzle_page(grade), HistoryUpdate::Push)
    });

    html! {
        <section class="card lesson" aria-label={say!(puzzle)}>
            <Question {grade} game={game.clone()} making={making.status} />
            if context.may.change_settings { {grade_buttons(grade, &ask_for_another)} }
            if handle.work.can_get_page_back() {
                <div class="row">
                    {button(&say!(puzzle_back), handle.act.reform(|()| Action::GetPageBack))}
                </div>
            }
        </section>
    }
}

/// Today's puzzle. Its link names no position, so that a bookmark gives each day's puzzle.
#[component]
pub fn DailyPuzzleView() -> Html {
    let context = use_page_context();
    let puzzle = daily::use_todays_puzzle();
    let grade = puzzle.grade;
    let making = use_job(Some(puzzle));
    let game = making.answer.as_deref().cloned().flatten();
    html! {
        <section class="card lesson" aria-label={say!(puzzle_today)}>
            <h2 class="eyebrow">{say!(puzzle_today)}</h2>
            <Question {grade} {game} making={making.status} />
            <div class="row spread more-puzzles">
                <p class="quiet">{say!(puzzle_today_is)}</p>
                if context.may.change_settings { {page_link("button", &say!(puzzle_more), new_puzzle_page(grade))} }
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct QuestionProps {
    grade: usize,
    /// `None` until the puzzle has been made.
    game: Option<Game>,
    /// The status of the worker that generates the puzzle.
    making: WorkerStatus,
}

/// What is asked, and the board on which to answer.
#[component]
fn Question(&QuestionProps { grade, ref game, making }: &QuestionProps) -> Html {
    let describing = use_job(game.clone().map(|game| DescribePuzzle { game }));
    let words = describing.answer.as_deref();
    let status = if game.is_none() { making } else { describing.status };
    let headline = match words {
        Some(words) => words.headline.clone(),
        None => waiting_words(status, say!(puzzle_waiting)),
    };
    let exercise = match (game, words) {
        (Some(game), Some(PuzzleWords { headline, hint: Some(hint) })) => {
            let side = game.mover(game.moves().len());
            let page = Page::Learn(LearnSetup::Puzzle { grade, game: Some(game.clone()) });
            let hand_in = PuzzleReference { task: headline.clone(), page };
            html! {
                <>
                    <p class="quiet">{sentences([goal(game.rules()), say!(puzzle_find, side)])}</p>
                    <MoveExercise game={game.clone()} hint={hint.clone()} {hand_in} />
                </>
            }
        }
        _ => Html::default(),
    };
    html! {
        <>
            <h2 class="headline" aria-live="polite">{headline}</h2>
            {exercise}
        </>
    }
}

fn grade_buttons(current: usize, ask_for_another: &Callback<usize>) -> Html {
    let grades = GRADES.map(|grade| (grade, grade_name(grade)));
    html! {
        <div class="row spread more-puzzles">
            {segmented(&say!(puzzle_grade), grades, current, ask_for_another.clone())}
            {button(&say!(puzzle_new), ask_for_another.reform(move |()| current))}
        </div>
    }
}
