use std::fs;

use serde_json::json;

use crate::cases::{folder, run_in};
use crate::{run, run_json, solved};

#[test]
fn solve_names_its_rules_and_version() {
    let expected = json!({
        "version": 2, "rules": "both", "winner": "creator", "winning_moves": [7, 8, 9], "n": 15, "k": 4,
        "board": "line", "first": "creator", "moves": [], "to_move": "creator", "over": false,
        "program_version": env!("CARGO_PKG_VERSION"),
    });
    assert_eq!(solved("--rules both --n 15 --k 4 --each-move"), (0, expected));
    // Creator wins both of these under the standard rules.
    assert_eq!(solved("?rules=both&n=14&k=4").1["winner"], "tie");
    assert_eq!(solved("?rules=breaker-2&n=12&k=3").1["winner"], "breaker");
    assert_eq!(solved("?rules=both&n=14&k=4 --rules standard").1.get("version"), None);

    let (_, text, _) = run("solve --rules breaker-2 --n 12 --moves 10-11 --each-move");
    assert!(text.contains("Breaker is to move, and wins by taking: 6, 8, 9, 12."), "{text}");
    let (_, text, _) = run("solve --rules both --moves 1-4-2-5-9-6");
    assert!(text.contains("Breaker wins with 4, 5, 6."), "{text}");
    let (code, stopped) = solved("--rules both --n 100 --k 7 --each-move --time-limit 0.05");
    assert_eq!((code, &stopped["winner"], &stopped["winning_moves"]), (3, &json!("unknown"), &json!(null)));
}

#[test]
fn variants_are_proved_and_checked() {
    let folder = folder("variant-proofs");
    let (code, said, _) = run_in(&folder, "prove --rules both --n 14 --k 4 --out a.proof");
    assert!(code == 0 && said.starts_with("It is a tie."), "{said}");
    let said = run_in(&folder, "check a.proof").1;
    assert_eq!(said, "Proved: Nobody wins n=14, k=4, on a line, Creator first, when both build.\n");
    let claim: serde_json::Value =
        serde_json::from_str(&run_in(&folder, "check a.proof --format json").1).unwrap();
    assert_eq!((&claim["rules"], &claim["winner"]), (&json!("both"), &json!("tie")));

    let range =
        "cases --rules breaker-2 --k 3 --n 13 --board line --first creator --no-book --file table.jsonl";
    assert_eq!(run_in(&folder, &format!("{range} --prove")).0, 0);
    assert!(
        run_in(&folder, &format!("{range} --format csv"))
            .1
            .contains("13,3,line,creator,creator,proof checked")
    );
}

#[test]
fn any_two_numbers_beat_nine_blocks_on_a_long_enough_line() {
    assert_eq!(solved("?rules=breaker-9&n=20&k=2&first=breaker").1["winner"], "creator");
    assert_eq!(solved("?rules=breaker-9&n=19&k=2&first=breaker").1["winner"], "breaker");
}

#[test]
fn a_variants_table_resumes_and_takes_only_its_own_results() {
    let folder = folder("variant-table");
    let range = "cases --rules breaker-2 --k 3 --board line --first creator --no-book --file table.jsonl";
    assert_eq!(run_in(&folder, &format!("{range} --n 11-12")).0, 0);
    let (_, open, _) = run_in(&folder, &format!("{range} --n 3-13 --list-open"));
    fs::write(folder.join("job.out"), run(&format!("solve {} --format json", open.trim())).1).unwrap();
    assert!(run_in(&folder, &format!("{range} --merge job.out")).2.contains("Merged 1 new result."));
    let (code, csv, news) = run_in(&folder, &format!("{range} --format csv"));
    assert_eq!((code, news.as_str()), (0, ""));
    assert!(csv.contains("breaker-2,14,3,line,creator,creator,\"implied by n=13,"), "{csv}");

    let before = fs::read(folder.join("table.jsonl")).unwrap();
    let line =
        |heading| format!(r#"{{{heading}"winner":"breaker","n":20,"k":3,"board":"line","first":"creator"}}"#);
    for (heading, cause) in [
        ("", "for the rules “standard”"),
        (r#""version":2,"rules":"breaker-3","#, "for the rules “breaker-3”"),
        (r#""version":3,"rules":"breaker-2","#, "format version 3"),
        (r#""version":2,"rules":"breaker-2","#, "but Creator wins that (implied by n=13"),
    ] {
        fs::write(folder.join("job.out"), line(heading)).unwrap();
        let (code, _, errors) = run_in(&folder, &format!("{range} --merge job.out"));
        assert!(code == 2 && errors.contains(cause), "{errors}");
    }
    assert_eq!(run_in(&folder, "cases --k 3 --file table.jsonl").0, 2);
    let (_, other, _) = run_in(&folder, &format!("{range} --rules breaker-3 --n 13 --list-open"));
    assert!(other.contains("rules=breaker-3&n=13"), "{other}");
    assert_eq!(fs::read(folder.join("table.jsonl")).unwrap(), before);
}

#[test]
fn the_stored_tables_stand_beside_the_published_bounds() {
    let (code, table, news) = run("cases --rules breaker-2 --k 3 --board line --format markdown");
    assert_eq!((code, news.as_str()), (0, ""));
    assert!(table.contains("| 3 | 13 | 17 |") && table.contains("from 2 to 51"), "{table}");
    let (_, both) = run_json("cases --rules both --k 4 --n 14-15 --board line --first breaker");
    let winners = [&both["cases"][0]["winner"], &both["cases"][1]["winner"]];
    assert_eq!((&both["version"], winners), (&json!(2), [&json!("tie"), &json!("breaker")]));
}
