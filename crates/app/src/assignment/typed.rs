//! Answers, as students type them.

use turnwise_core::cards::{Accuracy, Decimal};

use super::answer::Answer;
use super::answer_key::{AnswerKey, OrderCount};
use super::question::Question;
use super::student_exercise::StudentExercise;
use super::typed_chance::{EQUALS_SIGNS, TypedChance, read_chance};
use crate::link::read_count;
use crate::say;

/// A hand-in holds a decimal's digits in 64 bits. A longer decimal is judged whole, and then shortened.
const MOST_PLACES_STORED: u32 = 19;
/// The largest numerator that a student may enter. It is far above any right answer, and longer ones could make a
/// hand-in too long for a gradebook.
const LARGEST_TOP: u64 = 9999;

impl StudentExercise {
    /// Reads the answer from an exercise's fields. If that fails, the error is a message for the student, and costs no
    /// try.
    pub fn read(&self, typed: &[String]) -> Result<Answer, String> {
        let only = typed.first().map_or("", String::as_str);
        match (&self.posed.question, &self.key) {
            (Question::Gaps { .. }, _) => self.read_tops(typed),
            (Question::Chance { .. }, &AnswerKey::Orders(chance)) => match read_chance(only) {
                Some(TypedChance::Fraction { top, bottom }) => Ok(Answer::Fraction { top, bottom }),
                Some(TypedChance::Decimal(decimal)) => decimal_answer(&decimal, chance),
                None => Err(say!(typed_no_chance)),
            },
            (Question::SeatAndCount { .. }, AnswerKey::Seats(seats)) => {
                let seat = read_whole(only, None).and_then(|seat| usize::try_from(seat).ok());
                let seat = seat.filter(|seat| (1..=seats.len()).contains(seat));
                let seat = seat.ok_or_else(|| say!(typed_no_seat, count = seats.len()))?;
                let count = read_whole(typed.get(1).map_or("", String::as_str), Some(seats[0].total));
                Ok(Answer::SeatAndCount { seat, count: count.ok_or_else(|| say!(try_unreadable))? })
            }
            (_, AnswerKey::Orders(orders)) => {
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

/// `n = 13` is 13, and `16 out of 35` is 16 if 35 is the total.
fn read_whole(text: &str, total: Option<u64>) -> Option<u64> {
    let read = read_count(text.rsplit(EQUALS_SIGNS).next()?)?;
    (read.out_of.is_none() || read.out_of == total).then_some(read.count)
}

fn decimal_answer(decimal: &Decimal, OrderCount { count, total }: OrderCount) -> Result<Answer, String> {
    if decimal.accuracy(count, total) == Accuracy::TooShort {
        return Err(say!(typed_too_short));
    }
    let Decimal { digits, places } = decimal.shortened(MOST_PLACES_STORED, count, total);
    Ok(Answer::Decimal {
        digits: digits.try_into().expect("19 places of a chance fit 64 bits"),
        places: places.try_into().expect("there are 19 at most"),
    })
}
