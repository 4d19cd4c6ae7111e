use proptest::prelude::*;
use turnwise_core::sequence::Position;
use turnwise_core::solver::{Allowance, BOOK_TEXT, Book, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Board, Player};

use crate::matches::book;
use crate::support::{game, games, rules, seeded};

fn solved(position: &Position) -> Player {
    Task::new(Solver::default().winner(position, &mut Allowance::steps(u64::MAX))).finish().unwrap()
}

#[test]
fn the_book_is_small_and_reads_back() {
    assert!(BOOK_TEXT.len() < 150_000);
    assert_eq!(book().to_string(), BOOK_TEXT);
    for damaged in ["<html>", "creator ..x..", "nobody ....."] {
        assert_eq!(Book::parse(damaged), None);
    }
}

#[test]
fn every_entry_solves_the_same_with_no_book() {
    // The later entries follow from the earlier ones' moves, so solving them first fills the table for those.
    let solver = Solver::default();
    let entries: Vec<_> = book().entries().collect();
    assert_eq!(entries.len(), BOOK_TEXT.lines().count());
    for (position, winner) in entries.into_iter().rev() {
        let found = Task::new(solver.winner(&position, &mut Allowance::steps(u64::MAX))).finish();
        assert_eq!(found, Some(winner), "{position:?}");
    }
}

#[test]
fn it_knows_the_start_of_every_line() {
    for (first, least) in [("creator", 28), ("breaker", 32)] {
        for n in 5..=256 {
            let verdict =
                book().verdict(game(&format!("n={n}&k=5&first={first}")).position().as_standard().unwrap());
            assert_eq!(verdict.unwrap().winner == Player::Creator, n >= least, "{n}, {first}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_it_carries_over_is_true(game in games(rules(prop_oneof![10..24usize, 34..44usize], Just(5)), 256, 4)) {
        let position = game.position();
        let Some(verdict) = book().verdict(position.as_standard().unwrap()) else { return Ok(()) };
        prop_assert!(verdict.winner == Player::Creator || game.rules().board() == Board::Line);
        let next = match verdict.best {
            Some(best) => position.after(best),
            None => position.with_turn(verdict.winner.opponent()),
        };
        prop_assert_eq!(solved(&next), verdict.winner);
    }
}
