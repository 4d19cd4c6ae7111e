//! The variants: known answers, plain minimax, the computer's play, and the stored table.

use std::collections::HashMap;

use proptest::prelude::*;
use turnwise_core::cases::{
    CaseRange, CaseTable, Conflict, Evidence, GameKind, Known, STORED_VARIANTS, SolvedCase, published_bounds,
};
use turnwise_core::engine::{Engine, ProvingEngine, engine_for};
use turnwise_core::random::Random;
use turnwise_core::sequence::{BOARDS, GameResult, NumberSet, PLAYERS, Position, Variant};
use turnwise_core::solver::{Allowance, Level, ProofRoom, Solver, Turn};
use turnwise_core::task::Task;
use turnwise_core::variants::VariantSolver;
use turnwise_core::{Board, Game, Number, Player, Rules};

use crate::support::{game, known, numbers, seeded};

const MEMORY: usize = 64 << 20;

fn variant(name: &str) -> Variant {
    Variant::named(name).unwrap()
}

fn empty_board(name: &str, rules: Rules) -> Game {
    Game::new(rules.with_variant(variant(name)))
}

fn result(game: &Game) -> GameResult {
    let engine = engine_for(game.rules(), &Default::default(), MEMORY);
    Task::new(engine.result(&game.position(), &mut Allowance::steps(u64::MAX))).finish().unwrap()
}

fn result_of_each_move(game: &Game, memory: usize) -> Vec<(Number, GameResult)> {
    let mut results = Vec::new();
    let mut note = |number, result| results.push((number, result));
    let solver = VariantSolver::new(game.rules(), memory);
    if !game.is_over() {
        Task::new(solver.result_of_each_move(&game.position(), &mut Allowance::steps(u64::MAX), &mut note))
            .finish();
    }
    results
}

fn turn(game: &Game, steps: u64) -> Turn {
    Task::new(VariantSolver::new(game.rules(), MEMORY).best_turn(game, &mut Allowance::steps(steps))).finish()
}

pub fn after(game: &Game, numbers: &[Number]) -> Game {
    let mut game = game.clone();
    numbers.iter().for_each(|&number| game.play(number).unwrap());
    game
}

