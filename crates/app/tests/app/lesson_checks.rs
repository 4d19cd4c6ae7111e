//! The checks that a lesson can name, in `{value|kind settings}`. docs/lessons.md lists them.

use std::collections::BTreeSet;
use std::rc::Rc;

use turnwise_app::catalogue::{and_list, comma_list};
use turnwise_app::page::{Page, TriangleSetup};
use turnwise_core::cases::strategy_two_moves;
use turnwise_core::engine::{USUAL_VARIANT_MEMORY, engine_for};
use turnwise_core::sequence::Position;
use turnwise_core::solver::{Allowance, BOOK_TEXT, Book, Solver, danger};
use turnwise_core::task::Task;
use turnwise_core::{Board, Game, Number, Player, Rules, triangle};

use crate::support::read;

/// Something that a lesson says.
#[derive(Debug)]
pub struct Statement {
    pub value: String,
    pub kind: String,
    /// Link parameters that replace the figure's.
    pub settings: String,
}

pub fn statements(source: &str) -> Vec<Statement> {
    let statement = |after_brace: &str| {
        let (inside, _) = after_brace.split_once('}').unwrap();
        let (value, check) = inside.split_once('|').unwrap();
        let (kind, settings) = check.split_once(' ').unwrap_or((check, ""));
        Statement { value: value.into(), kind: kind.into(), settings: settings.into() }
    };
    source.split('{').skip(1).map(statement).collect()
}

impl Statement {
    /// The same in every language, whatever words join its numbers.
    pub fn claim(&self) -> String {
        format!("{:?} {} {}", numbers(&self.value), self.kind, self.settings)
    }

    pub fn holds_of(&self, link: &str) -> bool {
        if self.kind == "choose" {
            let [from, taken] = numbers(&self.settings)[..] else { panic!("{self:?} needs two numbers") };
            return numbers(&self.value)
                == [(0..1u32 << from).filter(|set| set.count_ones() as usize == taken).count()];
        }
        match read(&format!("{link}&{}", self.settings)).page {
            Page::Play(setup) => holds_of_a_game(&setup.game, &self.kind, &numbers(&self.value)),
            Page::Triangle(setup) => {
                numbers(&self.value) == numbers(&value_in_a_triangle(&setup, &self.kind))
            }
            other => panic!("nothing can be checked of {other:?}"),
        }
    }
}

fn holds_of_a_game(game: &Game, kind: &str, stated: &[usize]) -> bool {
    let position = game.position();
    let rules = game.rules();
    let opening = |n| Position::opening(rules.with_size(n, rules.k()).unwrap());
    let least_n = |wins: fn(&Position) -> bool| (rules.k()..).find(|&n| wins(&opening(n))).unwrap();
    match kind {
        "sequence" => is_sequence(rules, stated),
        "not-sequence" => !is_sequence(rules, stated),
        "threats" => stated == values(position.threats().numbers().iter()),
        "rival-threats" => stated == values(position.threats_of(Player::Breaker).numbers().iter()),
        "loses" => {
            winner(&position.after(Number::new(stated[0]).unwrap())) == Some(position.to_move().opponent())
        }
        "winning" => stated == winning_moves(game),
        "wins" => winning_moves(game).contains(&stated[0]),
        "needs" => stated == [claims_needed(&position)],
        "least" => stated == [least_n(|opening| winner(opening) == Some(Player::Creator))],
        "creator-wins" => winner(&opening(stated[0])) == Some(Player::Creator),
        "breaker-wins" => winner(&opening(stated[0])) == Some(Player::Breaker),
        "strategy-two" => values(strategy_two_moves(&position)).contains(&stated[0]),
        "strategy-two-least" => stated == [least_n(|opening| !strategy_two_moves(opening).is_empty())],
        "strategy-two-openings" => stated == values(strategy_two_moves(&position)),
        "open" => stated == [position.open_sequences().count()],
        "danger" => stated == danger(&position).map(|part| part as usize),
        "pairs" => is_pairing(game, stated),
        _ => panic!("no check is called {kind}"),
    }
}

