//! The table of cases, as values.

use turnwise_core::cases::{
    CaseRange, CaseTable, Conflict, Evidence, GameKind, Known, STORED_CASES, SlideClaims, SolvedCase,
    SolvedCaseError, Threshold, carries_over, strategy_two_moves,
};
use turnwise_core::sequence::GameResult::Wins;
use turnwise_core::sequence::{Position, Variant};
use turnwise_core::{Board, Game, Number, Player, Rules, solve};

use crate::minimax::Minimax;
use crate::solver::sizes;
use crate::support::known;

const LINE: GameKind = GameKind { variant: Variant::Standard, board: Board::Line, first: Player::Creator };

fn line(n: usize, k: usize) -> Rules {
    LINE.case(n, k).unwrap()
}

fn solved(rules: Rules) -> Player {
    solve(&Game::new(rules), || true).unwrap()
}

fn values(numbers: &[Number]) -> Vec<usize> {
    numbers.iter().map(|number| number.get()).collect()
}

#[test]
fn the_stored_table_reads_whole_and_agrees_with_the_known_answers() {
    let mut table = CaseTable::default();
    for text in STORED_CASES.lines() {
        let solved = SolvedCase::parse(text, Variant::is_standard).unwrap().unwrap();
        assert_eq!(solved.to_line().trim_end(), text);
        table.add(solved).unwrap();
    }
    for row in known("thresholds.tsv") {
        let board = if row["board"] == "line" { Board::Line } else { Board::Wrap };
        let first = if row["first"] == "creator" { Player::Creator } else { Player::Breaker };
        for (winner, column) in [(Player::Creator, "creator_wins_n"), (Player::Breaker, "breaker_wins_n")] {
            for n in sizes(&row[column]) {
                let rules = Rules::new(n, row["k"].parse().unwrap(), board, first).unwrap();
                assert_eq!(table.winner(rules), Some(winner), "{rules}");
            }
        }
    }
}

#[test]
fn its_quick_cells_solve_the_same_afresh() {
    let table = CaseTable::stored();
    let range = CaseRange { n: 2..=22, k: 2..=7, ..CaseRange::default() };
    for rules in range.cases() {
        assert_eq!(table.winner(rules), Some(solved(rules)), "{rules}");
    }
}

#[test]
fn a_case_has_a_place_only_in_a_range_that_lists_it() {
    let all = CaseRange { n: 2..=12, k: 2..=9, ..CaseRange::default() };
    let part = CaseRange { n: 5..=7, k: 3..=8, first: Some(Player::Breaker), ..CaseRange::default() };
    for range in [&all, &part] {
        for rules in all.cases() {
            assert_eq!(range.place_of(rules), range.cases().position(|other| other == rules), "{rules}");
        }
    }
    let bands: Vec<_> = all.bands(5).map(|band| band.n).collect();
    assert_eq!(bands, [2..=6, 7..=11, 12..=12]);
}

#[test]
fn every_implication_and_bound_is_true() {
    let range = CaseRange { n: 2..=20, k: 2..=5, ..CaseRange::default() };
    let cases: Vec<_> = range.cases().map(|rules| (rules, solved(rules))).collect();
    let bounds = CaseTable::default();
    for &(from, winner) in &cases {
        assert!(bounds.winner(from).is_none_or(|by_bound| by_bound == winner), "{from}");
        for &(to, winner_there) in &cases {
            if winner == Player::Creator && carries_over(from, to) {
                assert_eq!(winner_there, Player::Creator, "{from} to {to}");
            }
        }
    }
    assert_eq!(bounds.known(line(8, 4)).unwrap().evidence, Evidence::ErdosSelfridge);
    assert_eq!(bounds.known(line(9, 4)), None);
    assert_eq!(bounds.known(line(64, 4)), None);
    assert_eq!(bounds.known(line(65, 4)).unwrap().evidence, Evidence::Beck);
}

