//! Finding the best move, which the solver judges.

use turnwise_app::in_words::exercise::Feedback;
use turnwise_app::jobs::Job;
use turnwise_app::jobs::search::JudgeMove;
use turnwise_app::page::{Page, PlaySetup, Seat, Seats};
use turnwise_app::say;
use turnwise_app::work::{ExerciseId, PracticeAction, puzzle_result};
use turnwise_core::sequence::NumberSet;
use turnwise_core::solver::Level;
use turnwise_core::{Game, Number, Player};
use yew::prelude::*;

use super::practice::{PracticeHandle, attempt_buttons, use_practice, verdict};
use crate::figures::board::{Annotations, BoardView};
use crate::navigation::{PageContext, page_link, use_page_context};
use crate::widgets::SendButton;

/// Identifies a puzzle in the result that a student copies.
#[derive(Clone, PartialEq)]
pub struct PuzzleReference {
    pub task: String,
    /// The puzzle's page, whose link includes the position.
    pub page: Page,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    pub hint: String,
    /// If this is given, a button lets the student copy their result.
    #[prop_or_default]
    pub hand_in: Option<PuzzleReference>,
}

#[component]
pub fn MoveExercise(Props { game, hint, hand_in }: &Props) -> Html {
    let context = use_page_context();
    let practice = use_practice(ExerciseId::find_move(game), |answer| {
        let number = free_number(game, answer)?;
        Some(JudgeMove { game: game.clone(), number }.request())
    });
    let tried = practice.attempt.shown_try().and_then(|answer| free_number(game, answer));

    // A wrong try stays off the board, so that the next can follow at once.
    let mut shown = game.clone();
    if let Some(number) = tried
        && practice.is_solved()
    {
        shown.play(number).expect("the number is free");
    }
    let on_pick = practice.act.reform(|number: Number| PracticeAction::Try(number.to_string()));
    let can_play_on = practice.is_solved() && context.may.leave;
    let is_judged = practice.is_right().is_some();
    html! {
        <>
            {move_board(&shown, tried, practice.visible_feedback(), (!practice.is_solved()).then_some(on_pick))}
            {verdict(&practice, hint)}
            <div class="row">
                if can_play_on { {play_on_link(&shown, game.moves().len())} }
                {attempt_buttons(&practice)}
                if let Some(hand_in) = hand_in {
                    if is_judged { {result_button(hand_in, game, &practice, &context)} }
                }
            </div>
        </>
    }
}

fn free_number(game: &Game, answer: &str) -> Option<Number> {
    let number = Number::new(answer.parse().ok()?)?;
    game.position().free().contains(number).then_some(number)
}

/// The board of a move exercise. If `on_pick` is `None`, no number can be taken.
pub fn move_board(
    shown: &Game,
    tried: Option<Number>,
    feedback: Option<&Feedback>,
    on_pick: Option<Callback<Number>>,
) -> Html {
    let position = shown.position();
    let mut annotations = Annotations::of(shown, false);
    match feedback.and_then(|feedback| feedback.explanation.as_ref()) {
        Some(explanation) if !shown.is_over() => annotations.draw_explanation(&position, explanation),
        _ => {
            let spoken_of = feedback.into_iter().flat_map(|feedback| feedback.pointed.iter().copied());
            annotations.pointed = spoken_of.chain(tried).collect();
            // The tried number is the mover's, and any other free one is the reply to it.
            let is_breakers =
                |&number: &Number| (Some(number) == tried) == (position.to_move() == Player::Breaker);
            let free = annotations.pointed.iter().filter(|&number| position.free().contains(number));
            annotations.for_breaker = free.filter(is_breakers).collect();
        }
    }
    let pickable = if on_pick.is_some() { position.free() } else { NumberSet::default() };
    let last_move = shown.moves().last().copied();
    html! { <BoardView {position} {annotations} {pickable} {last_move} on_pick={on_pick.unwrap_or_default()} /> }
}

/// A link to finish the game against the computer, unless it is over. The exercise set the first `start` moves.
fn play_on_link(game: &Game, start: usize) -> Option<Html> {
    let seats = Seats::HUMANS.with(game.to_move()?, Seat::Computer(Level::Perfect));
    let setup = PlaySetup { start, ..PlaySetup::new(game.clone(), seats) };
    Some(page_link("button", &say!(try_play_on), Page::Play(setup)))
}

fn result_button(
    hand_in: &PuzzleReference,
    game: &Game,
    practice: &PracticeHandle,
    context: &PageContext,
) -> Html {
    let link = context.address_for_others(hand_in.page.clone());
    let text = puzzle_result(&hand_in.task, game, &practice.attempt, practice.is_solved(), &link);
    html! { <SendButton action={say!(try_copy)} label={say!(try_result)} {text} /> }
}
