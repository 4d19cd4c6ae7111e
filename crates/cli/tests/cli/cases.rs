use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use crate::{command, run_json};

fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn run_in(folder: &Path, arguments: &str) -> (i32, String, String) {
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
    let (folder, range) = (folder("kill"), "cases --k 5 --board line --no-book --file table.jsonl");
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

#[test]
fn gnu_parallel_spreads_a_table_and_conflicts_are_refused() {
    let (folder, range) = (folder("parallel"), "cases --k 3-4 --n 3-18 --no-book --file table.jsonl");
    fs::write(folder.join("open.txt"), run_in(&folder, &format!("{range} --list-open")).1).unwrap();
    // A colon is this machine, with no ssh.
    fs::write(folder.join("machines.txt"), "2/:\n").unwrap();
    let solved = Command::new("parallel")
        .args([
            "--joblog",
            "jobs.log",
            "--sshloginfile",
            "machines.txt",
            "--tag",
            env!("CARGO_BIN_EXE_turnwise"),
        ])
        .args(["solve", "--format", "json", "::::", "open.txt"])
        .current_dir(&folder)
        .output()
        .expect("GNU parallel is installed");
    fs::write(folder.join("results.jsonl"), solved.stdout).unwrap();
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
        ("Creator wins", "not a result in JSON"),
    ] {
        fs::write(folder.join("bad.jsonl"), format!("\u{feff}{good}\r\n{line}\r\n")).unwrap();
        let (code, _, errors) = run_in(&folder, &format!("{range} --merge bad.jsonl"));
        assert!(code == 2 && errors.contains("line 2 of bad.jsonl") && errors.contains(cause), "{errors}");
        assert_eq!(fs::read(folder.join("table.jsonl")).unwrap(), before);
    }
}
