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
    let mut blocks = Vec::new();
    let mut follows_blank_line = false;
    for line in text.lines().map(str::trim_ascii) {
        let open_block = if follows_blank_line { None } else { blocks.last_mut() };
        let (mark, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (mark, open_block) {
            ("", _) => {}
            ("##", _) => blocks.push(Block::Heading(rest.into())),
            ("-", Some(Block::List(items))) => items.push(rest.into()),
            ("-", _) => blocks.push(Block::List(vec![rest.into()])),
            ("|", Some(Block::Table(rows))) => rows.push(cells(rest)),
            ("|", _) => blocks.push(Block::Table(vec![cells(rest)])),
            ("?", _) => blocks.push(Block::Question { question: rest.into(), answer: String::new() }),
            ("=>", Some(Block::Question { answer, .. })) => *answer = rest.into(),
            (_, open_block) => match open_block.and_then(text_to_continue) {
                Some(text) => text.extend([" ", line]),
                None => blocks.push(Block::Paragraph(line.into())),
            },
        }
        follows_blank_line = line.is_empty();
    }
    blocks
}

fn cells(row: &str) -> Vec<String> {
    row.trim_end_matches('|').split('|').map(|cell| cell.trim_ascii().to_owned()).collect()
}

/// The text to which a line with no mark is added, when it comes straight after this block.
fn text_to_continue(block: &mut Block) -> Option<&mut String> {
    match block {
        Block::Paragraph(text) => Some(text),
        Block::Question { answer, .. } => Some(answer),
        Block::List(items) => items.last_mut(),
        Block::Heading(_) | Block::Table(_) => None,
    }
}

/// Splits a text into plain, bold and link spans. A mark that is not closed stays as plain text.
pub fn spans(mut text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    while !text.is_empty() {
        let (span, rest) = bold(text).or_else(|| link(text)).unwrap_or_else(|| plain(text));
        spans.push(span);
        text = rest;
    }
    spans
}

// Each of these reads a span from the start of the text, and also gives the rest.

fn bold(text: &str) -> Option<(Span<'_>, &str)> {
    let (words, rest) = text.strip_prefix("**")?.split_once('*')?;
    Some((Span::Bold(words), rest.strip_prefix('*')?))
}

fn link(text: &str) -> Option<(Span<'_>, &str)> {
    let (text, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (target, rest) = rest.strip_prefix('(')?.split_once(')')?;
    Some((Span::Link { text, target }, rest))
}

/// Reads plain text up to the next mark. It always takes the first character, which may be a mark that was not closed.
fn plain(text: &str) -> (Span<'_>, &str) {
    let next_mark = text.char_indices().skip(1).find(|(_, letter)| matches!(letter, '*' | '['));
    let (words, rest) = text.split_at(next_mark.map_or(text.len(), |(place, _)| place));
    (Span::Plain(words), rest)
}
