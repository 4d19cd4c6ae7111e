//! The variants: known answers, plain minimax, the computer's play, and the stored table.

use std::collections::HashMap;

use proptest::prelude::*;
use turnwise_core::cases::{CaseRange, GameKind, Record};
use turnwise_core::random::Random;
use turnwise_core::sequence::{BOARDS, NumberSet, PLAYERS};
use turnwise_core::solver::Allowance;
use turnwise_core::task::Task;
use turnwise_core::variants::{
    STORED_VARIANTS, Turn, Variant, VariantGame, VariantRecord, VariantSolver, VariantTable, Verdict,
};
use turnwise_core::{Board, Number, Player, Rules};

use crate::support::{game, known, numbers, seeded};

const MEMORY: usize = 64 << 20;

fn variant(name: &str) -> Variant {
    Variant::named(name).unwrap()
}

fn verdict(game: &VariantGame) -> Verdict {
    Task::new(VariantSolver::new(game, MEMORY).verdict(&mut Allowance::steps(u64::MAX))).finish().unwrap()
}

fn verdict_after(solver: &VariantSolver, number: Number) -> Verdict {
    Task::new(solver.verdict_after(number, &mut Allowance::steps(u64::MAX))).finish().unwrap()
}

fn turn(game: &VariantGame, steps: u64) -> Turn {
    Task::new(VariantSolver::new(game, MEMORY).choose_turn(&mut Allowance::steps(steps))).finish()
}

fn after(game: &VariantGame, numbers: &[Number]) -> VariantGame {
    let mut game = game.clone();
    numbers.iter().for_each(|&number| game.play(number).unwrap());
    game
}

fn minimax(game: &VariantGame, seen: &mut HashMap<[NumberSet; 2], Verdict>) -> Verdict {
    let Some(mover) = game.to_move() else { return game.ending().unwrap() };
    let key = PLAYERS.map(|side| game.board().owned_by(side));
    if let Some(&verdict) = seen.get(&key) {
        return verdict;
    }
    let mut best = Verdict::Wins(mover.opponent());
    for number in game.board().free().iter() {
        let verdict = minimax(&after(game, &[number]), seen);
        if verdict != Verdict::Wins(mover.opponent()) {
            best = verdict;
        }
        if best == Verdict::Wins(mover) {
            break;
        }
    }
    seen.insert(key, best);
    best
}

