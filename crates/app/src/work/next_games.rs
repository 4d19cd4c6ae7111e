//! What to offer someone who has just beaten the computer, or lost to it.

use turnwise_core::solver::Level;
use turnwise_core::{Game, Player};

use crate::challenges::Challenge;
use crate::page::{Page, PlaySetup, Seats};

/// How many numbers an easier board gains, which is enough to give Creator a good deal more room.
const MORE_ROOM: usize = 4;

/// Suggests a harder game: first the same board against the perfect computer. After that, a player who builds gets a
/// longer sequence, and one who blocks gets a larger board.
pub fn harder_game(setup: &PlaySetup) -> Option<Page> {
    let (person, level) = setup.seats.person_and_computer()?;
    let rules = setup.game.rules();
    if level != Level::Perfect {
        let harder = against(Level::Perfect, person, setup);
        return Some(harder.challenge().map_or(Page::Play(harder), Page::from));
    }
    if !rules.variant().builds(person) {
        return with_size(rules.n() + 1, setup);
    }
    // Only the standard game has challenges for each k. A variant has a few, and then a smaller board is harder.
    let is_harder = |challenge: &Challenge| {
        let own = challenge.game().rules();
        challenge.side() == person && own.variant() == rules.variant() && own.k() > rules.k()
    };
    let smaller_board = || with_size(rules.n() - 1, setup).filter(|_| !rules.variant().is_standard());
    Challenge::all().find(is_harder).map(Page::from).or_else(smaller_board)
}

/// Suggests an easier game: first the same board against the easy computer. After that, a player who builds gets a
/// larger board, and one who blocks gets a smaller one.
pub fn easier_game(setup: &PlaySetup) -> Option<Page> {
    let (person, level) = setup.seats.person_and_computer()?;
    let n = setup.game.rules().n();
    match level {
        Level::Easy if setup.game.variant().builds(person) => with_size(n + MORE_ROOM, setup),
        Level::Easy => with_size(n - 1, setup),
        _ => Some(Page::Play(against(Level::Easy, person, setup))),
    }
}

fn against(level: Level, person: Player, setup: &PlaySetup) -> PlaySetup {
    PlaySetup { seats: Seats::against(level, person), ..setup.starting_from(setup.game.rewound(setup.start)) }
}

fn with_size(n: usize, setup: &PlaySetup) -> Option<Page> {
    let rules = setup.game.rules();
    let resized = rules.with_size(n, rules.k()).ok()?;
    Some(Page::Play(setup.starting_from(Game::new(resized))))
}