fn value_in_a_triangle(setup: &TriangleSetup, kind: &str) -> String {
    let deck = setup.selected.unwrap();
    let chance_at = |n: usize, m: usize| {
        let mut row = triangle(&setup.rules, setup.ending).unwrap().nth(n - 1).unwrap();
        row.remove(m - 1).chance
    };
    let chance = chance_at(deck.n, deck.m);
    let extra = |n: usize, m: usize| {
        let top = |n, m| usize::try_from(chance_at(n, m).count()).unwrap();
        top(n, m) - top(n - 1, m - 1) - top(n - 1, m)
    };
    let extras = |n: usize| (2..n).map(move |m| extra(n, m)).filter(|&extra| extra > 0);
    match kind {
        "extras" => comma_list(extras(deck.n)),
        "halved-extras" => comma_list(extras(deck.n).enumerate().map(|(halvings, extra)| extra >> halvings)),
        "exception-rows" => and_list((3..=setup.rows).filter(|&n| extras(n).next().is_some())),
        "entry" => chance.to_string(),
        "top" => chance.count().to_string(),
        "bottom" => chance.total().to_string(),
        "extra" => extra(deck.n, deck.m).to_string(),
        _ => panic!("no check is called {kind}"),
    }
}

/// Straight from the rules: k different numbers of the board, with equal steps in the order given.
fn is_sequence(rules: Rules, stated: &[usize]) -> bool {
    let n = rules.n() as isize;
    let step = |pair: &[usize]| {
        let difference = pair[1] as isize - pair[0] as isize;
        if rules.board() == Board::Wrap { difference.rem_euclid(n) } else { difference }
    };
    let steps: BTreeSet<isize> = stated.windows(2).map(step).collect();
    let is_on_board = stated.iter().all(|number| (1..=rules.n()).contains(number));
    stated.len() == rules.k() && are_different(stated) && is_on_board && steps.len() == 1
}

/// Whether the numbers, two by two, are pairs of which each open sequence lacks a whole one, and Breaker can take all
/// of a number's partners in one turn.
pub fn is_pairing(game: &Game, paired: &[usize]) -> bool {
    let position = game.position();
    let lacks_a_pair = |sequence| {
        let missing = values(position.missing(sequence));
        paired.chunks_exact(2).any(|pair| pair.iter().all(|number| missing.contains(number)))
    };
    let partners = |number| paired.iter().filter(|&other| other == number).count();
    let fit_in_a_turn =
        paired.iter().all(|number| partners(number) <= game.variant().turn_length(Player::Breaker));
    fit_in_a_turn && paired.chunks_exact(2).all(are_different) && position.open_sequences().all(lacks_a_pair)
}

fn are_different(numbers: &[usize]) -> bool {
    numbers.iter().collect::<BTreeSet<_>>().len() == numbers.len()
}

/// `None` for a tie.
fn winner(position: &Position) -> Option<Player> {
    thread_local!(static BOOK: Rc<Book> = Rc::new(Book::parse(BOOK_TEXT).unwrap()));
    let solver = Solver::default().with_book(BOOK.with(Rc::clone));
    let engine = engine_for(position.rules(), &Rc::new(solver), USUAL_VARIANT_MEMORY);
    Task::new(engine.result(position, &mut Allowance::steps(u64::MAX))).finish().unwrap().winner()
}

fn winning_moves(game: &Game) -> Vec<usize> {
    let position = game.position();
    let wins = |&number: &Number| winner(&position.after(number)) == game.to_move();
    values(position.free().iter().filter(wins))
}

fn claims_needed(position: &Position) -> usize {
    Task::new(Solver::default().creator_needs(position, &mut Allowance::steps(u64::MAX))).finish().unwrap()
}

/// Every run of digits in a text.
pub fn numbers(text: &str) -> Vec<usize> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

pub fn values(numbers: impl IntoIterator<Item = Number>) -> Vec<usize> {
    numbers.into_iter().map(Number::get).collect()
}
