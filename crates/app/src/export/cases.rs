//! The table of cases as a file.

use turnwise_core::Rules;
use turnwise_core::cases::{CaseRange, CaseTable, GameKind};

use super::case_rows::{CaseRow, as_csv, as_json};
use super::{Format, latex};
use crate::say;
use crate::wording::cases::{Letters, grid_title};
use crate::wording::{cases_files, cases_thresholds};
use crate::words::join;

/// So many columns of three-digit boards fit across A4 or Letter.
const COLUMNS_IN_A_GRID: usize = 20;

/// A table for people to read. Its first row is its head.
pub(super) struct Section {
    pub title: String,
    pub rows: Vec<Vec<String>>,
}

/// `None` for a format that is only for triangles.
pub fn export_cases(table: &CaseTable, range: &CaseRange, format: Format) -> Option<String> {
    match format {
        Format::Csv => Some(as_csv(range.cases().map(|rules| row(table, rules, in_plain_letters)))),
        Format::Json => Some(as_json(range.cases().map(|rules| row(table, rules, str::to_owned)))),
        _ => {
            let letters = Letters::say();
            let mut sections =
                vec![Section { title: say!(cases_file_title), rows: cases_thresholds::rows(table, range) }];
            sections.extend(grids(range, |rules| letters.of(table.known(rules).into()).to_owned()));
            lay_out(&sections, &say!(cases_file_key), format)
        }
    }
}

fn row(table: &CaseTable, rules: Rules, spell: fn(&str) -> String) -> CaseRow {
    match table.known(rules) {
        Some(known) => CaseRow::new(rules, Some(known.winner), Some(spell(&cases_files::how(known.how)))),
        None => CaseRow::new(rules, None, Some("open".into())),
    }
}

/// A spreadsheet may not guess a CSV file's encoding.
fn in_plain_letters(text: &str) -> String {
    text.replace('ő', "o").replace('–', "-").replace('’', "'")
}

/// The sections, and then their key. `None` for a format that is not for people to read.
pub(super) fn lay_out(sections: &[Section], key: &str, format: Format) -> Option<String> {
    let document =
        |write: fn(&Section) -> String| format!("{}\n{key}\n", join(sections.iter().map(write), "\n"));
    match format {
        Format::Text => Some(document(as_text)),
        Format::Markdown => Some(document(as_markdown)),
        Format::Latex => {
            let [opening, closing] = latex::document("portrait");
            Some(opening + &document(as_latex) + &closing)
        }
        _ => None,
    }
}

pub(super) fn grids(range: &CaseRange, letter: impl Fn(Rules) -> String) -> Vec<Section> {
    let bands = range.kinds().flat_map(|kind| range.bands(COLUMNS_IN_A_GRID).map(move |band| (band, kind)));
    bands.map(|(band, kind)| grid(&band, kind, &letter)).collect()
}

fn grid(band: &CaseRange, kind: GameKind, letter: impl Fn(Rules) -> String) -> Section {
    let cell = |case: Option<Rules>| case.map(&letter).unwrap_or_default();
    let mut head = vec!["n".to_owned()];
    head.extend(band.n.clone().map(|n| n.to_string()));
    let mut rows = vec![head];
    for k in band.k.clone() {
        let mut row = vec![format!("k={k}")];
        row.extend(band.row(kind, k).map(cell));
        rows.push(row);
    }
    Section { title: grid_title(kind), rows }
}

fn as_text(Section { title, rows }: &Section) -> String {
    let width_of = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width_of).collect();
    let mut text = format!("{title}\n");
    for row in rows {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}"));
        text += &join(cells, "  ");
        text.push('\n');
    }
    text
}

fn as_markdown(Section { title, rows }: &Section) -> String {
    let line = |row: &Vec<String>| format!("| {} |\n", row.join(" | "));
    let head = line(&rows[0]);
    let rule = "---|".repeat(rows[0].len());
    let body: String = rows[1..].iter().map(line).collect();
    format!("**{title}**\n\n{head}|{rule}\n{body}")
}

/// The columns are set close, so that a grid fits the page in full-size type.
fn as_latex(Section { title, rows }: &Section) -> String {
    let line = |row: &Vec<String>| row.join(" & ").replace('×', "$\\times$") + " \\\\\n";
    let columns = "c".repeat(rows[0].len() - 1);
    let head = line(&rows[0]);
    let body: String = rows[1..].iter().map(line).collect();
    format!(
        "\\parbox{{\\linewidth}}{{\\centering\\setlength{{\\tabcolsep}}{{3.5pt}}\n\
         {title}\\\\[4pt]\n\
         \\begin{{tabular}}{{r|{columns}}}\n\
         {head}\\hline\n\
         {body}\\end{{tabular}}}}\n\
         \\bigskip\n"
    )
}
