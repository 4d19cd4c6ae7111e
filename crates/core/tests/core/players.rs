use proptest::prelude::*;
use turnwise_core::Game;
use turnwise_core::internal::sequence::Position;
use turnwise_core::internal::solver::{Choice, Level, Solver};
use turnwise_core::internal::task::Task;

use crate::minimax::Minimax;
use crate::support::{game, games, rules, seeded};

fn choose(game: &Game, level: Level, seed: u64) -> Option<Choice> {
    Task::new(Solver::default().choose_move(game, level, seed)).finish()
}

#[test]
fn on_a_board_too_large_to_solve_it_wins_or_blocks_at_once() {
    let threat = "n=256&k=6&moves=10-1-20-2-30-3-40-5-60";
    assert_eq!(choose(&game(threat), Level::Perfect, 1).unwrap().number.get(), 50);
    assert_eq!(choose(&game(&format!("{threat}-7")), Level::Perfect, 1).unwrap().number.get(), 50);
}

#[test]
fn a_guess_is_not_called_proved() {
    assert!(!choose(&game("n=100&k=7"), Level::Perfect, 1).unwrap().proved);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn perfect_wins_soonest_and_loses_latest(game in games(rules(4..15usize, 3..5usize), 10, 2), seed: u64) {
        let (position, mut minimax) = (Position::from(&game), Minimax::new(game.rules()));
        let Some(choice) = choose(&game, Level::Perfect, seed) else { return Ok(()) };
        let claimed = usize::from(position.to_move == turnwise_core::Player::Creator);
        let after = minimax.needs(position.after(choice.number));
        prop_assert_eq!(after.map(|needs| needs + claimed), minimax.needs(position));
        prop_assert!(choice.proved);
    }
}
