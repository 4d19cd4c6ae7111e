//! Lists, as the language writes them.

use std::fmt::{Display, Write};

use super::slots::{Fill, Filling};
use crate::say;

/// Joins items with a fixed separator, for text that is the same in every language, such as a link's `7-6-9` or a sum.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// "1, 2, 3".
pub fn comma_list<T: Fill>(items: impl IntoIterator<Item = T>) -> String {
    list(&worded(items), |others, last| say!(list_comma, others, last))
}

/// "1, 2 and 3".
pub fn and_list<T: Fill>(items: impl IntoIterator<Item = T>) -> String {
    list(&worded(items), |others, last| say!(list_and, others, last))
}

/// "1, 2 or 3".
pub fn or_list<T: Fill>(items: impl IntoIterator<Item = T>) -> String {
    list(&worded(items), |others, last| say!(list_or, others, last))
}

/// "1 to 4, 7 or 9", from ascending numbers.
pub fn runs(numbers: impl Iterator<Item = usize>) -> String {
    let numbers: Vec<usize> = numbers.collect();
    let run = |run: &[usize]| match run {
        [first, _, .., last] => vec![say!(list_run, first, last)],
        few => worded(few),
    };
    or_list(numbers.chunk_by(|a, b| a + 1 == *b).flat_map(run))
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let spoken = sentences.into_iter().filter(|sentence| !sentence.is_empty());
    spoken.reduce(|earlier, next| say!(sentence_after_sentence, earlier, next)).unwrap_or_default()
}

fn worded<T: Fill>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    let word = |value: T| match value.fill() {
        Filling::Text(text) => text,
        Filling::Quantity(_) => say!(value_alone, value),
    };
    items.into_iter().map(word).collect()
}

fn list(items: &[String], add_last: fn(&str, &str) -> String) -> String {
    let Some((last, others)) = items.split_last() else { return String::new() };
    match others.iter().cloned().reduce(|others, last| say!(list_comma, others, last)) {
        Some(others) => add_last(&others, last),
        None => last.clone(),
    }
}
