//! Figures and tables for a paper. No TeX is at hand, so these read the numbers in the text.

use turnwise_app::export::{Format, chart_figure, export_least, position_figure};
use turnwise_core::cases::{CaseRange, CaseTable};
use turnwise_core::{Board, Player};

use crate::support::page;

fn figure(link: &str, format: Format) -> String {
    position_figure(&page(link).play_setup().unwrap().shown(), format).unwrap()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// The place and the words of each of a TikZ picture's nodes in this colour, without the key.
fn nodes(tikz: &str, colour: &str) -> Vec<([f64; 2], String)> {
    let (picture, _) = tikz.split_once("% The key").unwrap();
    let node = |line| {
        let (x, y) = between(line, " at (", ")")?.split_once(',')?;
        Some(([x.parse().ok()?, y.parse().ok()?], between(line, ") {", "};")?.to_owned()))
    };
    picture.lines().filter(|line| line.contains(&format!("text=tw{colour},"))).filter_map(node).collect()
}

fn words(tikz: &str, colour: &str) -> Vec<String> {
    nodes(tikz, colour).into_iter().map(|(_, words)| words).collect()
}

#[test]
fn a_position_has_its_owners_its_order_and_its_threats() {
    let link = "n=13&k=4&moves=7-6-10-9-4";
    let tikz = figure(link, Format::Tikz);
    assert_eq!(words(&tikz, "White"), ["4", "7", "10"]);
    assert_eq!(words(&tikz, "Quiet"), ["5", "2", "1", "4", "3"]);
    // Breaker's two squares, and the key's.
    assert_eq!(tikz.matches("-- cycle").count(), 3);
    for text in [tikz, figure(link, Format::Svg)] {
        assert!(
            text.contains("threatens 1, for 1, 4, 7, 10") && text.contains("threatens 13, for 4, 7, 10, 13")
        );
    }
    assert_eq!(words(&figure(&format!("{link}&at=1"), Format::Tikz), "White"), ["7"]);
    assert!(figure("n=7&board=wrap&moves=5-1-7-6-2", Format::Svg).contains("Creator wins with 5, 7, 2."));
    assert!(figure("n=3&moves=1-2", Format::Svg).contains("Breaker wins"));
}

#[test]
fn every_board_has_each_number_apart_from_the_others_and_fits_a_page() {
    for board in ["line", "wrap"] {
        for n in [2, 3, 13, 28, 29, 64, 65, 255, 256] {
            let numbers = nodes(&figure(&format!("n={n}&k=2&board={board}"), Format::Tikz), "Ink");
            assert!(numbers.iter().map(|(_, words)| words.parse::<usize>().unwrap()).eq(1..=n));
            for (index, ([x, y], _)) in numbers.iter().enumerate() {
                assert!((5.0..=319.0).contains(x) && (5.0..=385.0).contains(y), "{board} of {n}");
                assert!(
                    numbers[..index].iter().all(|([u, v], _)| (x - u).hypot(y - v) > 11.0),
                    "{board} of {n}"
                );
            }
        }
    }
}

#[test]
fn a_variant_has_its_own_owners_and_threats() {
    let tikz = |link| figure(link, Format::Tikz);
    let biased = tikz("rules=breaker-2&moves=5-4-6-7-1");
    assert_eq!(words(&biased, "White"), ["5", "7"]);
    assert!(biased.contains("(Breaker takes 2 a turn). Breaker is to move."));
    let both = tikz("rules=both&moves=1-8-2-9");
    assert!(
        both.contains("Creator threatens 3, for 1, 2, 3")
            && both.contains("Breaker threatens 7, for 7, 8, 9")
    );
    assert!(tikz("rules=both&moves=1-8-2-9-4-7").contains("Breaker wins with 7, 8, 9."));
}

fn lines_with_creator_first() -> CaseRange {
    CaseRange { k: 3..=7, board: Some(Board::Line), first: Some(Player::Creator), ..CaseRange::default() }
}

#[test]
fn the_table_of_least_n_stands_alone_and_leaves_an_open_value_empty() {
    let table = |format| export_least(&CaseTable::stored(), &lines_with_creator_first(), format).unwrap();
    let csv = table(Format::Csv);
    assert!(
        csv.starts_with("rules,k,board,first,least_n,at_least,at_most\r\nstandard,3,line,creator,5,5,5\r\n")
    );
    assert!(
        csv.contains("\nstandard,5,line,creator,28,28,28\r") && csv.contains("\nstandard,7,line,creator,,")
    );
    let fragment = table(Format::LatexFragment);
    assert!(fragment.contains(r"4 & 13 ($\times$2.60) \\") && !fragment.contains("document"));
    assert_eq!(fragment.matches(r"\begin{tabular}").count(), 1);
}

#[test]
fn the_charts_points_read_off_its_axis_as_the_least_n() {
    let tikz = chart_figure(&CaseTable::stored(), &lines_with_creator_first(), Format::Tikz).unwrap();
    let heights = |line: &str| -> Vec<f64> {
        line.split('(').skip(1).map(|point| between(point, ",", ")").unwrap().parse().unwrap()).collect()
    };
    let drawn_in = |colour: &'static str| tikz.lines().filter(move |line| line.contains(colour)).map(heights);
    let rules: Vec<f64> = drawn_in("[draw=twRule").map(|ends| ends[0]).collect();
    let read_off = |y: f64| 10f64.powf((rules[0] - y) / (rules[0] - rules[1])).round();
    let curve = drawn_in("[draw=twInk").next().unwrap();
    assert_eq!(curve.into_iter().take(3).map(read_off).collect::<Vec<_>>(), [5.0, 13.0, 28.0]);
}
