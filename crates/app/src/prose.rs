//! The small part of Markdown in which reports and lessons are written: `##` headings, `-` lists, tables,
//! paragraphs, `**bold**` and `[links](?view=play)`. A line `? Question` hides the `=> Answer` under it.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(String),
    Paragraph(String),
    List(Vec<String>),
    /// The first row is the head.
    Table(Vec<Vec<String>>),
    Question {
        question: String,
        answer: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span<'a> {
    Plain(&'a str),
    Bold(&'a str),
    Link { text: &'a str, target: &'a str },
}

pub fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut is_open) = (Vec::new(), false);
    for line in text.lines().map(str::trim_ascii) {
        let (mark, rest) = line.split_once(' ').unwrap_or((line, ""));
        let cells =
            || rest.trim_end_matches('|').split('|').map(|cell| cell.trim_ascii().to_owned()).collect();
        match (mark, blocks.last_mut().filter(|_| is_open)) {
            ("", _) => {}
            ("##", _) => blocks.push(Block::Heading(rest.into())),
            ("-", Some(Block::List(items))) => items.push(rest.into()),
            ("-", _) => blocks.push(Block::List(vec![rest.into()])),
            ("|", Some(Block::Table(rows))) => rows.push(cells()),
            ("|", _) => blocks.push(Block::Table(vec![cells()])),
            ("?", _) => blocks.push(Block::Question { question: rest.into(), answer: String::new() }),
            ("=>", Some(Block::Question { answer, .. })) => *answer = rest.into(),
            (_, Some(Block::Paragraph(text) | Block::Question { answer: text, .. })) => {
                text.extend([" ", line])
            }
            (_, Some(Block::List(items))) => {
                items.last_mut().into_iter().for_each(|text| text.extend([" ", line]))
            }
            _ => blocks.push(Block::Paragraph(line.into())),
        }
        is_open = !line.is_empty();
    }
    blocks
}

pub fn spans(mut text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    while !text.is_empty() {
        let (span, rest) = bold(text).or_else(|| link(text)).unwrap_or_else(|| {
            let next_mark = text.char_indices().skip(1).find(|(_, letter)| matches!(letter, '*' | '['));
            let (plain, rest) = text.split_at(next_mark.map_or(text.len(), |(place, _)| place));
            (Span::Plain(plain), rest)
        });
        spans.push(span);
        text = rest;
    }
    spans
}

fn bold(text: &str) -> Option<(Span<'_>, &str)> {
    let (words, rest) = text.strip_prefix("**")?.split_once('*')?;
    Some((Span::Bold(words), rest.strip_prefix('*')?))
}

fn link(text: &str) -> Option<(Span<'_>, &str)> {
    let (text, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (target, rest) = rest.strip_prefix('(')?.split_once(')')?;
    Some((Span::Link { text, target }, rest))
}
