//! A variant's table of cases as a file.

use serde::Serialize;
use turnwise_core::cases::{CaseRange, GameKind, How};
use turnwise_core::variants::{Variant, VariantRecord, VariantTable, Verdict};
use turnwise_core::{Board, Player, Rules};

use super::Format;
use super::case_rows::{LeastRow, as_csv};
use super::cases::{Section, grids, lay_out, least_alone};
use crate::say;
use crate::wording::cases::grid_title;
use crate::wording::variant_cases::notes;

/// The published bounds are for this k, on a line with Creator first.
const PUBLISHED_K: usize = 3;

#[derive(Serialize)]
struct Row {
    rules: &'static str,
    n: usize,
    k: usize,
    board: Board,
    first: Player,
    winner: &'static str,
    how: String,
}

#[derive(Serialize)]
struct Document {
    version: u32,
    rules: &'static str,
    cases: Vec<Row>,
}

/// `None` for a format that is only for pictures.
pub fn export_variant_cases(
    table: &VariantTable,
    variant: Variant,
    range: &CaseRange,
    format: Format,
) -> Option<String> {
    let rows = range.cases().map(|rules| row(variant, rules, table.known(variant, rules)));
    match format {
        Format::Csv => Some(as_csv(rows)),
        Format::Json => {
            let document =
                Document { version: VariantRecord::VERSION, rules: variant.name(), cases: rows.collect() };
            Some(serde_json::to_string(&document).expect("it has only numbers and words") + "\n")
        }
        _ => {
            let mut sections = vec![least_wins(table, variant, range)];
            sections.extend(grids(range, |rules| letter(table.known(variant, rules))));
            lay_out(&sections, &format!("{}\n\n{}", key(variant, range), notes(range)), format)
        }
    }
}

/// The least winning n alone. `None` for a format that is only for pictures.
pub fn export_variant_least(
    table: &VariantTable,
    variant: Variant,
    range: &CaseRange,
    format: Format,
) -> Option<String> {
    let row = |k, kind| LeastRow::new(variant.name(), k, kind, table.least_win(variant, kind, k));
    let section = least_wins(table, variant, range);
    match format {
        Format::Csv | Format::Json => least_alone(section, range, row, format),
        // Even a fragment shows its title, or it would pass for the standard game's.
        _ => lay_out(&[section], &notes(range), format),
    }
}

fn row(variant: Variant, rules: Rules, known: Option<(Verdict, How)>) -> Row {
    Row {
        rules: variant.name(),
        n: rules.n(),
        k: rules.k(),
        board: rules.board(),
        first: rules.first(),
        winner: known.map_or("unknown", |(verdict, _)| verdict.name()),
        how: match known {
            None => "open".into(),
            Some((_, How::Implied(other))) => format!("implied by {other}"),
            Some((_, How::ErdosSelfridge)) => "by the count of sequences".into(),
            Some(_) => "solved".into(),
        },
    }
}

fn least_wins(table: &VariantTable, variant: Variant, range: &CaseRange) -> Section {
    let cell = |kind: GameKind, k| {
        let least = table.least_win(variant, kind, k);
        match (least.exact(), least.at_most) {
            (Some(n), _) => n.to_string(),
            (_, Some(most)) => say!(least_between, least = least.at_least, most),
            _ => say!(least_or_more, least = least.at_least),
        }
    };
    let mut rows = vec![["k".to_owned()].into_iter().chain(range.kinds().map(grid_title)).collect()];
    for k in range.k.clone() {
        rows.push([k.to_string()].into_iter().chain(range.kinds().map(|kind| cell(kind, k))).collect());
    }
    let title = if variant == Variant::BOTH {
        say!(variant_file_title_both)
    } else {
        say!(variant_file_title_breaker, q = variant.breaker_takes())
    };
    Section { title, rows }
}

fn letter(known: Option<(Verdict, How)>) -> String {
    let Some((verdict, how)) = known else { return "?".into() };
    match (verdict, how.is_by_search()) {
        (Verdict::Tie, _) => say!(variant_file_tie),
        (Verdict::Wins(Player::Creator), true) => say!(case_creator),
        (Verdict::Wins(Player::Creator), false) => say!(case_creator_inferred),
        (Verdict::Wins(Player::Breaker), true) => say!(case_breaker),
        (Verdict::Wins(Player::Breaker), false) => say!(case_breaker_inferred),
    }
}

fn key(variant: Variant, range: &CaseRange) -> String {
    let Some(bounds) = variant.published_bounds() else { return say!(variant_file_key_both) };
    let mut key = say!(variant_file_key_breaker);
    if range.k.contains(&PUBLISHED_K) {
        key += "\n\n";
        key += &say!(variant_file_bounds, least = *bounds.start(), most = *bounds.end());
    }
    key
}
