//! Seeded games between computer players, for the tests and for the `long_match` example.

use std::rc::Rc;

use turnwise_core::random::Random;
use turnwise_core::solver::{BOOK_TEXT, Book, Level, Solver, choose_move, forcing_move};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number, Player};

#[derive(Clone, Copy, Debug)]
pub enum Bot {
    Random,
    /// Takes the number with the most Erdős–Selfridge potential.
    Greedy,
    /// Greedy, but plays any forcing line.
    Forcing,
    Level(Level),
}

pub const OPPONENTS: [Bot; 4] = [Bot::Random, Bot::Greedy, Bot::Level(Level::Perfect), Bot::Forcing];

pub fn book() -> Rc<Book> {
    thread_local!(static BOOK: Rc<Book> = Rc::new(Book::parse(BOOK_TEXT).unwrap()));
    BOOK.with(Rc::clone)
}

fn choose(bot: Bot, game: &Game, seed: u64) -> Number {
    let position = game.position();
    let mut free: Vec<Number> = position.free().iter().collect();
    Random::new(seed, 1000 + game.moves().len() as u64).shuffle(&mut free);
    let potential = |number: &&Number| -> u32 {
        let through =
            position.open_sequences().filter(|sequence| sequence.numbers().any(|other| other == **number));
        through.map(|sequence| 1 << (16 - position.missing(sequence).count())).sum()
    };
    let greedy = || *free.iter().max_by_key(potential).unwrap();
    match bot {
        Bot::Random => free[0],
        Bot::Greedy => greedy(),
        Bot::Forcing => forcing_move(&position).unwrap_or_else(greedy),
        Bot::Level(level) => {
            Task::new(choose_move(&Solver::default().with_book(book()), game, level, seed))
                .finish()
                .unwrap()
                .number
        }
    }
}

/// The winner, and the game.
pub fn play(mut game: Game, side: Player, bot: Bot, opponent: Bot, seed: u64) -> (Player, Game) {
    while let Some(mover) = game.to_move() {
        game.play(choose(if mover == side { bot } else { opponent }, &game, seed)).unwrap();
    }
    (game.outcome().unwrap().winner(), game)
}
