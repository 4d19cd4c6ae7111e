//! The assignments that come with Turnwise. Hand-ins depend on their questions, which are therefore permanent.

use super::definition::{Assignment, Exercise};
use super::question::{Question, QuestionKind};
use super::scoring::Scoring;
use crate::link::Link;
use crate::page::ReadyMade;
use crate::say;

const GAPS: usize = 3;

const FIRST_WEEK: &[(QuestionKind, &str)] = &[
    (QuestionKind::Beat, "n=9&k=3"),
    (QuestionKind::Look, "view=learn&lesson=strategy-1"),
    (QuestionKind::FindMove, "n=5&k=3&moves=3-2"),
    (QuestionKind::WhoWins, "n=4&k=3"),
    (QuestionKind::LeastN, "k=3"),
    (QuestionKind::Beat, "n=6&k=3&first=breaker&creator=perfect&breaker=human"),
];

const FOUR_AND_CIRCLES: &[(QuestionKind, &str)] = &[
    (QuestionKind::Look, "view=learn&lesson=four"),
    (QuestionKind::FindMove, "n=13&k=4&moves=7-5-10-4-9-8"),
    (QuestionKind::Beat, "n=16&k=4&moves=9-10-7-11"),
    (QuestionKind::Beat, "n=8&k=4&creator=perfect&breaker=human"),
    (QuestionKind::Look, "n=7&k=3&board=wrap&moves=5-4-7-6-2"),
    (QuestionKind::WhoWins, "n=6&k=3&board=wrap"),
    (QuestionKind::Beat, "n=11&k=4&board=wrap"),
];

const RED_CARDS: &[(QuestionKind, &str)] = &[
    (QuestionKind::Look, "view=learn&lesson=red-cards"),
    (QuestionKind::Orders, "view=triangle&p=2&n=4&m=2"),
    (QuestionKind::Chance, "view=triangle&p=3&n=5&m=2"),
    (QuestionKind::Gaps, "view=triangle&p=3&rows=6"),
    (QuestionKind::WorstSeat, "view=cards&s=1-2-3&n=6&m=2"),
    (QuestionKind::Gaps, "view=triangle&p=2&v=2&rows=7"),
];

pub(super) fn ready_made(name: ReadyMade) -> Assignment {
    let (title, questions) = match name {
        ReadyMade::FirstWeek => (say!(ready_first_week), FIRST_WEEK),
        ReadyMade::FourAndCircles => (say!(ready_four_and_circles), FOUR_AND_CIRCLES),
        ReadyMade::RedCards => (say!(ready_red_cards), RED_CARDS),
    };
    let exercise = |&(kind, link): &(QuestionKind, &str)| {
        Exercise::from(Question::about(kind, &Link::read(link).link.page, GAPS).expect("a test opens each"))
    };
    let exercises = questions.iter().map(exercise).collect();
    Assignment { title, exercises, scoring: Scoring::OneMarkEach, ..Assignment::default() }
}
