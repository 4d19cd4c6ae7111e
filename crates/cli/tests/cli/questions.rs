//! A command answers the question that it was asked, or says why not.

use crate::{command, run, solved};

#[test]
fn a_question_that_was_passed_on_is_still_read_rightly() {
    let expected = solved("--n 13 --k 4");
    for arguments in [
        "--n 13 —k=4",
        "–n ١٣ —k 4 －－no‑book --threads ２ --time-limit ６０ --memory ５０Ｍ",
        "--n 13 k=4",
        "https://scanner.example/?url=https%3A%2F%2Fexample.org%2F%3Fn%3D13%26k%3D4&data=05",
        "https://scanner.example/url?q=https://example.org/?n%3D13%26k%3D4&sa=D",
        "https://a.example/?u=https%3A%2F%2Fb.example%2F%3Furl%3Dhttps%253A%252F%252Fc.example%252F%253Fn%253D13%2526k%253D4",
        "?n=13&k=4&utm_source=x&ref=https%3A%2F%2Fexample.org%2F%3Fn%3D5",
    ] {
        assert_eq!(solved(arguments), expected, "{arguments}");
    }
}

#[test]
fn what_might_be_another_question_is_refused() {
    for (arguments, cause) in [
        ("solve ?n=13&k=4&frist=breaker", "If you meant first"),
        ("solve ?frist=breaker", "If you meant first"),
        ("solve ./open.txt", "is not a link"),
        ("solve https://short.example/a1b2", "is not a link"),
        (
            "solve https://scanner.example/v2/url?u=https-3A__example.org_-3Fn-3D13-26k-3D4&d=Dw",
            "is not a link",
        ),
        ("solve https://scanner.example/?url=https%3A%2F%2Fexample.org%2F%3Fn=13&k=4", "holds another"),
        ("solve --n 13 —size=4", "is not a link"),
        ("solve ?n=13&k=4\n?n=12&k=4", "more than one link"),
        ("solve ?n=13&k=4&p=3", "Cannot use p"),
        ("solve ?lesson=four", "Cannot use lesson"),
        ("solve ?n=13&k=4&rules=misere", "rules must be standard"),
        ("cases ?n=13&k=4&moves=7", "Cannot use moves"),
        ("triangle ?p=3&k=4", "Cannot use k"),
    ] {
        let (code, output, errors) = run(arguments);
        assert!(code == 2 && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
    // As a task gets when its line of a file is missing.
    assert_eq!(command("solve").arg("").output().unwrap().status.code(), Some(2));
}

#[test]
fn what_is_ignored_is_named() {
    for (arguments, warning) in [
        ("solve https://example.org/turnwise/", "defaults are used"),
        ("solve ?view=play&n=13&k=4&s=20", "s is ignored"),
        ("triangle --mod 3", "mod is ignored"),
        ("cases ?k=3&seconds=60", "seconds is ignored"),
        ("cases ?k=3&strategy=5-3", "strategy is ignored"),
        ("cases --k 3 --list-open --format json", "--format is ignored"),
        ("cases --k 3 --list-open --time-limit 5", "solve nothing"),
    ] {
        let (code, _, errors) = run(arguments);
        assert!(code == 0 && errors.contains(warning), "{arguments}: {errors}");
    }
}
