//! What each release offered still works. tests/data/README.md says what each file promises.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn releases() -> Vec<PathBuf> {
    let mut folders = entries(&repository().join("tests/data/released"));
    folders.retain(|path| path.is_dir());
    assert!(!folders.is_empty());
    folders
}

/// The files of every release that `is_wanted` picks. Not every release has one of each kind, but some release must.
fn released_files(is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = releases().iter().flat_map(|release| entries(release)).collect();
    files.retain(|file| is_wanted(file));
    assert!(!files.is_empty());
    files
}

fn json_lines(file: &Path) -> Vec<Value> {
    let text = fs::read_to_string(file).unwrap();
    assert!(!text.is_empty(), "{file:?}");
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Standard output and standard error, of a command that must exit 0.
fn succeed(command: &mut Command) -> (String, String) {
    let output = command.output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{command:?}: {errors}");
    (String::from_utf8(output.stdout).unwrap(), errors)
}

fn turnwise(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
    command.current_dir(folder);
    command
}

/// An object may gain fields, and `how` may be reworded.
fn still_holds(promised: &Value, printed: &Value) -> bool {
    match (promised, printed) {
        (Value::Object(promised), Value::Object(printed)) => promised.iter().all(|(name, old)| {
            printed
                .get(name)
                .is_some_and(|new| if name == "how" { new.is_string() } else { still_holds(old, new) })
        }),
        (Value::Array(promised), Value::Array(printed)) => {
            promised.len() == printed.len()
                && promised.iter().zip(printed).all(|(old, new)| still_holds(old, new))
        }
        _ => promised == printed,
    }
}

#[test]
fn a_changed_or_missing_field_would_be_noticed() {
    let promised = json!({"rows": [{"n": 1, "over": null}]});
    assert!(still_holds(&promised, &json!({"rows": [{"n": 1, "over": null, "more": 2}]})));
    for broken in
        [json!({"rows": [{"n": 2, "over": null}]}), json!({"rows": [{"n": 1}]}), json!({"rows": []})]
    {
        assert!(!still_holds(&promised, &broken), "{broken}");
    }
}

#[test]
fn released_commands_print_what_they_did() {
    for release in releases() {
        // A command may write to the files that it names, so it gets copies.
        let scratch = tempfile::tempdir().unwrap();
        for file in entries(&release) {
            fs::write(scratch.path().join(file.file_name().unwrap()), fs::read(&file).unwrap()).unwrap();
        }
        for line in json_lines(&release.join("commands.jsonl")) {
            let arguments = line["arguments"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
            let (output, _) = succeed(turnwise(scratch.path()).args(arguments));
            let printed = serde_json::from_str(&output).unwrap();
            assert!(still_holds(&line["prints"], &printed), "{line}\nbut it printed {output}");
        }
    }
}

#[test]
fn released_proofs_are_accepted() {
    for proof in released_files(|file| file.extension() == Some(OsStr::new("proof"))) {
        let (output, _) = succeed(turnwise(repository()).arg("check").arg(&proof).args(["--format", "json"]));
        assert_eq!(serde_json::from_str::<Value>(&output).unwrap()["valid"], true, "{proof:?}");
    }
}

#[test]
fn released_results_are_read_whole() {
    for results in released_files(|file| file.ends_with("results.jsonl")) {
        let release = results.parent().unwrap();
        let scratch = tempfile::tempdir().unwrap();
        let table = scratch.path().join("table.jsonl");
        fs::write(&table, fs::read(&results).unwrap()).unwrap();
        let cases = || {
            let mut command = turnwise(release);
            command.args(["cases", "--no-book", "--format", "json", "--file"]).arg(&table);
            command
        };
        let (_, notes) = succeed(cases().args(["--merge", "solved.jsonl"]));
        assert!(!notes.contains("skipped"), "{notes}");

        let saved = json_lines(&table);
        for line in ["results.jsonl", "solved.jsonl"].iter().flat_map(|name| json_lines(&release.join(name)))
        {
            let names = ["n", "k", "board", "first"];
            let is_same =
                |other: &Value| names.iter().chain(&["winner"]).all(|name| other[name] == line[name]);
            assert!(saved.iter().any(is_same), "{line} was not saved");

            let flags = names.map(|name| format!("--{name}={}", line[name]).replace('"', ""));
            let (output, notes) = succeed(cases().args(flags));
            let case = &serde_json::from_str::<Value>(&output).unwrap()["cases"][0];
            assert!(is_same(case), "{line}\nbut it printed {output}");
            assert_eq!(notes, "", "{line} was solved again");
        }
    }
}

/// Each is built as a stranger's would be: in a package of its own, which sees only the two libraries.
#[test]
fn released_programs_build_and_pass() {
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released-programs");
    fs::create_dir_all(&package).unwrap();
    fs::copy(repository().join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    for release in releases() {
        let manifest = format!(
            "[workspace]\n\
             [package]\nname = 'released'\nedition = '2024'\n\
             [[bin]]\nname = 'program'\npath = {program:?}\n\
             [dependencies]\nturnwise-core.path = {core:?}\nturnwise-checker.path = {checker:?}\n\
             [profile.dev]\ndebug = false\n",
            program = release.join("program.rs"),
            core = repository().join("crates/core"),
            checker = repository().join("crates/checker"),
        );
        fs::write(package.join("Cargo.toml"), manifest).unwrap();
        succeed(
            Command::new(env!("CARGO"))
                .args(["run", "--offline", "--target-dir", "target"])
                .current_dir(&package),
        );
    }
}
