//! What a researcher takes into a paper.

use crate::run;

#[test]
fn a_figure_is_svg_or_tikz() {
    let (code, svg, _) = run("figure ?n=5&moves=3-2-5-4-1");
    assert!(code == 0 && svg.starts_with("<svg") && svg.contains("Creator wins with 1, 3, 5."), "{svg}");
    let (code, tikz, _) = run("figure --n 5 --moves 3-2-5 --format tikz");
    assert!(code == 0 && tikz.contains(r"\begin{tikzpicture}") && tikz.contains("threatens 4, for 3, 4, 5"));
    assert!(run("figure ?rules=both&moves=1-8-2-9-4-7").1.contains("Breaker wins with 7, 8, 9."));
}

/// The usual range has open cases, and a search for them would leave notes and exit 3.
#[test]
fn the_least_n_and_its_chart_come_alone_with_no_search() {
    for (flags, expected) in [
        ("--least --format csv", "\nstandard,5,line,breaker,32,32,32\r"),
        (
            "--least --format json",
            r#"{"rules":"standard","k":3,"board":"line","first":"creator","least_n":5,"#,
        ),
        ("--chart", "<svg"),
        ("--chart --format tikz", r"\begin{tikzpicture}"),
    ] {
        let (code, output, notes) = run(&format!("cases {flags}"));
        assert!(code == 0 && notes.is_empty() && output.contains(expected), "{flags}: {notes}{output}");
    }
}

#[test]
fn a_fragment_of_cases_has_no_preamble_and_each_table_shrinks_to_the_line() {
    let (code, latex, _) =
        run("cases --k 4 --n 10-30 --board line --first creator --format latex --fragment");
    assert!(code == 0 && !latex.contains("document") && latex.contains("k=4 & "), "{latex}");
    assert_eq!([r"\begin{tabular}", r"\resizebox"].map(|command| latex.matches(command).count()), [3, 3]);
}

#[test]
fn a_variants_least_n_is_its_own_and_comes_alone() {
    let least =
        |flags| run(&format!("cases --rules both --k 4 --board line --first creator --least {flags}")).1;
    assert!(least("--format csv").contains("\nboth,4,line,creator,15,15,15\r"));
    let latex = least("--format latex --fragment");
    assert!(latex.contains("\n4 & 15 ") && latex.matches(r"\begin{tabular}").count() == 1, "{latex}");
    assert!(
        latex.contains("\nThe sequence game in which both build") && latex.contains("“Open” means"),
        "{latex}"
    );
    assert!(least("--format csv --no-book").contains("\nboth,4,line,creator,,9,\r"));
}

#[test]
fn a_format_that_does_not_suit_is_refused() {
    for (arguments, cause) in [
        ("figure --format png", "svg, tikz"),
        ("figure ?view=triangle", "needs a link with view=play"),
        ("cases --chart --format csv", "The chart can be svg or tikz."),
        ("cases --least --format tikz", "give --chart"),
        ("cases --chart --rules both", "only for the standard rules"),
        ("cases --fragment", "--fragment needs --format latex."),
        ("triangle --format tikz", "cannot be written as TikZ"),
    ] {
        let (code, output, errors) = run(arguments);
        assert!(code == 2 && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn the_citation_names_this_version() {
    let version = concat!("version: ", env!("CARGO_PKG_VERSION"));
    assert!(include_str!("../../../../CITATION.cff").lines().any(|line| line == version));
}

#[test]
fn the_least_n_for_two_numbers_is_known_against_every_breaker_and_ignores_n_aloud() {
    for blocks in 2..=9 {
        let flags =
            format!("cases --rules breaker-{blocks} --k 2 --board line --first creator --least --format csv");
        // Creator takes one number, Breaker takes a turn, and one must be left.
        assert!(run(&flags).1.contains(&format!(",2,line,creator,{},", blocks + 2)), "{flags}");
    }
    assert!(run("cases --n 20-25 --least").2.contains("n is ignored"));
}
