//! What a step of a lesson shows: the real board, or the real triangle.

use turnwise_app::learn::{Activity, Scene};
use turnwise_app::page::{Hints, Page, PlaySetup, TriangleSetup};
use turnwise_app::say;
use turnwise_core::Number;
use turnwise_core::cards::Deck;
use turnwise_core::sequence::NumberSet;
use yew::prelude::*;

use super::count_exercise::CountExercise;
use super::move_exercise::MoveExercise;
use crate::figures::board::{Annotations, BoardView};
use crate::figures::triangle::{Grid, SelectedEntry};
use crate::widgets::use_revealed;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    pub on_tap: Callback<()>,
}

#[component]
pub fn Figure(Props { scene, on_tap }: &Props) -> Html {
    let under_pointer = use_state_eq(|| None::<Number>);
    let tapped_instead = use_state_eq(|| None::<Number>);
    let reply = use_revealed(*tapped_instead);
    let chosen_deck = use_state_eq(|| None::<Deck>);
    match (&scene.figure, scene.activity) {
        (Some(Page::Play(setup)), Activity::FindMove) => {
            html! { <MoveExercise game={setup.game.clone()} hint={scene.hint.clone()} /> }
        }
        (Some(Page::Play(setup)), Activity::Tap(wanted)) => {
            let words = tapped_instead.map(|number| say!(lesson_other_tap, number, wanted));
            let on_tap = on_tap.clone();
            let on_pick = Callback::from(move |number| {
                if number == wanted { on_tap.emit(()) } else { tapped_instead.set(Some(number)) }
            });
            html! { <>{board(setup, scene, under_pointer, on_pick)}<p class="quiet" aria-live="polite" ref={reply}>{words}</p></> }
        }
        (Some(Page::Play(setup)), _) => board(setup, scene, under_pointer, Callback::noop()),
        (Some(Page::Triangle(setup)), Activity::CountOrders) => {
            html! { <CountExercise setup={setup.clone()} hint={scene.hint.clone()} /> }
        }
        (Some(Page::Triangle(setup)), _) => triangle(setup, chosen_deck),
        _ => Html::default(),
    }
}

fn board(
    setup: &PlaySetup,
    scene: &Scene,
    under_pointer: UseStateHandle<Option<Number>>,
    on_pick: Callback<Number>,
) -> Html {
    let game = &setup.game;
    let position = game.position();
    let mut annotations = Annotations::of(game, setup.hints != Hints::Off);
    annotations.draw_pairs(&scene.pairs);

    let mut pointed = scene.pointed.clone();
    for &sequence in &scene.sequences {
        annotations.draw_sequence(&position, sequence);
        pointed.extend(sequence.numbers());
    }
    let mut pickable = NumberSet::default();
    match scene.activity {
        Activity::Tap(number) => {
            pickable = position.free();
            if pointed.is_empty() {
                pointed.push(number);
            }
        }
        Activity::Slide(length) => pointed.extend(block_around(*under_pointer, length, game.rules().n())),
        _ => {}
    }
    annotations.pointed = pointed.into_iter().collect();

    let last_move = game.moves().last().copied();
    let on_point = Callback::from(move |number| under_pointer.set(Some(number)));
    html! { <BoardView {position} {annotations} {pickable} {last_move} {on_point} {on_pick} /> }
}

/// A run of `length` numbers centred on `middle`, shifted if necessary to stay on a board of `n` numbers.
fn block_around(middle: Option<Number>, length: usize, n: usize) -> impl Iterator<Item = Number> {
    let middle = middle.map_or(1, Number::get);
    let first = middle.saturating_sub(length / 2).clamp(1, n + 1 - length);
    (first..first + length).filter_map(Number::new)
}

fn triangle(setup: &TriangleSetup, chosen_deck: UseStateHandle<Option<Deck>>) -> Html {
    let mut setup = setup.clone();
    setup.selected = chosen_deck.or(setup.selected);
    let on_select = Callback::from(move |deck| chosen_deck.set(Some(deck)));
    html! {
        <div class="with-side">
            <Grid setup={setup.clone()} {on_select} />
            <SelectedEntry {setup} is_brief=true />
        </div>
    }
}
