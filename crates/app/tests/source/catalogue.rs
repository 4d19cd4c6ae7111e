//! The build refuses a message that is missing. This finds one that is left over.

use std::collections::HashSet;
use std::fs;

use crate::{files_under, sources, workspace};

fn is_in_a_key(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

#[test]
fn every_message_is_used() {
    let mut used = HashSet::new();
    for file in sources().iter().flat_map(|folder| files_under(folder)) {
        for call in fs::read_to_string(file).unwrap().split("say!(").skip(1) {
            used.insert(
                call.trim_start().chars().take_while(|&letter| is_in_a_key(letter)).collect::<String>(),
            );
        }
    }
    // The boot scripts and the packaging name their keys in plain strings.
    let scripts =
        ["web", "scripts/lib"].into_iter().flat_map(|folder| files_under(&workspace().join(folder)));
    for file in scripts.chain([workspace().join("index.html")]) {
        let text = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
        used.extend(
            text.split(|letter| !is_in_a_key(letter)).filter(|word| word.contains('_')).map(String::from),
        );
    }

    let catalogue = include_str!(concat!(env!("OUT_DIR"), "/english.ftl"));
    let keys: Vec<&str> = catalogue.lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    let keys: Vec<&str> = keys.into_iter().filter(|key| key.chars().all(is_in_a_key)).collect();
    assert!(keys.len() > 300, "the catalogue was not read");
    let unused: Vec<&str> = keys.into_iter().filter(|&key| !used.contains(key)).collect();
    assert_eq!(unused, [""; 0]);
}
