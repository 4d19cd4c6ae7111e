use proptest::prelude::*;
use turnwise_core::{Game, Player};

use turnwise_core::solver::{Choice, Level, Solver, choose_move, forcing_move};
use turnwise_core::task::Task;

use crate::matches::{Bot, OPPONENTS, book, play};
use crate::minimax::Minimax;
use crate::support::{contested_games, game, games, rules, seeded};

fn choose(game: &Game, level: Level, seed: u64) -> Option<Choice> {
    Task::new(choose_move(&Solver::default().with_book(book()), game, level, seed)).finish()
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

#[test]
fn a_guess_still_meets_a_forcing_line() {
    let mut game = game("n=120&k=7&moves=40-1-50-2-60-3-70-5-80");
    game.play(choose(&game, Level::Perfect, 1).unwrap().number).unwrap();
    assert_eq!(forcing_move(&game.position()), None);
}

#[test]
fn a_seed_fixes_the_move_and_seeds_differ() {
    let moves = || {
        (0..12)
            .map(|seed| choose(&game("n=13&k=4&moves=7-6"), Level::Perfect, seed).unwrap().number)
            .collect::<Vec<_>>()
    };
    assert_eq!(moves(), moves());
    assert!(moves().iter().any(|&number| number != moves()[0]));
}

#[test]
fn perfect_keeps_a_won_start_on_the_hard_boards() {
    let boards = [
        ("n=25&k=5", Player::Breaker),
        ("n=27&k=5", Player::Breaker),
        ("n=28&k=5", Player::Creator),
        ("n=31&k=5&first=b", Player::Breaker),
        ("n=32&k=5&first=b", Player::Creator),
        ("n=30&k=5&first=b", Player::Breaker),
        ("n=70&k=5&first=b", Player::Creator),
        ("n=15&k=5&first=b&board=wrap", Player::Breaker),
    ];
    for (seed, (link, side)) in boards.into_iter().enumerate() {
        let opponent = OPPONENTS[seed % OPPONENTS.len()];
        assert_eq!(
            play(game(link), side, Bot::Level(Level::Perfect), opponent, seed as u64).0,
            side,
            "{link}"
        );
    }
}

#[test]
fn the_easier_levels_can_be_beaten() {
    let wins = |link, bot, level| {
        (0..100)
            .filter(|&seed| {
                play(game(link), Player::Creator, bot, Bot::Level(level), seed).0 == Player::Creator
            })
            .count()
    };
    // A child builds on the likeliest numbers; someone who has found Strategy II also sees forcing lines.
    assert!(wins("n=13&k=4", Bot::Greedy, Level::Easy) > 70);
    assert!(wins("n=15&k=4", Bot::Forcing, Level::Medium) > 70);
    assert!(wins("n=15&k=4", Bot::Random, Level::Medium) < 5);
}

fn assert_perfect_wins_soonest_and_loses_latest(game: &Game, seed: u64) {
    let Some(choice) = choose(game, Level::Perfect, seed) else {
        assert!(game.is_over());
        return;
    };
    assert!(choice.proved);
    let mut minimax = Minimax::new(game.rules());
    let before = game.position();
    let after = before.after(choice.number);
    let claimed = usize::from(before.to_move() == Player::Creator);
    assert_eq!(minimax.needs(after).map(|needs| needs + claimed), minimax.needs(before));
    if minimax.winner(after) == Player::Breaker {
        let blocked = 1 - claimed;
        assert_eq!(minimax.blocks(after) + blocked, minimax.blocks(before));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn perfect_is_exact_near_the_end(game in games(rules(4..15usize, 3..5usize), 10, 2), seed: u64) {
        assert_perfect_wins_soonest_and_loses_latest(&game, seed);
    }

    #[test]
    fn perfect_is_exact_in_contested_games(game in contested_games(rules(8..17usize, Just(4)), 10), seed: u64) {
        assert_perfect_wins_soonest_and_loses_latest(&game, seed);
    }
}