pub fn minimax(game: &Game, seen: &mut HashMap<[NumberSet; 2], GameResult>) -> GameResult {
    let Some(mover) = game.to_move() else { return game.result().unwrap() };
    let key = PLAYERS.map(|side| game.position().owned_by(side));
    if let Some(&result) = seen.get(&key) {
        return result;
    }
    let mut best = GameResult::Wins(mover.opponent());
    for number in game.position().free().iter() {
        let result = minimax(&after(game, &[number]), seen);
        if result != GameResult::Wins(mover.opponent()) {
            best = result;
        }
        if best == GameResult::Wins(mover) {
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
        let start = empty_board(&row["rules"], game(&board).rules());
        let game = after(&start, &numbers(&row["moves"]));
        assert_eq!(result(&game).name(), row["winner"], "{row:?}");
        let wins = |&(_, result): &(Number, GameResult)| result.winner() == game.to_move();
        let mut winning: Vec<_> =
            result_of_each_move(&game, MEMORY).into_iter().filter(wins).map(|(number, _)| number).collect();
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
        let mut game = empty_board(name, Rules::new(n, k, BOARDS[board], PLAYERS[first]).unwrap());
        let mut random = Random::new(seed, 0);
        while game.position().free().len() > 9 {
            let mut free: Vec<Number> = game.position().free().iter().collect();
            random.shuffle(&mut free);
            let next = free.iter().map(|&number| after(&game, &[number])).find(|next| next.result().is_none());
            let Some(next) = next else { return Ok(()) };
            game = next;
        }
        let seen = &mut HashMap::new();
        let truth = minimax(&game, seen);
        prop_assert_eq!(result(&game), truth);
        // With no memory, the table is emptied at every step.
        let results = result_of_each_move(&game, if seed.is_multiple_of(2) { MEMORY } else { 0 });
        prop_assert_eq!(results.len(), game.position().free().len());
        for (number, result) in results {
            prop_assert_eq!(result, minimax(&after(&game, &[number]), seen));
        }
        let turn = turn(&game, VariantSolver::STEPS_FOR_A_TURN);
        prop_assert!(turn.proved);
        prop_assert_eq!(minimax(&after(&game, &turn.numbers), seen), truth);
    }
}

/// These take many slices, so the search pauses inside Breaker's turns, and its table is too small to hold them.
#[test]
fn threads_and_a_full_table_change_no_result() {
    let table = CaseTable::stored();
    for rules in
        [line("breaker-4", 34, 3), line("breaker-4", 35, 3), line("breaker-2", 29, 4), line("both", 26, 5)]
    {
        let solver = VariantSolver::new(rules, 4 << 20).with_threads(2);
        let found =
            Task::new(solver.solve(&Position::opening(rules), &mut { Allowance::UNLIMITED })).finish();
        assert_eq!(found, table.known(rules).map(|known| known.result), "{rules}");
    }
}

/// The computer must prove each of the winner's turns. The other side picks among its three most promising numbers.
fn play_on(mut game: Game, winner: Player, random: &mut Random, is_done: impl Fn(&Game) -> bool) -> Game {
    while !is_done(&game) {
        let numbers = if game.to_move() == Some(winner) {
            let turn = turn(&game, VariantSolver::STEPS_FOR_A_TURN);
            assert!(turn.proved, "{game:?}");
            turn.numbers
        } else {
            let moves = VariantSolver::new(game.rules(), 0).ranked_moves(&game.position());
            vec![random.pick(&moves[..moves.len().min(3)]).unwrap()]
        };
        game = after(&game, &numbers);
    }
    game
}

fn assert_computer_wins(game: Game, winner: Player, random: &mut Random) {
    let game = play_on(game, winner, random, |game| game.is_over());
    assert_eq!(game.result(), Some(GameResult::Wins(winner)), "{game:?}");
}

#[test]
fn the_computer_proves_every_turn_from_a_won_start() {
    let table = CaseTable::stored();
    let mut random = Random::new(2003, 0);
    for (name, k, largest) in [("both", 4, 20), ("breaker-2", 3, 40), ("breaker-3", 3, 40)] {
        for rules in
            (CaseRange { variant: variant(name), n: 2..=largest, k: 2..=k, board: None, first: None }).cases()
        {
            if let GameResult::Wins(winner) = table.known(rules).unwrap().result {
                assert_computer_wins(Game::new(rules), winner, &mut random);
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
        let start = empty_board(name, Rules::new(n, k, Board::Line, first).unwrap());
        let game = play_on(start, winner, &mut random, |game| game.to_move() != Some(winner));
        for reply in game.position().free().iter() {
            assert_computer_wins(after(&game, &[reply]), winner, &mut random);
        }
    }
}

#[test]
fn a_turn_that_is_not_proved_is_whole_and_says_so() {
    let game = empty_board("breaker-9", Rules::new(256, 5, Board::Wrap, Player::Breaker).unwrap());
    let turn = turn(&game, 1_000_000);
    assert!(!turn.proved);
    assert_eq!(after(&game, &turn.numbers).to_move(), Some(Player::Creator));
}

#[test]
fn a_sample_of_the_stored_results_is_solved_again() {
    let mut table = CaseTable::default();
    let mut solved_again = 0;
    for (line, place) in STORED_VARIANTS.lines().zip(0..) {
        let solved = SolvedCase::parse(line, |variant| !variant.is_standard()).unwrap().unwrap();
        let before = table.known(solved.rules).map(|known| known.evidence);
        assert_eq!(before, solved.proof_checked.then_some(Evidence::Solved), "{line} is not needed");
        assert_eq!(table.add(solved), Ok(true));
        assert_eq!(solved.to_line().trim(), line);
        if place % 3 == 0 {
            let (solver, opening) =
                (VariantSolver::new(solved.rules, MEMORY), Position::opening(solved.rules));
            if let Some(result) =
                Task::new(solver.result(&opening, &mut Allowance::steps(2_000_000))).finish()
            {
                assert_eq!(result, solved.result, "{line}");
                solved_again += 1;
            }
        }
    }
    assert!(solved_again > 50, "{solved_again}");
}

/// The table is given one result, and each case that it then settles, under any rules, is searched.
#[test]
fn what_follows_from_a_result_is_true() {
    let ranges = ["standard", "both", "breaker-2", "breaker-3"].map(|name| CaseRange {
        variant: variant(name),
        n: 2..=18,
        k: 2..=5,
        board: None,
        first: None,
    });
    let cases = ranges.iter().flat_map(CaseRange::cases).filter(|rules| rules.k() == 3 || rules.n() <= 12);
    let records: Vec<SolvedCase> =
        cases.map(|rules| SolvedCase::new(rules, result(&Game::new(rules)))).collect();
    let mut from_the_standard_game = 0;
    for &given in &records {
        let mut table = CaseTable::default();
        table.add(given).unwrap();
        for truth in &records {
            let Some(Known { result, evidence }) = table.known(truth.rules) else { continue };
            assert_eq!(result, truth.result, "{given:?}, {truth:?}");
            from_the_standard_game += usize::from(evidence == Evidence::StandardGame);
        }
    }
    assert!(from_the_standard_game > 0);
}

#[test]
fn the_least_boards_lie_within_the_published_bounds() {
    let table = CaseTable::stored();
    for (q, least, bounds) in [(2, 13, 2..=51), (3, 23, 4..=111), (4, 35, 6..=195)] {
        let kind = GameKind { variant: Variant::BreakerTakes(q), board: Board::Line, first: Player::Creator };
        assert_eq!(table.threshold(3, kind).exact(), Some(least));
        assert_eq!(published_bounds(q), bounds);
    }
}

#[test]
fn a_longer_sequence_never_needs_fewer_numbers_against_a_breaker() {
    let table = CaseTable::stored();
    for variant in (2..=9).map(Variant::BreakerTakes) {
        for kind in (CaseRange { variant, ..CaseRange::default() }).kinds() {
            let leasts: Vec<usize> = (2..=8).map(|k| table.threshold(k, kind).at_least).collect();
            assert!(leasts.is_sorted(), "{kind:?}: {leasts:?}");
        }
    }
}

fn line(name: &str, n: usize, k: usize) -> Rules {
    Rules::new(n, k, Board::Line, Player::Creator).unwrap().with_variant(variant(name))
}

#[test]
fn creators_win_holds_only_under_its_own_rules() {
    let win = |name| SolvedCase::new(line(name, 13, 3), GameResult::Wins(Player::Creator));
    let mut table = CaseTable::default();
    for name in ["standard", "both", "breaker-2"] {
        assert_eq!(table.add(win(name)), Ok(true));
    }
    let implied = Known {
        result: GameResult::Wins(Player::Creator),
        evidence: Evidence::Implied(line("breaker-2", 13, 3)),
    };
    assert_eq!(table.known(line("breaker-2", 14, 3)), Some(implied));
    assert_eq!(table.known(line("breaker-2", 13, 3).with_board(Board::Wrap)), Some(implied));
    assert_eq!(table.known(line("breaker-2", 13, 3).with_first(Player::Breaker)), None);
    for open in [line("breaker-2", 12, 3), line("breaker-3", 13, 3), line("both", 14, 3)] {
        assert_eq!(table.known(open), None, "{open}");
    }
    let solved = SolvedCase::new(line("breaker-2", 20, 3), GameResult::Wins(Player::Breaker));
    assert_eq!(table.add(solved), Err(Conflict { solved, known: implied }));
}

#[test]
fn breakers_win_in_the_standard_game_makes_a_tie_where_both_build() {
    let table = CaseTable::stored();
    for first in PLAYERS {
        let known = table.known(line("both", 43, 6).with_first(first));
        assert_eq!(known, Some(Known { result: GameResult::Tie, evidence: Evidence::StandardGame }));
    }
    assert_eq!(table.known(line("both", 44, 6)), None);
    assert_eq!(table.winner(line("breaker-2", 43, 6)), Some(Player::Breaker));
}

#[test]
fn the_standard_solver_says_nothing_of_a_variant() {
    let solver = Solver::default();
    for name in ["both", "breaker-2"] {
        let game = Game::new(line(name, 9, 3));
        let allowance = &mut Allowance::steps(u64::MAX);
        assert_eq!(Task::new(solver.result(&game.position(), allowance)).finish(), None);
        assert_eq!(Task::new(solver.explain(&game.position(), numbers("5")[0], allowance)).finish(), None);
        assert!(Task::new(solver.prove(&game, ProofRoom::ANY, allowance)).finish().is_err());
        assert_eq!(Task::new(solver.choose_turn(&game, Level::Perfect, 0)).finish().numbers, []);
    }
}
