//! A position as a drawing. Creator's numbers are dark discs and Breaker's pale squares, so it needs no colour.

use turnwise_core::sequence::{GameResult, PLAYERS, Threat};
use turnwise_core::{Board, Game, Number, Player, Sequence};

use super::board::Layout;
use super::drawing::{Align, Colour, Drawing, Item, Pen, Point, Shape};
use crate::catalogue::sentences;
use crate::say;

/// Lines for more threats would be hard to follow, so then only the numbers that complete them are marked.
const MOST_THREATS_JOINED: usize = 4;
const ORDER_TYPE_SIZE: u8 = 6;
const SAMPLE_REACH: f64 = 4.2;
/// A square looks as large as a disc when half its side is this share of the disc's radius.
const SQUARE_SHARE: f64 = 0.84;

pub fn draw(game: &Game) -> Drawing {
    let threats = threats(game);
    let joined = joined_sequences(game, &threats);
    let layout = Layout::new(game.rules(), !joined.is_empty());
    let mut picture = Vec::new();
    for (sequence, pen) in joined {
        let steps = sequence.numbers().zip(sequence.numbers().skip(1));
        let shapes = steps.flat_map(|(from, to)| layout.join(from, to));
        picture.extend(shapes.map(|shape| Item::stroke(shape, pen)));
    }
    for number in game.rules().numbers() {
        picture.extend(draw_number(game, &threats, &layout, number));
    }
    let mut drawing = Drawing::new(title(game), layout.size(), picture);
    add_key(&mut drawing, game, &threats, &layout);
    drawing
}

/// The threats of both sides. A finished game has none.
fn threats(game: &Game) -> Vec<(Player, Threat)> {
    let threats_of = |side| game.position().threats_of(side).0.into_iter().map(move |threat| (side, threat));
    PLAYERS.into_iter().filter(|_| !game.is_over()).flat_map(threats_of).collect()
}

fn joined_sequences(game: &Game, threats: &[(Player, Threat)]) -> Vec<(Sequence, Pen)> {
    match game.winner().zip(game.winning_sequence()) {
        Some((side, sequence)) => vec![(sequence, Pen::solid(colour(side), 1.4))],
        None if threats.len() > MOST_THREATS_JOINED => Vec::new(),
        None => threats.iter().map(|&(side, threat)| (threat.sequence, threat_pen(side))).collect(),
    }
}

fn draw_number(game: &Game, threats: &[(Player, Threat)], layout: &Layout, number: Number) -> Vec<Item> {
    let centre = layout.centre(number);
    let reach = layout.reach();
    let digits = |colour| Item::text(number, centre, layout.type_size(), colour, Align::Centre);
    if let Some(index) = game.moves().iter().position(|&taken| taken == number) {
        let owner = game.mover(index);
        let place = layout.place_for_order(number);
        return vec![
            token(owner, centre, reach),
            digits(if owner == Player::Creator { Colour::WHITE } else { Colour::INK }),
            Item::text(index + 1, place, ORDER_TYPE_SIZE, Colour::QUIET, Align::Centre),
        ];
    }
    let needed_by = threats.iter().filter(|(_, threat)| threat.needs == number);
    let outlines: Vec<Item> = needed_by.map(|&(side, _)| outline(side, centre, reach)).collect();
    // The disc hides the end of a chord.
    let pen = outlines.is_empty().then_some(Pen::solid(Colour::RULE, 0.5));
    let disc = Item::Path { shape: Shape::Circle(centre, reach), fill: Some(Colour::WHITE), pen };
    [disc].into_iter().chain(outlines).chain([digits(Colour::INK)]).collect()
}

fn colour(side: Player) -> Colour {
    if side == Player::Creator { Colour::CREATOR } else { Colour::BREAKER }
}

fn shape(side: Player, centre: Point, reach: f64) -> Shape {
    match side {
        Player::Creator => Shape::Circle(centre, reach),
        Player::Breaker => Shape::square(centre, SQUARE_SHARE * reach),
    }
}

fn token(side: Player, centre: Point, reach: f64) -> Item {
    let fill = if side == Player::Creator { Colour::CREATOR } else { Colour::BREAKER_TINT };
    Item::Path {
        shape: shape(side, centre, reach),
        fill: Some(fill),
        pen: Some(Pen::solid(colour(side), 0.7)),
    }
}

/// The dashed outline round a free number with which this side would win.
fn outline(side: Player, centre: Point, reach: f64) -> Item {
    Item::stroke(shape(side, centre, reach), threat_pen(side))
}

fn threat_pen(side: Player) -> Pen {
    Pen::dashed(colour(side), 0.8)
}

fn title(game: &Game) -> String {
    let state = match (game.result(), game.winning_sequence()) {
        (None, _) => say!(figure_to_move, side = game.position().to_move()),
        (Some(GameResult::Wins(side)), Some(sequence)) => say!(figure_made, side, sequence),
        (Some(GameResult::Wins(_)), None) => say!(figure_blocked),
        (Some(GameResult::Tie), _) => say!(figure_tied),
    };
    sentences([say!(export_title_sentence, title = game.rules()), state])
}

fn add_key(drawing: &mut Drawing, game: &Game, threats: &[(Player, Threat)], layout: &Layout) {
    drawing.add_note(&title(game));
    if game.rules().board() == Board::Wrap && !layout.is_a_ring() {
        drawing.add_note(&say!(figure_wraps, n = game.rules().n()));
    }
    if game.moves().is_empty() {
        return;
    }
    drawing.add_note(&say!(figure_order));
    for side in PLAYERS {
        drawing.explain(&say!(figure_taken, side), |at| vec![token(side, at, SAMPLE_REACH)]);
    }
    let mut explain_outline =
        |side, words: String| drawing.explain(&words, |at| vec![outline(side, at, SAMPLE_REACH)]);
    if threats.len() <= MOST_THREATS_JOINED {
        for &(side, Threat { sequence, needs }) in threats {
            explain_outline(side, say!(figure_threat, side, needs, sequence));
        }
        return;
    }
    for side in PLAYERS.into_iter().filter(|&side| threats.iter().any(|&(owner, _)| owner == side)) {
        explain_outline(side, say!(figure_threats, side));
    }
}
