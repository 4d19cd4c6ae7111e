use turnwise_app::link::Keyword;
use turnwise_app::words::join;
use turnwise_core::cases::{
    CaseRange, How, Record, STORED_CASES, Table, carries_over, slide_claims, strategy_two_moves,
};
use turnwise_core::{Game, Player, Rules, solve};

use crate::solver::sizes;
use crate::support::{game, known};

fn solved(rules: Rules) -> Player {
    solve(&Game::new(rules), || true).unwrap()
}

#[test]
fn the_stored_table_reads_whole_and_agrees_with_the_known_answers() {
    let mut table = Table::default();
    for line in STORED_CASES.lines() {
        table.add(Record::parse(line).unwrap().unwrap()).unwrap();
    }
    for row in known("thresholds.tsv") {
        for winner in [Player::Creator, Player::Breaker] {
            for n in sizes(&row[&format!("{}_wins_n", winner.word())]) {
                let rules =
                    game(&format!("n={n}&k={}&board={}&first={}", row["k"], row["board"], row["first"]))
                        .rules();
                assert_eq!(table.known(rules).map(|known| known.winner), Some(winner), "{rules}");
            }
        }
    }
}

#[test]
fn its_quick_cells_solve_the_same_afresh() {
    let (table, range) = (Table::stored(), CaseRange { n: 2..=22, k: 2..=7, ..CaseRange::default() });
    for (place, rules) in range.cases().enumerate() {
        assert_eq!(
            (table.known(rules).unwrap().winner, range.places()(rules)),
            (solved(rules), place),
            "{rules}"
        );
    }
}

#[test]
fn every_implication_and_bound_is_true() {
    let cases: Vec<_> = CaseRange { n: 2..=20, k: 2..=5, ..CaseRange::default() }
        .cases()
        .map(|rules| (rules, solved(rules)))
        .collect();
    for &(from, winner) in &cases {
        assert!(Table::default().known(from).is_none_or(|bound| bound.winner == winner), "{from}");
        for &(to, other) in &cases {
            assert!(
                !carries_over(from, to) || winner == Player::Breaker || other == Player::Creator,
                "{from} to {to}"
            );
        }
    }
    assert_eq!(Table::default().known(game("n=65&k=4").rules()).unwrap().how, How::Beck);
    assert_eq!(Table::default().known(game("n=64&k=4").rules()), None);
}

#[test]
fn strategy_two_needs_15() {
    let openings = |link| join(strategy_two_moves(&(&game(link)).into()), ",");
    assert_eq!(["n=13&k=4", "n=14&k=4", "n=15&k=4"].map(openings), ["", "", "7,8,9"]);
}

#[test]
fn the_verdicts_on_the_slides() {
    let text = slide_claims(&Table::stored());
    let verdicts: Vec<&str> =
        text.lines().take(6).map(|line| &line.split("**").nth(1).unwrap()[..5]).collect();
    assert_eq!(verdicts, ["Holds", "Holds", "Fails", "Fails", "Holds", "Holds"]);
    assert!(
        text.contains("5, 13, 28, and the ratios are 2.60 and 2.15") && text.contains("but loses on [9]"),
        "{text}"
    );
}
