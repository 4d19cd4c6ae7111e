//! The prover against the checker. Neither crate knows the other, so they meet here.

use turnwise_app::link::Link;
use turnwise_app::page::Page;
use turnwise_checker::{Limits, check};
use turnwise_core::engine::proving_engine_for;
use turnwise_core::random::Random;
use turnwise_core::solver::{Allowance, Proof, ProofRoom};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number};

fn game(link: &str) -> Game {
    let Page::Play(setup) = Link::read(link).link.page else { panic!("{link}") };
    setup.game
}

fn prove(game: &Game) -> Vec<u8> {
    let mut file = Vec::new();
    prove_within(game, Allowance::UNLIMITED).unwrap().write(&mut file).unwrap();
    file
}

fn prove_within(game: &Game, mut allowance: Allowance) -> Option<Proof> {
    let engine = proving_engine_for(game.rules(), 96 << 20, 1);
    Task::new(engine.prove(game, ProofRoom::ANY, &mut allowance)).finish().ok()
}

fn verdict(file: &[u8]) -> String {
    check(file, Limits::PAGE)
        .map_or_else(|rejection| format!("rejected {rejection}"), |claim| claim.to_string())
}

fn split(file: &[u8]) -> (String, &[u8]) {
    let end = file.iter().enumerate().filter(|(_, byte)| **byte == b'\n').nth(1).unwrap().0 + 1;
    (String::from_utf8(file[..end].to_vec()).unwrap(), &file[end..])
}

#[test]
fn both_sides_of_the_quick_thresholds_are_proved() {
    for (board, first, least_n) in [
        ("line", "creator", &[5, 13][..]),
        ("line", "breaker", &[10, 17]),
        ("wrap", "creator", &[5, 7, 13, 19]),
        ("wrap", "breaker", &[6, 8, 16]),
    ] {
        for (k, &n) in (3..).zip(least_n) {
            for (n, winner) in [(n - 1, "Breaker"), (n, "Creator")] {
                let verdict = verdict(&prove(&game(&format!("n={n}&k={k}&board={board}&first={first}"))));
                assert!(verdict.starts_with(&format!("{winner} wins n={n}, k={k},")), "{verdict}");
            }
        }
    }
}

#[test]
fn both_sides_of_the_variants_thresholds_are_proved() {
    for (rules, k, board, first, least_n) in [
        ("both", 3, "line", "c", 5),
        ("both", 4, "line", "c", 15),
        ("both", 5, "wrap", "c", 13),
        ("breaker-2", 3, "line", "c", 13),
        ("breaker-2", 3, "line", "b", 17),
        ("breaker-2", 3, "wrap", "b", 13),
        ("breaker-2", 4, "wrap", "c", 19),
        ("breaker-3", 3, "line", "c", 23),
        ("breaker-3", 3, "wrap", "b", 20),
        ("breaker-9", 2, "line", "b", 20),
    ] {
        for (n, winner) in
            [(least_n - 1, if rules == "both" { "Nobody" } else { "Breaker" }), (least_n, "Creator")]
        {
            let verdict =
                verdict(&prove(&game(&format!("rules={rules}&n={n}&k={k}&board={board}&first={first}"))));
            assert!(verdict.starts_with(&format!("{winner} wins n={n}, k={k},")), "{rules}: {verdict}");
        }
    }
}

#[test]
fn wins_that_the_hunt_finds_are_proved() {
    for link in ["n=64&k=6&moves=32-33-38-20", "n=60&k=6&moves=30-5-31-58-34"] {
        let verdict = verdict(&prove(&game(link)));
        assert!(verdict.starts_with("Creator wins"), "{verdict}");
    }
}

/// The checker vouches for the solver on boards too large for minimax, and so for every packed form.
#[test]
fn seeded_positions_of_every_size_are_proved() {
    let mut random = Random::new(2003, 0);
    for round in 0..1200 {
        let rules = ["standard", "both", "standard", "breaker-2", "breaker-3", "breaker-7"][round / 200];
        let n = 2 + random.below([24, 24, 62, 255][round % 4]) as usize;
        let k = n.min(2 + random.below([4, 5, 8, 8][round % 4]) as usize);
        let board = ["line", "wrap"][round / 4 % 2];
        let mut game =
            game(&format!("rules={rules}&n={n}&k={k}&board={board}&first={}", ["c", "b"][round / 8 % 2]));
        let mut numbers: Vec<Number> = game.rules().numbers().collect();
        random.shuffle(&mut numbers);
        let mut played = n / 8 * (round % 4);
        let proof = loop {
            for &number in &numbers[game.moves().len()..played.min(n)] {
                let _ = game.play(number);
            }
            match prove_within(&game, Allowance::steps(3_000_000)) {
                Some(proof) => break proof,
                None => played += 1 + n / 16,
            }
        };
        let mut file = Vec::new();
        proof.write(&mut file).unwrap();
        let winner = proof.result.winner().map_or("Nobody".into(), |winner| winner.to_string());
        assert!(verdict(&file).starts_with(&format!("{winner} wins")), "{game:?}: {}", verdict(&file));
    }
}

