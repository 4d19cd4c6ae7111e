//! The table of cases, in words and in files.

use turnwise_app::export::{Format, export_cases};
use turnwise_app::in_words::cases::{CaseState, case_name, case_names};
use turnwise_app::in_words::{cases_claims, cases_thresholds};
use turnwise_core::cases::{CaseRange, CaseTable, SlideClaims};
use turnwise_core::{Board, Player};

fn lines(n: std::ops::RangeInclusive<usize>, k: std::ops::RangeInclusive<usize>) -> CaseRange {
    CaseRange { n, k, board: Some(Board::Line), first: Some(Player::Creator), ..CaseRange::default() }
}

#[test]
fn a_row_named_at_once_has_the_names_of_its_cells() {
    let table = CaseTable::stored();
    let range = CaseRange { n: 2..=110, ..CaseRange::default() };
    for kind in range.kinds() {
        for k in range.k.clone() {
            let cases = range.row(kind, k).flatten();
            let row: Vec<_> = cases.map(|rules| (rules, CaseState::from(table.known(rules)))).collect();
            let one_by_one: Vec<_> = row.iter().map(|&(rules, state)| case_name(rules, state)).collect();
            assert_eq!(case_names(&row), one_by_one);
        }
    }
}

#[test]
fn thresholds_show_their_ratios_or_how_far_they_are_open() {
    let rows = cases_thresholds::rows(&CaseTable::stored(), &lines(3..=40, 4..=7));
    let column: Vec<&str> = rows.iter().map(|row| row[1].as_str()).collect();
    assert_eq!(column, ["Line, Creator first", "13", "28 (×2.15)", "open: 44 to 59", "open: 44 to 2,745"]);
}

#[test]
fn the_plot_fits_the_known_answers_and_cuts_becks_bound_where_it_leaves() {
    let plot = cases_thresholds::thresholds(&CaseTable::stored(), &lines(3..=40, 3..=7)).plot.unwrap();
    assert_eq!(plot.up.last().unwrap().1, "100");
    // 1000·log(n)/log(100) for 5, 13 and 28. Beck's bound goes 14, 65, 251, so it passes 100 at about k=4.32.
    assert_eq!(plot.series[0].points, [[0, 349], [250, 557], [500, 724]]);
    assert_eq!(plot.series[1].points, [[0, 573], [250, 906], [329, 1000]]);
}

#[test]
fn a_claim_is_worded_from_its_values() {
    let mut claims = SlideClaims::check(&CaseTable::stored());
    let text = cases_claims::report(&claims).text;
    assert!(text.contains("**Fails.** It goes 5, 13, 28, and the ratios are 2.60 and 2.15."), "{text}");

    claims.moving_first.least_n = vec![5, 15, 45];
    let text = cases_claims::report(&claims).text;
    assert!(text.contains("**Holds.** It goes 5, 15, 45, and the ratios are 3.00 and 3.00."), "{text}");
    assert!(text.contains("**Fails.** So far: 10 against 5 for k=3, 17 against 15 for k=4 and"), "{text}");
}

#[test]
fn csv_is_plain_and_quotes_a_field_with_commas() {
    let csv = |range| export_cases(&CaseTable::stored(), &range, Format::Csv).unwrap();
    assert_eq!(
        csv(lines(13..=14, 4..=4)),
        "n,k,board,first,winner,how\r\n\
         13,4,line,creator,creator,proof checked\r\n\
         14,4,line,creator,creator,\"implied by n=13, k=4, on a line, Creator first\"\r\n"
    );
    assert!(csv(lines(4..=4, 4..=4)).ends_with("breaker,by the Erdos-Selfridge bound\r\n"));
    assert!(csv(lines(50..=50, 6..=6)).ends_with("50,6,line,creator,unknown,open\r\n"));
}
