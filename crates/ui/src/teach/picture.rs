//! A small picture of an exercise, for the list. It is decoration: the summary beside it has the facts.

use std::f64::consts::TAU;

use turnwise_app::assignment::{Question, Subject};
use turnwise_core::{Board, Game, Player};
use yew::prelude::*;

use crate::figures::board::owner_class;

const TRIANGLE: &str = include_str!("../../../../web/pictures/triangle.svg");
const CARDS: &str = include_str!("../../../../web/pictures/cards.svg");
const BOOK: &str = include_str!("../../../../web/pictures/book.svg");

/// The distance from one number to the next, in the picture's own units.
const PITCH: f64 = 10.0;
const SIDE: f64 = 8.0;
const LONGEST_ROW: usize = 20;
/// A shorter line is drawn at the same scale as a line of this many numbers.
const SHORTEST_ROW: usize = 9;

pub fn picture(question: &Question) -> Html {
    let file = |svg: &'static str| Html::from_html_unchecked(svg.into());
    let page = question.page();
    let drawing = match (question.kind().subject(), page.play_setup()) {
        (Subject::AnyBoard, Some(setup)) => {
            let rules = setup.game.rules();
            board(&Game::new(rules.with_size(SHORTEST_ROW, 2).unwrap_or(rules)), true)
        }
        (_, Some(setup)) => board(&setup.game, false),
        (Subject::Triangle, _) => file(TRIANGLE),
        (Subject::OnePlayer | Subject::AllPlayers, _) => file(CARDS),
        _ => file(BOOK),
    };
    html! { <div class="set-picture" aria-hidden="true">{drawing}</div> }
}

/// Draws a board. With `fades`, it fades towards its end to show that its length is unknown.
fn board(game: &Game, fades: bool) -> Html {
    let n = game.rules().n();
    let is_circle = game.rules().board() == Board::Wrap;
    let radius = PITCH * n.max(SHORTEST_ROW) as f64 / TAU * 1.2;
    let rows = n.div_ceil(LONGEST_ROW);
    let columns = n.div_ceil(rows);
    let centre = |index: usize| {
        if is_circle {
            let angle = TAU * index as f64 / n as f64;
            (radius * angle.sin(), -radius * angle.cos())
        } else {
            let from_middle = |place: usize, count: usize| PITCH * (place as f64 - (count - 1) as f64 / 2.0);
            (from_middle(index % columns, columns), from_middle(index / columns, rows))
        }
    };
    let (width, height) = if is_circle {
        (2.0 * radius + PITCH, 2.0 * radius + PITCH)
    } else {
        (PITCH * columns.max(SHORTEST_ROW) as f64, PITCH * rows as f64)
    };
    let tile = |(index, number)| {
        let (x, y) = centre(index);
        let owner = game.owner(number);
        let corner = match owner {
            Some(Player::Creator) => "4",
            Some(Player::Breaker) => "0",
            None => "2",
        };
        let opacity = fades.then(|| format!("{:.2}", 1.0 - index as f64 / n as f64));
        html! {
            <rect class={owner_class(owner)} x={format!("{:.1}", x - SIDE / 2.0)} y={format!("{:.1}", y - SIDE / 2.0)}
                width={SIDE.to_string()} height={SIDE.to_string()} rx={corner} {opacity} />
        }
    };
    html! {
        <svg class="set-board" viewBox={format!("{:.1} {:.1} {width:.1} {height:.1}", -width / 2.0, -height / 2.0)}>
            {for game.rules().numbers().enumerate().map(tile)}
        </svg>
    }
}
