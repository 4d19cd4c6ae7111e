//! The table of cases as a file.

use turnwise_core::Rules;
use turnwise_core::cases::{CaseRange, CaseTable, GameKind};

use super::case_rows::{CaseRow, CasesDocument, LeastDocument, LeastRow, as_csv, as_json};
use super::format::Format;
use super::latex::{self, FITTED};
use crate::catalogue::join;
use crate::in_words::cases::{Letters, grid_title};
use crate::in_words::{cases_files, cases_thresholds, variant};

/// This many columns of three-digit boards fit across A4 or Letter paper.
const COLUMNS_IN_A_GRID: usize = 20;

/// A table for people to read. Its first row is its head.
struct Section {
    title: String,
    rows: Vec<Vec<String>>,
}

/// The least winning n, then the grids, and then their key. `None` for a picture's format.
pub fn export_cases(table: &CaseTable, range: &CaseRange, format: Format) -> Option<String> {
    let rows = |spell| range.cases().map(move |rules| row(table, rules, spell));
    match format {
        Format::Csv => Some(as_csv(rows(in_plain_letters))),
        Format::Json => Some(as_json(&CasesDocument::new(range.variant, rows(str::to_owned).collect()))),
        _ => {
            let letters = Letters::for_a_file();
            let mut sections = vec![least(table, range)];
            sections.extend(grids(range, |rules| letters.of(table.known(rules).into()).to_owned()));
            lay_out(&sections, &variant::file_key(range).join("\n\n"), format)
        }
    }
}

/// The least winning n alone. `None` for a picture's format.
pub fn export_least(table: &CaseTable, range: &CaseRange, format: Format) -> Option<String> {
    let section = least(table, range);
    let games = range.k.clone().flat_map(|k| range.kinds().map(move |kind| (k, kind)));
    let rows = games.map(|(k, kind)| LeastRow::new(k, kind, table.threshold(k, kind)));
    match format {
        Format::Csv => Some(as_csv(rows)),
        Format::Json => Some(as_json(&LeastDocument { least: rows.collect() })),
        // Even a fragment shows a variant's title, or its table would be taken for the standard game's.
        _ if !range.variant.is_standard() => lay_out(&[section], &variant::least_notes(range), format),
        // The title is only a comment, since an author gives the table a caption of their own.
        Format::LatexFragment => {
            let Section { title, rows } = section;
            Some(format!("% {title}\n{}\\noindent{}%\n", latex::NEEDS_GRAPHICX, tabular(&rows)))
        }
        _ => lay_out(&[section], "", format),
    }
}

fn row(table: &CaseTable, rules: Rules, spell: fn(&str) -> String) -> CaseRow {
    match table.known(rules) {
        Some(known) => {
            CaseRow::new(rules, Some(known.result), Some(spell(&cases_files::how(known.evidence))))
        }
        None => CaseRow::new(rules, None, Some("open".into())),
    }
}

/// Replaces the non-ASCII letters, since a spreadsheet may guess a CSV file's encoding wrongly.
fn in_plain_letters(text: &str) -> String {
    text.replace('ő', "o").replace('–', "-").replace('’', "'")
}

/// The sections, and then their key. `None` for a format that is not for people to read.
fn lay_out(sections: &[Section], key: &str, format: Format) -> Option<String> {
    let (write, [opening, closing]): (fn(&Section) -> String, _) = match format {
        Format::Text => (as_text, Default::default()),
        Format::Markdown => (as_markdown, Default::default()),
        Format::Latex => (as_latex, latex::document("portrait")),
        Format::LatexFragment => (as_latex, latex::fragment()),
        _ => return None,
    };
    let body = join(sections.iter().map(write), "\n") + "\n" + key;
    Some(format!("{opening}{}\n{closing}", body.trim_end()))
}

fn least(table: &CaseTable, range: &CaseRange) -> Section {
    Section { title: variant::file_title(range.variant), rows: cases_thresholds::rows(table, range) }
}

fn grids(range: &CaseRange, letter: impl Fn(Rules) -> String) -> Vec<Section> {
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

fn as_latex(Section { title, rows }: &Section) -> String {
    format!("\\parbox{{\\linewidth}}{{\\centering\n{title}\\\\[4pt]\n{}}}\n\\bigskip\n", tabular(rows))
}

/// The columns are set close, so that a grid fits the page in full-size type.
fn tabular(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| join(row.iter().map(|cell| latex::escape(cell)), " & ") + " \\\\\n";
    let columns = "c".repeat(rows[0].len() - 1);
    let head = line(&rows[0]);
    let body: String = rows[1..].iter().map(line).collect();
    format!(
        "{FITTED}{{\\setlength{{\\tabcolsep}}{{3.5pt}}%\n\
         \\begin{{tabular}}{{r|{columns}}}\n\
         {head}\\hline\n\
         {body}\\end{{tabular}}}}"
    )
}
