//! The binary, as people run it.

mod cases;
#[cfg(unix)]
mod files;
mod mark;
mod paper;
mod questions;
mod variants;

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
    command.args(arguments.split(' '));
    command
}

/// The exit code, standard output and standard error.
fn run(arguments: &str) -> (i32, String, String) {
    let output = command(arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run_json(arguments: &str) -> (i32, Value) {
    let (code, output, _) = run(&format!("{arguments} --format json"));
    assert_eq!(output.lines().count(), 1);
    (code, serde_json::from_str(&output).unwrap())
}

/// What `solve` found, without what that took, which differs from run to run.
fn solved(arguments: &str) -> (i32, Value) {
    let (code, mut report) = run_json(&format!("solve {arguments}"));
    report.as_object_mut().unwrap().retain(|name, _| name != "seconds" && name != "positions");
    (code, report)
}

#[test]
fn solve_reports_its_effort() {
    let effort = |n| run_json(&format!("solve --n {n} --k 5 --no-book --threads 1")).1;
    let [small, large] = [18, 24].map(effort);
    assert!(small["positions"].as_u64().unwrap() < large["positions"].as_u64().unwrap());
    let (_, stopped) = run_json("solve --n 100 --k 7 --time-limit 0.05");
    assert!(stopped["seconds"].as_f64().unwrap() >= 0.05);
    assert!(run("solve --n 13 --k 4").1.contains("Positions searched: "));
}

#[test]
fn a_proof_that_outgrows_its_memory_stops_and_leaves_the_old_file() {
    let folder = cases::folder("proof-memory");
    let prove =
        |position| cases::run_in(&folder, &format!("prove {position} --proof-memory 1M --out a.proof"));
    assert_eq!(prove("--n 13 --k 4").0, 0);
    let (code, output, errors) = prove("--n 27 --k 5");
    assert!(code == 1 && output.is_empty() && errors.contains("1.00 MiB of memory"), "{errors}");
    assert!(cases::run_in(&folder, "check a.proof").1.contains("Creator wins n=13"));
}

#[test]
fn a_small_proof_is_made_even_if_the_table_may_take_all_the_memory() {
    let folder = cases::folder("generous-table");
    let (code, _, errors) = cases::run_in(&folder, "prove --n 13 --k 4 --memory 9000G --out a.proof");
    assert_eq!(code, 0, "{errors}");
}

#[test]
fn solve_prints_the_documented_object() {
    let expected = json!({
        "winner": "creator", "winning_moves": [1, 9, 10], "creator_needs": 4, "n": 13, "k": 4,
        "board": "line", "first": "creator", "moves": [7, 6], "to_move": "creator", "over": false,
        "rules": "standard", "program_version": env!("CARGO_PKG_VERSION"),
    });
    assert_eq!(solved("--n 13 --k 4 --moves 7-6 --each-move"), (0, expected.clone()));
    assert_eq!(solved("https://example.org/?n=12&k=4&moves=7,6 --n 13 --each-move"), (0, expected));
}

#[test]
fn each_move_fields_appear_only_where_they_mean_something() {
    assert_eq!(run_json("solve --n 13 --k 4").1.get("winning_moves"), None);
    assert_eq!(run_json("solve --n 12 --k 4 --each-move").1.get("creator_needs"), None);
    let (_, over) = run_json("solve --n 5 --moves 3-2-5-4-1 --each-move");
    assert_eq!(
        [&over["over"], &over["winning_moves"], &over["creator_needs"]],
        [&json!(true), &json!([]), &json!(0)]
    );
}

#[test]
fn a_time_limit_gives_unknown() {
    let (code, report) = run_json("solve --n 100 --k 7 --each-move --time-limit 0.05");
    assert_eq!((code, &report["winner"], &report["winning_moves"]), (3, &json!("unknown"), &Value::Null));
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_unknown_with_what_was_proved() {
    let child =
        command("solve --n 100 --k 7 --each-move --format json").stdout(Stdio::piped()).spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_secs(1));
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["winner"]), (Some(3), &json!("unknown")));
    assert!(report["proved_moves"]["losing"].is_array());
}

#[test]
fn a_proof_is_written_and_checked() {
    let file = format!("{}/cli.proof", env!("CARGO_TARGET_TMPDIR"));
    let run_on = |arguments: &str| command(arguments).arg(&file).output().unwrap();
    assert!(run_on("prove --n 12 --k 4 --memory 8M --out").status.success());
    assert_eq!(run_on("check").stdout, b"Proved: Breaker wins n=12, k=4, on a line, Creator first.\n");
    std::fs::write(&file, &std::fs::read(&file).unwrap()[..100]).unwrap();
    let rejected = run_on("check");
    assert_eq!(rejected.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&rejected.stderr).contains("at byte 100"));
}

#[test]
fn text_is_the_default() {
    assert!(run("solve --n 13 --k 4 --each-move").1.contains("Creator is to move, and wins by taking: 7."));
    assert!(run("triangle --rows 7").1.contains("16/35"));
    assert!(run("triangle --s 1-2 --g 2-3").1.contains("22/35*"));
}

#[test]
fn triangle_prints_counts_as_strings() {
    let (code, triangle) = run_json("triangle --p 4 --s 1 --v 1 --rows 7");
    let entry = &triangle["rows"][6][2];
    assert_eq!((code, &entry["count"], &entry["total"]), (0, &json!("16"), &json!("35")));
}

#[test]
fn bad_input_exits_2_with_the_cause() {
    for (arguments, cause) in [
        ("solve --n 300", "Cannot use n=300: n must be a whole number from 2 to 256."),
        ("solve --n -4", "n=-4"),
        ("solve --moves 3-3", "already taken"),
        ("solve 13", "is not a link"),
        ("solve ?view=triangle", "needs a link with view=play"),
        ("solve --time-limit soon", "a number of seconds"),
        ("solve --memory lots", "at least 1M"),
        ("prove --out no/such/folder/file", "a folder that exists"),
        ("triangle --rows 31 --format latex", "LaTeX can hold 30 rows"),
        ("cases --k 5-3", "a rising range"),
        ("triangle --p 3 --s 1-2", "with 3 players"),
    ] {
        let (code, output, errors) = run(arguments);
        assert!(code == 2 && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child =
        command("triangle --rows 1000").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_triangle_takes_new_rules_and_comes_as_a_fragment() {
    let (_, json, _) = run("triangle --s 2 --g 2 --lose turn --order 1-2 --rows 6 --format json");
    assert!(
        json.contains(r#""order":[1,2],"lose":"turn""#)
            && json.contains(r#"{"count":"8","total":"20","n":6,"m":3"#)
    );
    let (_, latex, _) = run("triangle --order 1-2-2-1 --format latex --fragment");
    assert!(
        latex.contains("The turns go 1, 2, 2, 1")
            && latex.contains(r"\frac{14}{28}")
            && !latex.contains("document")
    );
    assert_eq!(run("triangle --fragment").0, 2);
}