#[test]
fn each_fault_is_named_with_its_place() {
    let claim = |n: usize, winner: &str| {
        format!("turnwise-proof 1\nn={n} k=3 board=line first=creator moves=- winner={winner}\n")
    };
    let variant = |rules: &str, moves: &str, winner: &str| {
        format!(
            "turnwise-proof 2\nrules={rules} n=5 k=3 board=line first=creator moves={moves} winner={winner}\n"
        )
    };
    let five = claim(5, "creator");
    let four = claim(4, "breaker");
    assert!(verdict(&[four.as_bytes(), b"P\x01\x02C"].concat()).starts_with("Breaker wins"));
    for (header, body, expected) in [
        (&four[..], &b"P\x01\x02"[..], "at byte 76: the file ends before"),
        (&four, b"P\x01\x02CC", "goes on after"),
        (&four, b"P\x01\x01C", "false pairing: 2 and 2"),
        (&claim(5, "breaker"), b"C", "false count"),
        (&four, b"P\x01\x02D", "not a rule"),
        (&five, b"T\x02\x1bT\x01\x11D", "after the winner takes 3, 2: the winner has neither"),
        (&five, b"T\x02\x1bT\x01\x09DE", "missing reply: nothing answers the move 1"),
        (&five, b"T\x07", "illegal move: 8"),
        (&five, b"T\x02\x1f", "false zone: it holds 3"),
        (&five, b"T\x02\x1bK\x1bU\x00", "cycle"),
        (&five, b"T\x02\x1bS\x01\x01E", "false symmetry"),
        (&five, b"T\x02\x1bS\x00\x00E", "false symmetry"),
        // With no move left to answer, `E` must not prove either side's claim.
        (&claim(5, "breaker"), b"K\x00E", "Creator already has a whole sequence"),
        (&claim(4, "creator"), b"K\x00E", "the winner has neither"),
        (&five, b"T\x02\x1bT\x01\x09K\x09DT\x00\x12U\x00", "position 0 does not settle this one"),
        (&four, b"T\x01\x0dK\x0dCT\x00\x0eU\x00", "position 0 does not settle this one"),
        (&five, b"U\x07", "position 7 is used before it is proved"),
        (&five, b"P\x00\x01C", "byte value 80 is not a rule"),
        (&claim(4, "creator"), b"K\x00C", "the winner has neither"),
        (&claim(5, "breaker"), b"E", "missing reply"),
        ("turnwise-proof 3\n", b"", "format version 3"),
        (&five.replace("proof 1", "proof 2"), b"", "no valid rules"),
        (&claim(5, "tie"), b"", "no valid winner"),
        (&variant("breaker-2", "-", "tie"), b"", "no valid winner"),
        (&variant("breaker-10", "-", "breaker"), b"", "no valid rules"),
        // The standard game's win does not beat two blocks.
        (&variant("breaker-2", "-", "creator"), b"T\x02\x1bT\x01\x09D", "the winner has neither"),
        (&variant("breaker-2", "-", "creator"), b"T\x02\x1bE", "nothing answers a turn"),
        (&variant("breaker-2", "-", "creator"), b"T\x02\x1bA", "the winner has neither"),
        (&variant("breaker-2", "-", "breaker"), b"P\x02\x00P\x02\x01P\x02\x03C", "false pairing: 3 and 4"),
        (&variant("breaker-2", "3", "breaker"), b"M\x00M\x01T\x03\x10C", "byte value 77 is not a rule"),
        (&variant("breaker-2", "3-1", "breaker"), b"M\x01T\x03\x10C", "byte value 77 is not a rule"),
        (&variant("both", "-", "creator"), b"BC", "byte value 66 is not a rule"),
        (&variant("both", "-", "creator"), b"F\x02E", "missing reply"),
        (&variant("both", "-", "breaker"), b"F\x02E", "byte value 70 is not a rule"),
        (&variant("both", "-", "creator"), b"KU\x00", "cycle"),
        (&variant("both", "1-4-2", "breaker"), b"F\x04D", "the other side finishes a sequence first"),
        ("<html>\n", b"", "not a Turnwise proof"),
        ("", b"", "not a Turnwise proof"),
        (&five.replace("n=5", "n=999"), b"", "no valid n"),
        (&five.replace("moves=-", "moves=1-1"), b"", "illegal move: 1"),
    ] {
        let verdict = verdict(&[header.as_bytes(), body].concat());
        assert!(
            verdict.starts_with("rejected at byte") && verdict.contains(expected),
            "{expected}: {verdict}"
        );
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("the disk is gone"))
        }
    }
    let rejection = check(Broken, Limits::PAGE).unwrap_err();
    assert!(rejection.to_string().contains("cannot be read: the disk is gone"));
}

