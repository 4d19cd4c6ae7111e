//! Files are written whole or not at all.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use turnwise_checker::{Limits, check};

use crate::cases::{folder, run_in};
use crate::command;

/// The exit code. As on a full disk, a write stops part of the way: no file can pass one block.
fn run_with_little_room(folder: &Path, arguments: &str) -> Option<i32> {
    let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {arguments}");
    let output = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_turnwise")])
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("Cannot write"));
    output.status.code()
}

#[test]
fn a_full_disk_leaves_the_old_proof() {
    let folder = folder("full-proof");
    fs::write(folder.join("keep.proof"), "old").unwrap();
    assert_eq!(run_with_little_room(&folder, "prove --n 22 --k 5 --out keep.proof"), Some(1));
    assert_eq!(fs::read_to_string(folder.join("keep.proof")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_full_disk_leaves_no_part_of_a_merge() {
    let folder = folder("full-table");
    let line = |n| {
        format!("{{\"n\":{n},\"k\":3,\"board\":\"line\",\"first\":\"creator\",\"winner\":\"creator\"}}\n")
    };
    fs::write(folder.join("table.jsonl"), line(5)).unwrap();
    fs::write(folder.join("more.jsonl"), (6..40).map(line).collect::<String>()).unwrap();
    assert_eq!(
        run_with_little_room(&folder, "cases --no-book --file table.jsonl --merge more.jsonl"),
        Some(1)
    );
    assert_eq!(fs::read_to_string(folder.join("table.jsonl")).unwrap(), line(5));
}

#[test]
fn links_and_permissions_are_kept() {
    let folder = folder("links");
    let target = folder.join("target.proof");
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("target.proof", folder.join("link.proof")).unwrap();
    fs::write(folder.join("plain"), "").unwrap();
    assert_eq!(run_in(&folder, "prove --n 5 --out link.proof").0, 0);
    assert_eq!(mode(&target), mode(&folder.join("plain")));

    fs::set_permissions(&target, Permissions::from_mode(0o640)).unwrap();
    assert_eq!(run_in(&folder, "prove --n 4 --out link.proof").0, 0);
    assert!(folder.join("link.proof").is_symlink());
    assert_eq!(mode(&target), 0o640);
    assert!(run_in(&folder, "check target.proof").1.contains("Breaker wins n=4"));
}

#[test]
fn a_proof_can_go_to_a_pipe_or_a_device() {
    let output = command("prove --n 13 --k 4 --out /dev/stdout").output().unwrap();
    assert!(check(&output.stdout[..], Limits::PAGE).is_ok());
    assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("{} B", output.stdout.len())));
    assert!(command("prove --n 5 --out /dev/null").output().unwrap().status.success());
}

/// A search that came first would be stopped, and exit 3.
#[test]
fn an_unwritable_path_is_found_before_the_search() {
    let folder = folder("unwritable");
    // Permissions do not stop root, but this does.
    symlink("no/such/folder/file", folder.join("out")).unwrap();
    for arguments in [
        "prove --n 100 --k 7 --time-limit 0.01 --out out",
        "cases --n 100 --k 8 --time-limit 0.01 --file out",
        "book --out out",
    ] {
        let (code, _, errors) = run_in(&folder, arguments);
        assert!(code == 1 && errors.starts_with("turnwise: Cannot write out"), "{arguments}: {errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_kill_in_the_middle_of_a_proof_leaves_no_file() {
    let folder = folder("killed-proof");
    // The system kills a program whose file passes this limit.
    let script = "ulimit -c 0; ulimit -f 1; exec \"$0\" prove --n 22 --k 5 --out new.proof";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_turnwise")]).current_dir(&folder);
    assert_eq!(shell.output().unwrap().status.code(), None);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
