//! The checker's verdicts, in the page's words.

use turnwise_app::in_words::proofs::verdict;
use turnwise_checker::{Limits, check};

const HEAD: &str = "turnwise-proof 1\nn=4 k=3 board=line first=creator moves=- winner=breaker\n";

fn verdict_on(file: &str) -> String {
    verdict(&check(file.as_bytes(), Limits::PAGE))
}

#[test]
fn a_proof_is_worded_with_its_position() {
    assert_eq!(
        verdict_on(&format!("{HEAD}P\x01\x02C")),
        "**Proved:** Breaker wins n=4, k=3, on a line, Creator first. \
         The checker shares no code with the solver."
    );
    let after_moves = verdict_on(&format!("{}C", HEAD.replace("moves=-", "moves=1-2")));
    assert!(after_moves.contains("Creator first, after 1-2."), "{after_moves}");
}

#[test]
fn a_rejection_says_where_and_why() {
    assert!(verdict_on(HEAD).starts_with("**Not proved:** at byte 73. The file ends before the proof does."));
    for (file, flaw) in [
        (
            format!("{HEAD}P\x01\x01C"),
            "False pairing: 2 and 2 are not two different free numbers with room for a partner.",
        ),
        (HEAD.replace("line", "ring"), "The claim has no valid “board”."),
        (HEAD.replace('\n', "\r\n"), "If it was sent as text or saved from an editor, get a fresh copy."),
    ] {
        let verdict = verdict_on(&file);
        assert!(verdict.contains(flaw), "{verdict}");
    }
}