#[test]
fn known_positions_have_their_winners_and_winning_moves() {
    for row in known("variants.tsv") {
        let board = ["n", "k", "board", "first"].map(|name| format!("{name}={}", row[name])).join("&");
        let start = VariantGame::new(variant(&row["rules"]), game(&board).rules());
        let game = after(&start, &numbers(&row["moves"]));
        assert_eq!(verdict(&game).name(), row["winner"], "{row:?}");
        let solver = VariantSolver::new(&game, MEMORY);
        let mut winning = solver.moves();
        winning.retain(|&number| Some(verdict_after(&solver, number)) == game.to_move().map(Verdict::Wins));
        winning.sort();
        assert_eq!(winning, numbers(&row["winning_moves"]), "{row:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_search_and_the_computer_agree_with_minimax(
        name in prop::sample::select(&["both", "both", "breaker-2", "breaker-2", "breaker-3", "breaker-9"][..]),
        // Over 64, a set of numbers takes several words.
        n in prop_oneof![9 => 5..=18_usize, 1 => 65..=66_usize],
        k in 2..=5_usize, board in 0..2_usize, first in 0..2_usize, seed: u64,
    ) {
        let k = if n > 64 { k + 3 } else { k };
        let mut game = VariantGame::new(variant(name), Rules::new(n, k, BOARDS[board], PLAYERS[first]).unwrap());
        let mut random = Random::new(seed, 0);
        while game.board().free().len() > 9 {
            let mut free: Vec<Number> = game.board().free().iter().collect();
            random.shuffle(&mut free);
            let next = free.iter().map(|&number| after(&game, &[number])).find(|next| next.ending().is_none());
            let Some(next) = next else { return Ok(()) };
            game = next;
        }
        let seen = &mut HashMap::new();
        let truth = minimax(&game, seen);
        prop_assert_eq!(verdict(&game), truth);
        // With no memory, the table is emptied at every step.
        let solver = VariantSolver::new(&game, if seed.is_multiple_of(2) { MEMORY } else { 0 });
        for number in solver.moves() {
            prop_assert_eq!(verdict_after(&solver, number), minimax(&after(&game, &[number]), seen));
        }
        let turn = turn(&game, VariantSolver::STEPS_FOR_A_TURN);
        prop_assert!(turn.proved);
        prop_assert_eq!(minimax(&after(&game, &turn.numbers), seen), truth);
    }
}

/// The computer must prove each of the winner's turns. The other side picks among its three most promising numbers.
fn play_on(
    mut game: VariantGame,
    winner: Player,
    random: &mut Random,
    is_done: impl Fn(&VariantGame) -> bool,
) -> VariantGame {
    while !is_done(&game) {
        let numbers = if game.to_move() == Some(winner) {
            let turn = turn(&game, VariantSolver::STEPS_FOR_A_TURN);
            assert!(turn.proved, "{game:?}");
            turn.numbers
        } else {
            let moves = VariantSolver::new(&game, 0).moves();
            vec![random.pick(&moves[..moves.len().min(3)]).unwrap()]
        };
        game = after(&game, &numbers);
    }
    game
}

fn assert_computer_wins(game: VariantGame, winner: Player, random: &mut Random) {
    let game = play_on(game, winner, random, |game| game.ending().is_some());
    assert_eq!(game.ending(), Some(Verdict::Wins(winner)), "{game:?}");
}

#[test]
fn the_computer_proves_every_turn_from_a_won_start() {
    let table = VariantTable::stored();
    let mut random = Random::new(2003, 0);
    for (name, k, largest) in [("both", 4, 20), ("breaker-2", 3, 40), ("breaker-3", 3, 40)] {
        for rules in (CaseRange { n: 2..=largest, k: 2..=k, board: None, first: None }).cases() {
            if let (Verdict::Wins(winner), _) = table.known(variant(name), rules).unwrap() {
                assert_computer_wins(VariantGame::new(variant(name), rules), winner, &mut random);
            }
        }
    }
}

/// These lines stand on either side of a least n, where the win is narrowest.
#[test]
fn the_computer_wins_the_closest_starts_after_any_first_reply() {
    use Player::{Breaker, Creator};
    let mut random = Random::new(2003, 0);
    for (name, n, k, first, winner) in [
        ("both", 15, 4, Creator, Creator),
        ("breaker-2", 16, 3, Breaker, Breaker),
        ("breaker-2", 17, 3, Breaker, Creator),
        ("breaker-3", 22, 3, Creator, Breaker),
        ("breaker-3", 23, 3, Creator, Creator),
        ("breaker-3", 29, 3, Breaker, Breaker),
        ("breaker-3", 30, 3, Breaker, Creator),
    ] {
        let start = VariantGame::new(variant(name), Rules::new(n, k, Board::Line, first).unwrap());
        let game = play_on(start, winner, &mut random, |game| game.to_move() != Some(winner));
        for reply in game.board().free().iter() {
            assert_computer_wins(after(&game, &[reply]), winner, &mut random);
        }
    }
}

#[test]
fn a_turn_that_is_not_proved_is_whole_and_says_so() {
    let game =
        VariantGame::new(variant("breaker-9"), Rules::new(256, 5, Board::Wrap, Player::Breaker).unwrap());
    let turn = turn(&game, 1_000_000);
    assert!(!turn.proved);
    assert_eq!(after(&game, &turn.numbers).to_move(), Some(Player::Creator));
}

#[test]
fn a_sample_of_the_stored_results_is_solved_again() {
    let mut table = VariantTable::default();
    let mut solved = 0;
    for (line, place) in STORED_VARIANTS.lines().zip(0..) {
        let record = VariantRecord::parse(line).unwrap().unwrap();
        assert_eq!(table.known(record.variant, record.rules), None, "{line} is not needed");
        assert_eq!(table.add(record), Ok(true));
        assert_eq!(record.to_line().trim(), line);
        if place % 3 == 0 {
            let solver = VariantSolver::new(&VariantGame::new(record.variant, record.rules), MEMORY);
            if let Some(verdict) = Task::new(solver.verdict(&mut Allowance::steps(2_000_000))).finish() {
                assert_eq!(verdict, record.verdict, "{line}");
                solved += 1;
            }
        }
    }
    assert!(solved > 50, "{solved}");
}

/// The table is given one result, and each case that it then settles is searched.
#[test]
fn what_follows_from_a_result_is_true() {
    let range = CaseRange { n: 2..=18, k: 2..=5, board: None, first: None };
    for variant in [Variant::BOTH, Variant::BREAKER_2, variant("breaker-3")] {
        let cases = range.cases().filter(|rules| rules.k() == 3 || rules.n() <= 12);
        let solve =
            |rules| VariantRecord { variant, rules, verdict: verdict(&VariantGame::new(variant, rules)) };
        let records: Vec<VariantRecord> = cases.map(solve).collect();
        for &given in &records {
            let mut table = VariantTable::default();
            table.add(given).unwrap();
            for truth in &records {
                let settled = table.known(variant, truth.rules);
                assert!(settled.is_none_or(|(verdict, _)| verdict == truth.verdict), "{given:?}, {truth:?}");
            }
        }
    }
}

#[test]
fn the_least_boards_lie_within_the_published_bounds() {
    let table = VariantTable::stored();
    let kind = GameKind { board: Board::Line, first: Player::Creator };
    for (name, least, bounds) in
        [("breaker-2", 13, 2..=51), ("breaker-3", 23, 4..=111), ("breaker-4", 35, 6..=195)]
    {
        assert_eq!(table.least_win(variant(name), kind, 3).exact(), Some(least));
        assert_eq!(variant(name).published_bounds(), Some(bounds));
    }
}

#[test]
fn a_longer_sequence_never_needs_fewer_numbers_against_a_breaker() {
    let table = VariantTable::stored();
    for variant in Variant::all().filter(|&variant| variant != Variant::BOTH) {
        for kind in (CaseRange { n: 2..=2, k: 2..=2, board: None, first: None }).kinds() {
            let leasts: Vec<usize> = (2..=8).map(|k| table.least_win(variant, kind, k).at_least).collect();
            assert!(leasts.is_sorted(), "{variant:?}, {kind:?}: {leasts:?}");
        }
    }
}

#[test]
fn a_result_holds_only_under_its_own_rules() {
    let line = |n| Rules::new(n, 3, Board::Line, Player::Creator).unwrap();
    let win = |name| VariantRecord {
        variant: variant(name),
        rules: line(13),
        verdict: Verdict::Wins(Player::Creator),
    };
    let mut table = VariantTable::default();
    assert_eq!([table.add(win("breaker-2")), table.add(win("both"))], [Ok(true), Ok(true)]);
    assert_eq!(table.settled_by(variant("breaker-2"), line(14)), Some(win("breaker-2")));
    assert_eq!(table.settled_by(variant("breaker-2"), line(12)), None);
    assert_eq!(table.settled_by(variant("breaker-3"), line(13)), None);
    assert_eq!(table.settled_by(variant("both"), line(14)), None);
    let loss = VariantRecord { rules: line(20), verdict: Verdict::Wins(Player::Breaker), ..win("breaker-2") };
    assert_eq!(table.add(loss), Err(win("breaker-2")));

    let other =
        |n, board, first| table.settled_by(variant("breaker-2"), Rules::new(n, 3, board, first).unwrap());
    assert_eq!(other(13, Board::Wrap, Player::Creator), Some(win("breaker-2")));
    assert_eq!(other(13, Board::Line, Player::Breaker), None);

    let standard = Record { rules: line(13), winner: Player::Creator, proof_checked: false };
    assert!(VariantRecord::parse(&standard.to_line()).is_err());
    assert!(Record::parse(&win("both").to_line()).is_err());
}
