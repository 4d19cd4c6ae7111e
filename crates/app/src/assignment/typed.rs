//! Answers, as students type them.

use super::answer::Answer;
use super::key::Key;
use super::question::Question;
use super::task::Task;
use crate::link::{Count, read_count, tidy};
use crate::say;

/// A calculator's last digit may be cut and not rounded, so a longer decimal is rounded to this.
const MOST_PLACES: usize = 7;
/// Far above any that is right. Longer ones could make a hand-in too long for a gradebook.
const LARGEST_TOP: u64 = 9999;
const PER_CENT: &[&str] = &["%", "％", "percent", "per cent"];

impl Task {
    /// The answer in an exercise's fields, or what to tell the student.
    pub fn read(&self, typed: &[String]) -> Result<Answer, String> {
        let only = typed.first().map_or("", |text| after_equals(text));
        match (&self.posed.question, &self.key) {
            (Question::Gaps { .. }, _) => self.read_tops(typed),
            (Question::Chance { .. }, _) => read_chance(only).ok_or_else(|| say!(typed_no_chance)),
            (_, Key::Orders(orders)) => {
                read_whole(only, Some(orders.total)).map(Answer::Whole).ok_or_else(|| say!(try_unreadable))
            }
            _ => read_whole(only, None).map(Answer::Whole).ok_or_else(|| say!(typed_no_whole)),
        }
    }

    fn read_tops(&self, typed: &[String]) -> Result<Answer, String> {
        let top = |(place, n): (usize, usize)| match typed.get(place).map_or("", |text| text.trim()) {
            "" => Err(say!(typed_empty_gap, n)),
            text => match read_whole(text, None) {
                Some(top) if top > LARGEST_TOP => Err(say!(typed_large_top, n, text)),
                top => top.ok_or_else(|| say!(typed_no_top, n, text)),
            },
        };
        self.posed
            .gaps
            .iter()
            .map(|gap| gap.n)
            .enumerate()
            .map(top)
            .collect::<Result<_, _>>()
            .map(Answer::Tops)
    }
}

/// Of `n = 13` or `16/35 ≈ 0.46`.
fn after_equals(text: &str) -> &str {
    text.rsplit(['=', '＝', '≈', '~']).next().unwrap_or(text)
}

/// `16 out of 35` is 16, if 35 is the total.
fn read_whole(text: &str, total: Option<u64>) -> Option<u64> {
    read_count(text).filter(|read| read.out_of.is_none() || read.out_of == total).map(|read| read.count)
}

/// `None` also for what is more than 1.
fn read_chance(text: &str) -> Option<Answer> {
    // ½ is spelled out with a slash of its own.
    let tidied = tidy(text).replace('⁄', "/");
    let word = tidy(&say!(typed_per_cent));
    if let Some(number) = PER_CENT.iter().chain([&&*word]).find_map(|sign| tidied.strip_suffix(sign)) {
        return read_decimal(number.trim_end(), 2);
    }
    match read_count(&tidied) {
        Some(Count { count: top, out_of: Some(bottom) }) => {
            (bottom > 0 && top <= bottom).then_some(Answer::Fraction { top, bottom })
        }
        _ => read_decimal(&tidied, 0),
    }
}

/// The point is moved left by `shift` places.
fn read_decimal(text: &str, shift: usize) -> Option<Answer> {
    let (whole, part) = text.split_once(['.', ',', '·']).unwrap_or((text, ""));
    let all = format!("{whole}{part}");
    if !all.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let extra = (part.len() + shift).saturating_sub(MOST_PLACES);
    let (kept, dropped) = all.split_at(all.len() - extra);
    let digits = kept.parse::<u64>().ok()?.checked_add((dropped >= "5").into())?;
    let places = (part.len() + shift - extra) as u8;
    (digits <= 10u64.pow(places.into())).then_some(Answer::Decimal { digits, places })
}
