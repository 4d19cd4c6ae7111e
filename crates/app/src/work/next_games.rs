//! What to offer someone who has just beaten the computer, or lost to it.

use turnwise_core::solver::Level;
use turnwise_core::{Game, Player, Rules};

use crate::challenges::Challenge;
use crate::link::{Page, PlaySetup, Seats};

/// So many more numbers give Creator a good deal more room.
const MORE_ROOM: usize = 4;

/// The same board against the perfect computer. After that Creator gets a longer sequence, and Breaker more to guard.
pub fn harder_game(setup: &PlaySetup) -> Option<Page> {
    let (person, level) = setup.seats.person_and_computer()?;
    let rules = setup.game.rules();
    if level != Level::Perfect {
        let harder = against(Level::Perfect, person, setup);
        return Some(harder.challenge().map_or(Page::Play(harder), Page::from));
    }
    match person {
        Player::Creator => {
            let is_longer = |challenge: &Challenge| challenge.game().rules().k() > rules.k();
            Challenge::all().filter(|challenge| challenge.side() == person).find(is_longer).map(Page::from)
        }
        Player::Breaker => with_size(rules.n() + 1, setup),
    }
}

/// The same board against the easy computer. After that Creator gets more room, and Breaker less to guard.
pub fn easier_game(setup: &PlaySetup) -> Option<Page> {
    let (person, level) = setup.seats.person_and_computer()?;
    let n = setup.game.rules().n();
    match (level, person) {
        (Level::Easy, Player::Creator) => with_size(n + MORE_ROOM, setup),
        (Level::Easy, Player::Breaker) => with_size(n - 1, setup),
        _ => Some(Page::Play(against(Level::Easy, person, setup))),
    }
}

fn against(level: Level, person: Player, setup: &PlaySetup) -> PlaySetup {
    PlaySetup { seats: Seats::against(level, person), ..setup.starting_from(setup.game.rewound(setup.start)) }
}

fn with_size(n: usize, setup: &PlaySetup) -> Option<Page> {
    let rules = setup.game.rules();
    let resized = Rules::new(n, rules.k(), rules.board(), rules.first()).ok()?;
    Some(Page::Play(setup.starting_from(Game::new(resized))))
}
