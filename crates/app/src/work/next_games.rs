//! What to offer someone who has just beaten the computer, or lost to it.

use turnwise_core::sequence::Variant;
use turnwise_core::solver::Level;
use turnwise_core::{Board, Game, Player, Rules};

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

/// A game of a variant that the person can win against best play. They keep their side, unless no such board is known
/// for it. `None` for the standard game, and unless a person plays the computer.
pub fn winnable_game(setup: &PlaySetup, variant: Variant) -> Option<PlaySetup> {
    let (person, level) = setup.seats.person_and_computer()?;
    // A test proves that each of these lines can be won.
    let (side, n, first) = match (variant, person) {
        (Variant::Standard, _) => return None,
        (Variant::BothBuild, _) => (person, 9, person),
        (Variant::BreakerTakes(2), Player::Creator) => (person, 13, person),
        (Variant::BreakerTakes(3), Player::Creator) => (person, 25, person),
        (Variant::BreakerTakes(4), Player::Creator) => (person, 40, person),
        (Variant::BreakerTakes(q), _) => (Player::Breaker, (6 * usize::from(q)).min(30), Player::Creator),
    };
    let rules = Rules::new(n, 3, Board::Line, first).ok()?.with_variant(variant);
    Some(PlaySetup { seats: Seats::against(level, side), ..setup.starting_from(Game::new(rules)) })
}

fn against(level: Level, person: Player, setup: &PlaySetup) -> PlaySetup {
    PlaySetup { seats: Seats::against(level, person), ..setup.starting_from(setup.game.rewound(setup.start)) }
}

fn with_size(n: usize, setup: &PlaySetup) -> Option<Page> {
    let rules = setup.game.rules();
    let resized = rules.with_size(n, rules.k()).ok()?;
    Some(Page::Play(setup.starting_from(Game::new(resized))))
}
