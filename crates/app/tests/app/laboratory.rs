//! New rules in links, and the tools beside a triangle.

use turnwise_app::export::{Destination, Format, export};
use turnwise_app::in_words::cards::{difference_in_words, formula_report, terms};
use turnwise_app::laboratory::{read_formula, write_formula};
use turnwise_app::link::Link;
use turnwise_core::cards::{Deck, NoValue, Tops, TopsSequence, first_difference, test_formula};
use turnwise_core::task::Task;
use turnwise_core::{Triangle, triangle};

use crate::triangle::{setup, stored};

fn rows_of(link: &str) -> Triangle {
    let setup = setup(link);
    triangle(&setup.rules, setup.ending).unwrap()
}

#[test]
fn only_a_new_rule_is_written_with_rules_custom() {
    for (given, written) in [
        ("order=1-2-2-1", "p=2&s=1&g=1&order=1-2-2-1&rules=custom&v=1"),
        ("order=1221", "p=2&s=1&g=1&order=1-2-2-1&rules=custom&v=1"),
        ("view=cards&g=2&lose=RUN", "p=2&s=1&g=2&lose=run&rules=custom&n="),
        ("order=1-2-3&lose=total&rules=custom", "p=3&s=1&g=1&v=1"),
    ] {
        let reading = Link::read(given);
        assert_eq!(reading.problems, []);
        assert!(reading.link.to_string().contains(written), "{}", reading.link);
    }
    for (given, cause) in [
        ("order=1-3", "Player 2 has none"),
        ("p=3&order=1-2", "Player 3 has none"),
        ("p=2&order=1-2-3", "from 1 to 2"),
        (&format!("order={}", "1-2-".repeat(33)), "up to 64 turns"),
        ("lose=soon", "total, turn or run"),
        ("view=play&rules=custom", "standard"),
        ("view=triangle&pin=p-99", "must be like p-2"),
    ] {
        let problem = Link::read(given).problems[0].to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}

#[test]
fn formulas_are_read_as_students_type_them() {
    for (typed, read_as, value) in [
        ("2n+m", "2 × n + m", "17"),
        ("n(n+1)/2", "n × (n + 1) ÷ 2", "28"),
        ("1/2n", "(1 ÷ 2) × n", "7/2"),
        ("N² – M x 2", "n^2 − m × 2", "43"),
        ("-2^2", "−2^2", "-4"),
        ("2^-m", "2^(−m)", "1/8"),
        ("2**2**m", "2^(2^m)", "256"),
        ("U(n,m) = C(n-1, m-1)", "C(n − 1, m − 1)", "15"),
        ("nCm + 6C2", "C(n, m) + C(6, 2)", "50"),
        ("nC(n,2)", "n × C(n, 2)", "147"),
        ("２＾（ｍ－１）÷4", "2^(m − 1) ÷ 4", "1"),
        ("floor(n/2) + ⌊-0.5⌋", "⌊n ÷ 2⌋ + ⌊−(5 ÷ 10)⌋", "2"),
        ("［ｎ／４］＋「ｍ／２」", "⌊n ÷ 4⌋ + ⌊m ÷ 2⌋", "2"),
        ("2ᵐ", "2^m", "8"),
        ("2ⁿ⁻ᵐ⁺¹ − 2⁽ᵐ⁻¹⁾", "2^(n − m + 1) − 2^(m − 1)", "28"),
        ("ₙ₋₁Cₘ₋₁", "C(n − 1, m − 1)", "15"),
        ("2ⁿCₘ + ₆C₂", "2 × C(n, m) + C(6, 2)", "85"),
        ("n²C(m,2)", "n^2 × C(m, 2)", "147"),
        ("(n-1)C(m-1)", "C(n − 1, m − 1)", "15"),
        ("n-2C(m,2)", "n − 2 × C(m, 2)", "1"),
        ("nC2+nC3", "C(n, 2) + C(n, 3)", "56"),
        ("n!/(m!(n-m)!)", "n! ÷ (m! × (n − m)!)", "35"),
        ("2^m! - m!^2", "2^(m!) − (m!)^2", "28"),
        ("3x(n+1)x2", "3 × (n + 1) × 2", "48"),
        ("the top = 𝑛𝑚", "n × m", "21"),
        ("a_{n,m} = n", "n", "7"),
        ("分子＝ｍ", "m", "3"),
        ("=n", "n", "7"),
        ("choose(m, n) + C(-1, 0)", "C(m, n) + C(−1, 0)", "0"),
    ] {
        let formula = read_formula(typed).unwrap_or_else(|error| panic!("{typed}: {error}"));
        assert_eq!(write_formula(&formula), read_as);
        assert_eq!(formula.value(Deck { n: 7, m: 3 }).unwrap().to_string(), value, "{typed}");
    }
}

#[test]
fn a_bad_formula_gets_its_place_and_cause() {
    for (typed, message) in [
        ("n +", "At the end: this needs a number"),
        ("n + * m", "At character 5, “*”: this needs a number"),
        ("(n + 1", "At the end: this needs a closing )"),
        ("C(n m)", "At character 6, “)”: C(a, b) needs a comma"),
        ("２k", "At character 2, “k”: this needs one of"),
        ("n2", "At character 2, “2”: this needs one of"),
        (&"(".repeat(13), "At character 13, “(”: brackets can go 12 deep"),
        (&"1".repeat(201), "A formula can have up to 200 characters"),
    ] {
        let said = read_formula(typed).unwrap_err().to_string();
        assert!(said.starts_with(message), "{typed}: {said}");
    }
    for (typed, cause) in [
        ("9^9^9", NoValue::TooLarge),
        ("C(10^9, 10^8)", NoValue::TooLarge),
        ("1/(n-7)", NoValue::DividesByZero),
        ("C(n/2, 1)", NoValue::NotWhole),
        ("(n/2)!", NoValue::NotWhole),
        ("(m-n)!", NoValue::NegativeFactorial),
        ("(n!)!", NoValue::TooLarge),
    ] {
        assert_eq!(read_formula(typed).unwrap().value(Deck { n: 7, m: 3 }), Err(cause), "{typed}");
    }
}

#[test]
fn a_formula_is_refused_rather_than_read_as_another() {
    for (typed, message) in [
        ("3x+1", "At character 2, “x”: this needs one of"),
        ("n x - 1", "At character 3, “x”: this needs one of"),
        ("2xx3", "At character 3, “x”: this needs a number"),
        ("2ˣ3", "At character 2, “ˣ”: this needs one of"),
        ("n₂", "At character 2, “₂”: this needs one of"),
        ("2ₘ", "At character 2, “ₘ”: this needs one of"),
        ("Cₙᵐ", "At character 1, “C”: this needs a number"),
        ("n!!", "At character 3, “!”: this needs one of"),
        ("n-1Cm-1", "At character 4, “C”: this could be read in two ways"),
        ("n!/m!(n-m)!", "At character 6, “(”: this could be read in two ways"),
        ("n/m(m+1)", "At character 4, “(”: this could be read in two ways"),
        ("top!=C(n,m)", "At character 5, “=”: only a name"),
        ("top <= C(n,m)", "At character 6, “=”: only a name"),
        ("2top = n", "At character 6, “=”: only a name"),
        ("U(n+1,m) = n", "At character 10, “=”: only a name"),
        ("C(n,m) = n", "At character 8, “=”: only a name"),
        ("n = m", "At character 3, “=”: only a name"),
        ("top = n = m", "At character 9, “=”: this needs one of"),
    ] {
        let said = read_formula(typed).map(|formula| write_formula(&formula)).expect_err(typed).to_string();
        assert!(said.starts_with(message), "{typed}: {said}");
    }
}

#[test]
fn agreement_is_evidence_and_a_counterexample_is_named() {
    let tested = |typed, link| {
        let formula = read_formula(typed).unwrap();
        let own = &stored(&setup(link));
        formula_report(
            &formula,
            Task::new(test_formula(&formula, Tops { own, minus: None, rows: 6 })).finish().unwrap(),
        )
    };
    assert!(
        tested("C(n,m)", "p=1")
            .finding
            .words
            .contains("all 21 tops** in 6 rows. That is evidence, and not a proof.")
    );
    let wrong = tested("C(n-1,m-1)", "p=3");
    assert!(wrong.finding.words.contains("n=4, m=1:** it gives 1, but the top is 2"), "{wrong:?}");
    assert_eq!(wrong.matches[3], [false, true, true, true]);
}

#[test]
fn sequences_and_the_first_difference_are_the_known_ones() {
    let read = |link, sequence| {
        let own = &stored(&setup(link));
        terms(&Tops { own, minus: None, rows: own.rows() }.sequence(sequence))
    };
    assert_eq!(read("p=2&rows=6", TopsSequence::Column(2)).text, "1, 2, 4, 6, 9");
    assert_eq!(read("p=2&rows=6", TopsSequence::Diagonal(1)).text, "1, 2, 3, 4, 5");
    assert_eq!(read("p=2&rows=6", TopsSequence::RowSums).text, "1, 2, 5, 10, 21, 42");
    assert_eq!(read("s=2&g=2&lose=turn&rows=10", TopsSequence::Exceptions).text, "1, 4, 4, 1, 8, 24, 32, 16");
    assert_eq!(
        read("p=2&v=2&rows=4", TopsSequence::RowSums).look_up.unwrap(),
        "https://oeis.org/search?q=1,2,5"
    );

    let entries = Task::new(first_difference(rows_of("p=2"), rows_of("order=1-2-2-1"), 10)).finish();
    assert!(
        difference_in_words(entries, 10)
            .words
            .contains("n=3, m=1:** the pinned one has 2/3, and the new one has 1/3")
    );
}

#[test]
fn a_difference_has_its_own_sequences() {
    let [own, minus] = ["p=3&rows=6", "p=2&rows=6"].map(|link| stored(&setup(link)));
    let tops = Tops { own: &own, minus: Some(&minus), rows: 6 };
    // With two red cards, the tops are 1, 2, 3, 5, 7 for three players, and 1, 2, 4, 6, 9 for two.
    assert_eq!(terms(&tops.sequence(TopsSequence::Column(2))).text, "0, 0, -1, -1, -2");
}

#[test]
fn a_difference_is_exported_with_its_signs_and_both_games() {
    let setup = setup("p=3&rows=4&pin=p-2&compare=difference");
    let file = |format| {
        let pieces = export(&setup, format, Destination::Page).unwrap();
        String::from_utf8(pieces.flat_map(Result::unwrap).collect()).unwrap()
    };
    // Row 3 has the tops 1, 2, 1 for three players and 2, 2, 1 for two. Row 4 has 2, 3, 3, 1 and 2, 4, 3, 1.
    assert!(file(Format::Markdown).contains("| 3 | -1/3 | 0/3 | 0/1 | |\n| 4 | 0/4 | -1/6 | 0/4 | 0/1 |"));
    assert!(file(Format::Csv).contains("4,2,-1,6,-0.166666666667,true,false,,-166666666667E-12"));
    assert!(file(Format::Json).contains(r#""minus":{"p":2,"s":[1,1],"g":[1,1],"v":1}"#));
    assert!(file(Format::Latex).contains(r"\frac{-1}{6}"));
    let picture = file(Format::Svg);
    assert!(picture.contains("minus: Chance that Player 1 loses") && !picture.contains("Red outline"));
}