#[test]
fn a_proof_that_was_changed_as_text_is_refused() {
    let file = &include_bytes!("../../../tests/data/n13-k4.proof")[..];
    let lines: Vec<&[u8]> = file.split(|&byte| byte == b'\n').collect();
    let as_latin_1: String = file.iter().map(|&byte| char::from(byte)).collect();
    let utf16 = format!("\u{feff}{as_latin_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for changed in [
        lines.join(&b"\r\n"[..]),
        [b"\xef\xbb\xbf", file].concat(),
        as_latin_1.into_bytes(),
        String::from_utf8_lossy(file).as_bytes().to_vec(),
        utf16,
        [file, b"\n"].concat(),
    ] {
        assert!(verdict(&changed).contains("at byte"), "{}", verdict(&changed));
    }
}

#[test]
fn the_worked_proof_in_the_manual_is_accepted() {
    let (_, section) =
        include_str!("../../../docs/reference/proofs.md").split_once("## A worked proof").unwrap();
    let (section, _) = section.split_once("\n## ").unwrap();
    let header = section.lines().filter_map(|line| line.strip_prefix("    "));
    let mut file: Vec<u8> = header.flat_map(|line| line.bytes().chain(*b"\n")).collect();
    for row in section.lines().filter_map(|line| line.strip_prefix("| `")) {
        let (hex, _) = row.split_once('`').unwrap();
        file.extend(hex.split(' ').map(|byte| u8::from_str_radix(byte, 16).unwrap()));
    }
    assert_eq!(verdict(&file), "Creator wins n=5, k=3, on a line, Creator first");
}

#[test]
fn no_mutation_proves_a_false_claim() {
    let mut random = Random::new(2003, 1);
    for (link, from, to) in [
        ("n=13&k=4", "n=13", "n=12"),
        ("n=13&k=4", "first=creator", "first=breaker"),
        ("n=13&k=4", "winner=creator", "winner=breaker"),
        ("n=12&k=4", "n=12", "n=13"),
        ("n=12&k=4", "board=line", "board=wrap"),
        ("n=9&k=4&board=wrap&first=b", "first=breaker", "first=creator"),
        ("rules=breaker-2&n=13&k=3", "n=13", "n=12"),
        ("rules=breaker-2&n=13&k=3", "breaker-2", "breaker-3"),
        ("rules=breaker-2&n=13&k=3", "first=creator", "first=breaker"),
        ("rules=breaker-2&n=12&k=3", "n=12", "n=13"),
        ("rules=breaker-3&n=13&k=3", "breaker-3", "breaker-2"),
        ("rules=breaker-2&n=6&k=2&first=b", "n=6", "n=5"),
        ("rules=both&n=7&k=4&board=wrap", "board=wrap", "board=line"),
        ("rules=both&n=7&k=4&board=wrap", "winner=creator", "winner=tie"),
        ("rules=both&n=7&k=4&board=wrap", "winner=creator", "winner=breaker"),
        ("rules=both&n=14&k=4", "n=14", "n=15"),
        ("rules=both&n=14&k=4", "winner=tie", "winner=breaker"),
    ] {
        let file = prove(&game(link));
        let (header, body) = split(&file);
        for length in 0..file.len() {
            assert!(verdict(&file[..length]).starts_with("rejected"), "{link} cut to {length}");
        }
        let false_header = header.replace(from, to);
        for changes in (0..2000).map(|round| round % 4) {
            let mut body = body.to_vec();
            for _ in 0..changes {
                let place = random.below(body.len() as u32) as usize;
                body[place] ^= 1 << random.below(8);
            }
            assert!(
                verdict(&[false_header.as_bytes(), &body].concat()).starts_with("rejected"),
                "{link}: {to}"
            );
        }
    }
}

#[test]
fn a_file_cannot_take_more_than_its_limits() {
    let header = b"turnwise-proof 1\nn=256 k=3 board=wrap first=creator moves=- winner=breaker\n";
    let hoard = [&header[..], &[&b"K"[..], &[255; 32]].concat().repeat(100)].concat();
    assert!(verdict(&hoard).contains("more than the limit of 60 MB of memory"));
    assert!(Limits::PAGE.admit(20_000_001).unwrap_err().to_string().contains("limit of 20 MB"));
}

#[test]
fn a_version_1_file_still_checks() {
    let file = include_bytes!("../../../tests/data/n13-k4.proof");
    assert_eq!(verdict(file), "Creator wins n=13, k=4, on a line, Creator first");
}

#[test]
fn version_2_files_still_check() {
    for (name, claim) in [
        (
            "breaker-2-n13",
            "Creator wins n=13, k=3, on a line, Creator first, when Breaker takes 2 numbers a turn",
        ),
        (
            "breaker-2-n12",
            "Breaker wins n=12, k=3, on a line, Creator first, when Breaker takes 2 numbers a turn",
        ),
        ("both-n15", "Creator wins n=15, k=4, on a line, Creator first, when both build"),
        ("both-n14", "Nobody wins n=14, k=4, on a line, Creator first, when both build, after 7"),
    ] {
        let path = format!("{}/../../tests/data/proofs-2/{name}.proof", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(verdict(&std::fs::read(path).unwrap()), claim);
    }
}
