//! The manual says what is true: its commands run, its links open, and its results are those of the stored table.
//! docs/contributing.md tells a writer what these tests look for.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use turnwise_app::link::Link;
use turnwise_core::cases::{CaseTable, Evidence, GameKind, STORED_CASES, STORED_VARIANTS, SolvedCase};
use turnwise_core::sequence::Variant;
use turnwise_core::{Board, Player};
use walkdir::WalkDir;

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The Markdown of each cell of a table's row, by its column's heading.
type Row = HashMap<String, String>;

/// The parts of a page that can be checked.
#[derive(Default)]
struct Page {
    /// From the top of the repository.
    path: PathBuf,
    code_blocks: Vec<String>,
    code_spans: Vec<String>,
    /// Where its links and pictures point.
    targets: Vec<String>,
    anchors: HashSet<String>,
    rows: Vec<Row>,
}

impl Page {
    fn read(file: &Path) -> Self {
        let markdown = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
        let mut page = Self { path: file.strip_prefix(repository()).unwrap().into(), ..Self::default() };
        let mut text = String::new();
        let (mut headings, mut cells) = (Vec::new(), Vec::new());
        for (event, source) in Parser::new_ext(&markdown, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::CodeBlock(_) | Tag::Heading { .. }) => text.clear(),
                Event::Text(words) => text.push_str(&words),
                Event::Code(code) => {
                    text.push_str(&code);
                    page.code_spans.push(code.to_string());
                }
                Event::End(TagEnd::CodeBlock) => page.code_blocks.push(text.replace("\\\n", " ")),
                Event::End(TagEnd::Heading(_)) => page.anchors.extend([anchor_of(&text)]),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.targets.push(dest_url.to_string());
                }
                Event::Start(Tag::TableCell) => cells.push(markdown[source].trim().to_owned()),
                Event::End(TagEnd::TableHead) => headings = std::mem::take(&mut cells),
                Event::End(TagEnd::TableRow) => {
                    page.rows.push(headings.iter().cloned().zip(cells.drain(..)).collect());
                }
                _ => {}
            }
        }
        page
    }

    fn fault(&self, what: String) -> String {
        format!("{}: {what}", self.path.display())
    }
}

/// The anchor that GitHub gives to a heading.
fn anchor_of(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
}

fn manual() -> Vec<Page> {
    let docs = WalkDir::new(repository().join("docs")).into_iter().map(|entry| entry.unwrap().into_path());
    let files = docs.chain(["README.md", "CONTRIBUTING.md"].map(|name| repository().join(name)));
    files.filter(|file| file.extension() == Some("md".as_ref())).map(|file| Page::read(&file)).collect()
}

/// Takes the outcome of each check, and reports every fault at once. Finding nothing to check is a fault too.
fn assert_all_hold(outcomes: Vec<Result<(), String>>) {
    assert!(!outcomes.is_empty(), "nothing was checked");
    let faults: Vec<String> = outcomes.into_iter().filter_map(Result::err).collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[cfg(unix)]
mod commands {
    use std::process::Command;

    use super::*;

    /// A folder with the files that the manual's examples name.
    fn folder_of_samples() -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("hand-ins")).unwrap();
        for (sample, name) in [
            ("moodle/submissions.zip", "submissions.zip"),
            ("moodle/worksheet.csv", "worksheet.csv"),
            ("moodle/zoe.txt", "hand-ins/zoe.txt"),
            ("arrivals/inbox.mbox", "inbox.mbox"),
        ] {
            fs::copy(repository().join("tests/data").join(sample), folder.path().join(name)).unwrap();
        }
        folder
    }

    fn run(line: &str, folder: &Path) -> Result<(), String> {
        let script = format!("set -o pipefail; turnwise() {{ \"$TURNWISE\" \"$@\"; }}; {line}");
        let mut bash = Command::new("bash");
        bash.args(["-c", &script]).env("TURNWISE", env!("CARGO_BIN_EXE_turnwise")).current_dir(folder);
        let output = bash.output().unwrap();
        if output.status.success() {
            Ok(())
        } else {
            Err(format!("`{line}` fails: {}", String::from_utf8_lossy(&output.stderr)))
        }
    }

    /// The `turnwise` command in a line, changed so that it only parses: the flags before `--help` are still read.
    /// The command ends where the words of the shell or of GNU parallel begin.
    fn only_parsing(line: &str) -> Option<String> {
        let (_, rest) = line.split_once("turnwise ")?;
        let words = rest.split_whitespace().take_while(|word| !word.starts_with(['>', '|', '#', ':', '"']));
        Some(format!("turnwise {} --help", words.collect::<Vec<_>>().join(" ")))
    }

    fn commands_in(block: &str) -> Vec<String> {
        let lines = block.lines().map(str::trim);
        if block.starts_with("# Slow") {
            lines.filter_map(only_parsing).collect()
        } else {
            lines.filter(|line| line.starts_with("turnwise ")).map(String::from).collect()
        }
    }

    #[test]
    fn each_one_succeeds() {
        let mut outcomes = Vec::new();
        for page in manual() {
            // A page's commands share a folder, since one may read what an earlier one wrote.
            let folder = folder_of_samples();
            for command in page.code_blocks.iter().flat_map(|block| commands_in(block)) {
                outcomes.push(run(&command, folder.path()).map_err(|what| page.fault(what)));
            }
        }
        assert_all_hold(outcomes);
    }
}

/// Each link to Turnwise in some code, from its `?` on. One with an ellipsis is a pattern, and is left out.
fn turnwise_links_in(code: &str) -> impl Iterator<Item = &str> {
    let words = code.split(|c: char| c.is_whitespace() || "'\"()<>".contains(c));
    let queries = words.filter_map(|word| Some(&word[word.find('?')?..]));
    queries.filter(|query| query.contains('=') && !query.contains('…'))
}

