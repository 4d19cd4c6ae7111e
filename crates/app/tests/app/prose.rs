//! The Markdown of lessons and reports.

use turnwise_app::in_words::markdown::{Block, Span, blocks, spans};

#[test]
fn a_block_goes_on_until_a_blank_line() {
    let text = "## Head\nOne\ntwo\n\nThree\n- a\nb\n- c\n\n| x | y |\n| 1 | 2 |\n? Why?\n=> Just\nso.";
    let expected = [
        Block::Heading("Head".into()),
        Block::Paragraph("One two".into()),
        Block::Paragraph("Three".into()),
        Block::List(vec!["a b".into(), "c".into()]),
        Block::Table(vec![vec!["x".into(), "y".into()], vec!["1".into(), "2".into()]]),
        Block::Question { question: "Why?".into(), answer: "Just so.".into() },
    ];
    assert_eq!(blocks(text), expected);
}

#[test]
fn only_a_closed_mark_counts() {
    let link = Span::Link { text: "this", target: "?n=9" };
    assert_eq!(spans("**Try** [this](?n=9)"), [Span::Bold("Try"), Span::Plain(" "), link]);
    assert_eq!(spans("2*3 [é"), [Span::Plain("2"), Span::Plain("*3 "), Span::Plain("[é")]);
}
