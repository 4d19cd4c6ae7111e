use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use crate::{command, run_json};

pub fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn run_in(folder: &Path, arguments: &str) -> (i32, String, String) {
    let Output { status, stdout, stderr } = command(arguments).current_dir(folder).output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn a_range_is_solved_or_read_from_the_stored_table() {
    for (flags, how) in
        [("", "proof checked"), (" --no-book", "solved"), (" --no-book --prove", "proof checked")]
    {
        let (code, table) = run_json(&format!("cases --k 4 --n 12-13 --board line --first creator{flags}"));
        assert_eq!(
            (code, table["cases"][1]["winner"].as_str(), table["cases"][1]["how"].as_str()),
            (0, Some("creator"), Some(how))
        );
    }
    assert_eq!(run_json("cases --k 9 --n 200 --board line --first creator --time-limit 0.01").0, 3);
}

#[test]
fn it_resumes_after_a_kill() {
    let folder = folder("kill");
    let range = "cases --k 5 --board line --no-book --file table.jsonl";
    let mut child = command(range).current_dir(&folder).stderr(Stdio::null()).spawn().unwrap();
    let saved = || fs::read_to_string(folder.join("table.jsonl")).unwrap_or_default();
    while !saved().contains("\"n\":20,") {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    fs::write(folder.join("table.jsonl"), saved() + r#"{"version":1,"n":2"#).unwrap();
    for _ in 0..2 {
        let (code, _, news) = run_in(&folder, &format!("{range} --n 3-25 --first creator"));
        assert!(code == 0 && news.contains("cut short") && !news.contains("n=20,"), "{news}");
    }
    assert!(saved().contains("\"n\":25,"));
}

/// Runs the manual's own words, on a smaller range.
fn run_a_round_of_the_recipe(folder: &Path, range: &str) {
    let manual = include_str!("../../../../docs/reference/command-line.md").replace("\r\n", "\n");
    let recipe = manual.split("\n\n").find(|block| block.contains("    parallel ")).unwrap();
    let script = recipe
        .replace("cases --k 7 --board wrap --file table.jsonl", range)
        .replace("turnwise ", &format!("{} ", env!("CARGO_BIN_EXE_turnwise")));
    let output = Command::new("sh").args(["-c", &script]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn gnu_parallel_spreads_a_table_and_conflicts_are_refused() {
    let folder = folder("parallel");
    let range = "cases --k 3-4 --n 3-18 --no-book --file table.jsonl";
    // A colon is this machine, with no ssh.
    fs::write(folder.join("machines.txt"), "2/:\n").unwrap();
    let open = || run_in(&folder, &format!("{range} --list-open")).1.lines().count();
    let open_at_first = open();
    // The second round's list is the shorter, so a recipe that resumes by line number would run none of it.
    run_a_round_of_the_recipe(&folder, &range.replace("3-18", "3-14"));
    assert!((1..open_at_first / 2).contains(&open()));
    run_a_round_of_the_recipe(&folder, range);
    let (code, table, _) = run_in(&folder, &format!("{range} --merge results.jsonl"));
    assert!(code == 0 && table.contains("13 (×2.60)"), "{table}");
    assert_eq!(run_in(&folder, &format!("{range} --list-open")).1, "");

    let before = fs::read(folder.join("table.jsonl")).unwrap();
    let good = r#"{"winner":"breaker","n":20,"k":5,"board":"line","first":"creator"}"#;
    for (line, cause) in [
        (
            r#"{"winner":"breaker","n":13,"k":4,"board":"line","first":"creator"}"#,
            "but Creator wins that (solved)",
        ),
        (r#"{"winner":"breaker","n":30,"k":4,"board":"line","first":"creator"}"#, "implied by"),
        (r#"{"winner":"breaker","n":13,"k":4,"board":"line","first":"creator","moves":[6]}"#, "it has moves"),
        (
            r#"{"version":2,"winner":"breaker","n":9,"k":4,"board":"line","first":"creator"}"#,
            "format version 2",
        ),
        (r#"{"version":2,"winner":"tie","n":9}"#, "format version 2"),
        (
            r#"{"rules":"breaker-2","winner":"breaker","n":9,"k":4,"board":"line","first":"creator"}"#,
            "rules “breaker-2”",
        ),
        (r#"ner":"breaker","n":9,"k":4,"board":"line","first":"creator"}"#, "not a result in JSON"),
        ("Creator wins", "not a result in JSON"),
    ] {
        fs::write(folder.join("bad.jsonl"), format!("\u{feff}{good}\r\n{line}\r\n")).unwrap();
        let (code, _, errors) = run_in(&folder, &format!("{range} --merge bad.jsonl"));
        assert!(code == 2 && errors.contains("line 2 of bad.jsonl") && errors.contains(cause), "{errors}");
        assert_eq!(fs::read(folder.join("table.jsonl")).unwrap(), before);
    }
}

#[test]
fn a_schedulers_noise_is_reported_and_does_not_block_a_merge() {
    let folder = folder("noise");
    let killed =
        "slurmstepd-vm: error: *** JOB 7 ON vm CANCELLED AT 2026-01-01T10:00:00 DUE TO TIME LIMIT ***\n";
    let solved = "Loading module rust\n?n=20\t{\"rules\":\"standard\",\"winner\":\"breaker\",\"n\":20,\"k\":5,\"board\":\"line\",\"first\":\"creator\"}\n";
    fs::write(folder.join("1.out"), killed).unwrap();
    fs::write(folder.join("2.out"), solved).unwrap();
    fs::write(folder.join("open.txt"), "?n=20&k=5\n").unwrap();
    let merge =
        |files: &str| run_in(&folder, &format!("cases --k 5 --no-book --file table.jsonl --merge {files}"));
    assert_eq!([merge("1.out").0, merge("open.txt").0], [2, 2]);
    fs::write(folder.join("3.out"), "").unwrap();
    assert!(matches!(merge("3.out"), (0, _, notes) if notes.contains("3.out is empty")));
    let (code, _, notes) = merge("1.out 2.out");
    assert_eq!(code, 0);
    for note in ["Line 1 of 1.out is not a result", "CANCELLED", "Line 1 of 2.out", "Merged 1 new result."] {
        assert!(notes.contains(note), "{note}: {notes}");
    }
    // The table itself holds only results, so another file given in its place is not added to.
    assert_eq!(run_in(&folder, "cases --k 3 --file 2.out").0, 2);
}

#[test]
fn a_proof_that_runs_out_of_time_is_reported() {
    let folder = folder("unproved");
    let line = r#"{"version":1,"n":40,"k":6,"board":"line","first":"creator","winner":"breaker"}"#;
    fs::write(folder.join("table.jsonl"), line).unwrap();
    let range = "cases --n 40 --k 6 --board line --first creator --no-book --file table.jsonl";
    let (code, _, notes) = run_in(&folder, &format!("{range} --prove --time-limit 0.01"));
    assert!(code == 3 && notes.contains("not proved"), "{code}: {notes}");
    assert_eq!(fs::read_to_string(folder.join("table.jsonl")).unwrap(), line);
}

/// In points. In LaTeX's 10-point type a digit is 5 wide, and the words here average less.
#[test]
fn every_latex_table_fits_the_paper() {
    const A4_LINE: f64 = 512.0;
    let (_, document, _) =
        run_in(&folder("latex"), "cases --n 3-256 --k 2-16 --format latex --file table.jsonl --merge -");
    let tables: Vec<&str> = document.split("\\parbox").skip(1).collect();
    assert_eq!(tables.len(), 1 + 4 * 13);
    for table in tables {
        let gap = table
            .split_once("\\tabcolsep}{")
            .map_or(6.0, |(_, rest)| rest.split_once("pt").unwrap().0.parse().unwrap());
        let rows: Vec<Vec<&str>> = table
            .lines()
            .filter(|line| line.contains('&'))
            .map(|line| line.trim_end_matches(" \\\\").split(" & ").collect())
            .collect();
        let letters = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap();
        let width: f64 = (0..rows[0].len()).map(|column| 5.0 * letters(column) as f64 + 2.0 * gap).sum();
        assert!(width <= A4_LINE, "{width}: {table}");
    }
}
