//! The table as a file.

use serde_json::json;

use crate::export::{Format, latex_document};
use crate::link::Keyword;
use crate::words::join;
use turnwise_core::cases::{CaseRange, How, Known, Table};
use turnwise_core::sequence::Player;

const TITLE: &str =
    "The arithmetic sequence game: the least n with which Creator wins, and its ratio to the one before";
const KEY: &str =
    "C: Creator wins. B: Breaker wins. ?: open. A small letter is by a bound, or implied by another case.";
const COLUMNS_IN_A_GRID: usize = 20;

type Rows = Vec<Vec<String>>;

/// `None` for a format that is only for triangles.
pub fn export_cases(table: &Table, range: &CaseRange, format: Format) -> Option<String> {
    let cases = || {
        range.cases().map(|rules| {
            let known = table.known(rules);
            (
                rules,
                known.map_or("unknown", |known| known.winner.word()),
                known.map_or("open".into(), |known| known.how.to_string()),
            )
        })
    };
    let sections = |write: fn(&str, &Rows) -> String| {
        let all = [(TITLE.to_owned(), table.threshold_rows(range))].into_iter().chain(grids(table, range));
        join(all.map(|(title, rows)| write(&title, &rows)), "\n") + "\n" + KEY + "\n"
    };
    Some(match format {
        Format::Csv => {
            // Plain letters, since a spreadsheet may not guess the encoding.
            let lines = cases().map(|(rules, winner, how)| {
                let how = how.replace("ős–", "os-").replace('’', "'");
                format!(
                    "{},{},{},{},{winner},\"{how}\"\r\n",
                    rules.n(),
                    rules.k(),
                    rules.board().word(),
                    rules.first().word()
                )
            });
            format!("n,k,board,first,winner,how\r\n{}", join(lines, ""))
        }
        Format::Json => {
            let object = cases().map(|(rules, winner, how)| {
                json!({"n": rules.n(), "k": rules.k(), "board": rules.board(), "first": rules.first(),
                    "winner": winner, "how": how})
            });
            format!("{}\n", json!({"cases": object.collect::<Vec<_>>()}))
        }
        Format::Text => sections(as_text),
        Format::Markdown => sections(as_markdown),
        Format::Latex => latex_document("portrait").join(&sections(as_latex)),
        Format::Svg | Format::Png => return None,
    })
}

fn grids(table: &Table, range: &CaseRange) -> Vec<(String, Rows)> {
    let letter = |known: Option<Known>| match known {
        None => "?",
        Some(Known { winner, how }) => [["c", "C"], ["b", "B"]][usize::from(winner == Player::Breaker)]
            [usize::from(matches!(how, How::Solved | How::ProofChecked))],
    };
    let grid = |kind, from: usize| {
        let part =
            CaseRange { n: from..=(from + COLUMNS_IN_A_GRID - 1).min(*range.n.end()), ..range.clone() };
        let head = ["n".to_owned()].into_iter().chain(part.n.clone().map(|n| n.to_string())).collect();
        let cells = |k| {
            part.row(kind, k).map(|rules| rules.map_or("", |rules| letter(table.known(rules))).to_owned())
        };
        let rows = range.k.clone().map(|k| [format!("k={k}")].into_iter().chain(cells(k)).collect());
        (CaseRange::name_of(kind), [head].into_iter().chain(rows).collect())
    };
    range
        .kinds()
        .flat_map(|kind| range.n.clone().step_by(COLUMNS_IN_A_GRID).map(move |from| grid(kind, from)))
        .collect()
}

fn as_text(title: &str, rows: &Rows) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        join(row.iter().enumerate().map(|(column, cell)| format!("{cell:>0$}", width(column))), "  ")
    };
    format!("{title}\n{}\n", join(rows.iter().map(line), "\n"))
}

fn as_markdown(title: &str, rows: &Rows) -> String {
    let lines: Vec<String> = rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    format!("**{title}**\n\n{}|{}\n{}", lines[0], "---|".repeat(rows[0].len()), lines[1..].concat())
}

/// The columns are set close, so that a grid of three-digit boards fits A4 and Letter in full-size type.
fn as_latex(title: &str, rows: &Rows) -> String {
    let lines: Vec<String> =
        rows.iter().map(|row| row.join(" & ").replace('×', "$\\times$") + " \\\\\n").collect();
    format!(
        "\\parbox{{\\linewidth}}{{\\centering\\setlength{{\\tabcolsep}}{{3.5pt}}\n\
         {title}\\\\[4pt]\n\\begin{{tabular}}{{r|{}}}\n{}\\hline\n{}\\end{{tabular}}}}\n\\bigskip\n",
        "c".repeat(rows[0].len() - 1),
        lines[0],
        lines[1..].concat()
    )
}