#[test]
fn breakers_win_moving_second_carries_to_a_line_one_longer_moving_first() {
    let by_minimax = |rules| Minimax::new(rules).winner(Position::opening(rules));
    let breaker_first = |n, k| Rules::new(n, k, Board::Line, Player::Breaker).unwrap();
    let mut carried = 0;
    for k in 2..=4 {
        for n in k..=9 {
            assert!(carries_over(breaker_first(n + 1, k), line(n, k)));
            assert!(!carries_over(breaker_first(n + 2, k), line(n, k)));
            if by_minimax(line(n, k)) == Player::Breaker {
                assert_eq!(by_minimax(breaker_first(n + 1, k)), Player::Breaker, "n={n}, k={k}");
                carried += 1;
            }
        }
    }
    assert_eq!(carried, 1 + 2 + 6);
    let table = CaseTable::stored();
    let implied = Known { result: Wins(Player::Breaker), evidence: Evidence::Implied(line(43, 6)) };
    assert_eq!(table.known(breaker_first(44, 6)), Some(implied));
    assert_eq!(table.known(breaker_first(45, 6)), None);
}

#[test]
fn a_record_is_news_once_and_is_refused_against_what_is_implied() {
    let mut table = CaseTable::default();
    let thirteen = SolvedCase { rules: line(13, 4), result: Wins(Player::Creator), proof_checked: false };
    assert_eq!(table.add(thirteen), Ok(true));
    assert_eq!(table.add(thirteen), Ok(false));
    assert_eq!(table.add(SolvedCase { proof_checked: true, ..thirteen }), Ok(true));
    assert_eq!(table.add(thirteen), Ok(false));

    let solved = SolvedCase { rules: line(14, 4), result: Wins(Player::Breaker), proof_checked: false };
    let known = Known { result: Wins(Player::Creator), evidence: Evidence::Implied(line(13, 4)) };
    assert_eq!(table.add(solved), Err(Conflict { solved, known }));
    assert_eq!(table.known(line(14, 4)), Some(known));
}

#[test]
fn a_line_is_refused_with_its_reason() {
    let parse = |more: &str| {
        SolvedCase::parse(
            &format!(r#"{{"k":4,"board":"line","first":"creator",{more}}}"#),
            Variant::is_standard,
        )
    };
    assert!(matches!(parse(r#""n":13,"winner":"unknown""#), Ok(None)));
    assert!(matches!(parse(r#""n":13"#), Err(SolvedCaseError::NotAResult(_))));
    assert!(matches!(parse(r#""n":3,"winner":"breaker""#), Err(SolvedCaseError::NoSuchGame(_))));
    assert!(matches!(parse(r#""n":13,"winner":"creator","moves":[7]"#), Err(SolvedCaseError::HasMoves)));
    assert!(matches!(parse(r#""version":2"#), Err(SolvedCaseError::OtherVersion(2))));
    assert!(matches!(
        parse(r#""version":2,"rules":"both""#),
        Err(SolvedCaseError::OtherRules(name)) if name == "both"
    ));
}

#[test]
fn a_threshold_is_exact_or_says_how_far_it_is_open() {
    let table = CaseTable::stored();
    assert_eq!(table.threshold(4, LINE).exact(), Some(13));
    assert_eq!(table.threshold(6, LINE), Threshold { at_least: 44, at_most: Some(59) });
    assert_eq!(table.threshold(6, LINE).exact(), None);
    assert_eq!(table.threshold(7, LINE).at_most, Some(2745));
    assert_eq!(table.threshold(7, GameKind { first: Player::Breaker, ..LINE }).at_most, None);
}

#[test]
fn strategy_two_needs_15() {
    let openings = |n| values(&strategy_two_moves(&Position::opening(line(n, 4))));
    assert!(openings(13).is_empty());
    assert!(openings(14).is_empty());
    assert_eq!(openings(15), [7, 8, 9]);
}

#[test]
fn the_verdicts_on_the_slides() {
    let claims = SlideClaims::check(&CaseTable::stored());
    assert_eq!(claims.moving_first.least_n, [5, 13, 28]);
    assert_eq!(claims.moving_second.least_n, [10, 17, 32]);
    assert!(claims.three_needs_five());
    assert!(claims.strategy_two_needs_fifteen());
    assert!(claims.second_needs_more());
    assert!(claims.moving_first.at_least_doubles());
    assert!(!claims.moving_second.at_least_doubles());
    assert!(!claims.moving_first.triples());
    assert!(!claims.moving_second.triples());

    let reversals: Vec<_> = claims.reversals.iter().map(|reversal| reversal.lost).collect();
    let circle = |n, k, first| Rules::new(n, k, Board::Wrap, first).unwrap();
    assert_eq!(
        reversals,
        [circle(9, 4, Player::Breaker), circle(20, 6, Player::Creator), circle(24, 6, Player::Breaker)]
    );
}