#[test]
fn each_link_to_turnwise_opens_with_no_notice() {
    let mut outcomes = Vec::new();
    for page in manual() {
        for link in page.code_blocks.iter().chain(&page.code_spans).flat_map(|code| turnwise_links_in(code)) {
            outcomes.push(match Link::read(link).problems.as_slice() {
                [] => Ok(()),
                problems => Err(page.fault(format!("{link} gives {problems:?}"))),
            });
        }
    }
    assert_all_hold(outcomes);
}

fn exists(target: &str, page: &Page) -> bool {
    let (name, anchor) = target.split_once('#').unwrap_or((target, ""));
    let own_file = repository().join(&page.path);
    let file = if name.is_empty() { own_file } else { own_file.with_file_name(name) };
    file.exists() && (anchor.is_empty() || Page::read(&file).anchors.contains(anchor))
}

#[test]
fn each_page_anchor_and_picture_exists() {
    let mut outcomes = Vec::new();
    for page in manual() {
        for target in page.targets.iter().filter(|target| !target.contains("://")) {
            let is_there = exists(target, &page);
            outcomes.push(is_there.then_some(()).ok_or_else(|| page.fault(format!("{target} is missing"))));
        }
    }
    assert_all_hold(outcomes);
}

/// The game that a row's "Rules" and a board such as "Line, Breaker first" stand for. `None` if it is not a board.
fn kind_of(row: &Row, board: &str) -> Option<GameKind> {
    let (board, first) = match board {
        "Line" | "Line, Creator first" => (Board::Line, Player::Creator),
        "Line, Breaker first" => (Board::Line, Player::Breaker),
        "Circle" | "Circle, Creator first" => (Board::Wrap, Player::Creator),
        "Circle, Breaker first" => (Board::Wrap, Player::Breaker),
        _ => return None,
    };
    let rules = row.get("Rules").map_or("standard", |name| name.trim_matches('`'));
    Some(GameKind { variant: Variant::named(rules).expect("the name of some rules"), board, first })
}

/// What is known from checked proofs and theorems alone.
fn proved_table() -> CaseTable {
    let mut table = CaseTable::default();
    let lines = STORED_CASES.lines().chain(STORED_VARIANTS.lines());
    let cases = lines.filter_map(|line| SolvedCase::parse(line, |_| true).unwrap());
    for case in cases.filter(|case| case.proof_checked) {
        table.add(case).unwrap();
    }
    table
}

/// A least n as the manual writes it. Bold says that checked proofs settle it.
fn least_n(k: usize, kind: GameKind, stored: &CaseTable, proved: &CaseTable) -> String {
    let threshold = stored.threshold(k, kind);
    match (threshold.exact(), threshold.at_most) {
        (Some(n), _) if proved.threshold(k, kind) == threshold => format!("**{n}**"),
        (Some(n), _) => n.to_string(),
        (None, Some(at_most)) => format!("{} to {at_most}", threshold.at_least),
        (None, None) => format!("{} or more", threshold.at_least),
    }
}

/// A table of least n has a column for each board, or else the two columns "Board" and "Least n".
fn least_n_cells(row: &Row) -> Vec<(GameKind, &str)> {
    if let Some(cell) = row.get("Least n") {
        return vec![(kind_of(row, &row["Board"]).expect("a board"), cell)];
    }
    row.iter().filter_map(|(heading, cell)| Some((kind_of(row, heading)?, cell.as_str()))).collect()
}

#[test]
fn each_least_n_is_the_stored_one() {
    let (stored, proved) = (CaseTable::stored(), proved_table());
    let mut outcomes = Vec::new();
    for name in ["README.md", "docs/mathematics.md", "docs/variants.md", "docs/open-problems.md"] {
        let page = Page::read(&repository().join(name));
        let checked_before = outcomes.len();
        for row in &page.rows {
            for (kind, cell) in least_n_cells(row) {
                let k = row["k"].parse().unwrap();
                let expected = least_n(k, kind, &stored, &proved);
                let fault = || page.fault(format!("k={k}, {kind:?} says {cell}, and should say {expected}"));
                outcomes.push((cell.replace(',', "") == expected).then_some(()).ok_or_else(fault));
            }
        }
        assert!(outcomes.len() > checked_before, "{name} has no table of least n");
    }
    assert_all_hold(outcomes);
}

#[test]
fn each_single_case_has_the_stored_winner_and_evidence() {
    let stored = CaseTable::stored();
    let mut outcomes = Vec::new();
    for page in manual() {
        for row in page.rows.iter().filter(|row| row.contains_key("How it is known")) {
            let kind = kind_of(row, &row["Board"]).expect("a board");
            let rules = kind.case(row["n"].parse().unwrap(), row["k"].parse().unwrap()).unwrap();
            let known = stored.known(rules).map(|known| {
                let winner = known.result.winner().map_or("Tie".to_owned(), |side| format!("{side:?}"));
                let how = match known.evidence {
                    Evidence::ProofChecked => "proof checked",
                    Evidence::Solved => "solved",
                    Evidence::ErdosSelfridge | Evidence::Beck => "by a bound",
                    Evidence::Implied(_) | Evidence::StandardGame => "implied",
                };
                [winner, how.to_owned()]
            });
            let stated = [row["Winner"].clone(), row["How it is known"].clone()];
            let fault = || page.fault(format!("{rules:?} says {stated:?}, and should say {known:?}"));
            outcomes.push((known.as_ref() == Some(&stated)).then_some(()).ok_or_else(fault));
        }
    }
    assert_all_hold(outcomes);
}
