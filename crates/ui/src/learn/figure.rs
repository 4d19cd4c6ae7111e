//! What a step of a lesson shows: the real board, or the real triangle.

use turnwise_app::learn::{Step, Task};
use turnwise_app::link::{Hints, Link, Page, PlaySetup, TriangleSetup};
use turnwise_core::Number;
use turnwise_core::sequence::{NumberSet, Position};
use yew::prelude::*;

use super::exercise::{CountExercise, MoveExercise};
use crate::figures::board::{BoardView, Marks};
use crate::figures::triangle::{Grid, SelectedEntry};
use crate::widgets::edit;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub step: Step,
    pub on_tap: Callback<()>,
}

#[component]
pub fn Figure(Props { step, on_tap }: &Props) -> Html {
    let (page, middle) = (use_state(|| Link::read(&step.figure).link.page), use_state_eq(|| 1));
    match ((*page).clone(), step.task) {
        (Page::Play(setup), Task::Move) => {
            html! { <MoveExercise game={setup.game} hint={step.hint.clone()} /> }
        }
        (Page::Play(setup), _) => {
            let slide = middle.setter();
            board(
                &setup,
                step,
                *middle,
                on_tap,
                Callback::from(move |number: Number| slide.set(number.get())),
            )
        }
        (Page::Triangle(setup), Task::Count) => html! { <CountExercise {setup} hint={step.hint.clone()} /> },
        (Page::Triangle(setup), _) => {
            let show = Callback::from(move |setup: TriangleSetup| page.set(Page::Triangle(setup)));
            let on_select = edit(&setup, &show, |setup, deck| setup.selected = Some(deck));
            html! { <div class="with-side"><Grid setup={setup.clone()} {on_select} /><SelectedEntry {setup}
            is_brief=true /></div> }
        }
        _ => Html::default(),
    }
}

/// `middle` is where a sliding block stands.
fn board(
    setup: &PlaySetup,
    step: &Step,
    middle: usize,
    on_tap: &Callback<()>,
    on_point: Callback<Number>,
) -> Html {
    let position = Position::from(&setup.game);
    let mut marks = Marks::of(
        &setup.game,
        &if setup.hints == Hints::Off { Default::default() } else { position.threats() },
    );
    step.sequences.iter().for_each(|&sequence| marks.draw_sequence(&position, sequence));
    marks.draw_pairs(&step.pairs);
    let (mut pickable, mut pointed) = (NumberSet::default(), step.pointed.clone());
    pointed.extend(step.sequences.iter().flat_map(|sequence| sequence.numbers()));
    match step.task {
        Task::Tap(number) => pickable = pickable.with(number),
        Task::Slide(length) => {
            let first = middle.saturating_sub(length / 2).clamp(1, position.rules().n() + 1 - length);
            pointed.extend((first..first + length).filter_map(Number::new));
        }
        _ => {}
    }
    marks.pointed = if pointed.is_empty() { pickable } else { pointed.into_iter().collect() };
    html! { <BoardView {position} {marks} {pickable} {on_point}
    last_move={setup.game.moves().last().copied()} on_pick={on_tap.reform(|_| ())} /> }
}
