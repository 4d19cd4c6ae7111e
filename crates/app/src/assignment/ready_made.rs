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
    // The prompts keep their placeholders, which are filled for each student.
    let (n, m, player, creator, breaker) = ("{n}", "{m}", "{player}", "{creator}", "{breaker}");
    match name {
        ReadyMade::TwoWaysToWin => stored(
            include_str!("../../data/ready-made/two-ways-to-win.json"),
            say!(course_two_ways),
            vec![
                say!(course_two_ways_attack, creator),
                say!(course_two_ways_defend, creator),
                say!(course_two_ways_claim, breaker, n),
                say!(course_two_ways_four, creator),
            ],
        ),
        ReadyMade::Threats => stored(
            include_str!("../../data/ready-made/threats.json"),
            say!(course_threats),
            vec![
                say!(course_threats_double, creator),
                say!(course_threats_attack, creator),
                say!(course_threats_defend, creator),
                say!(course_threats_claim, creator),
            ],
        ),
        ReadyMade::NewRules => stored(
            include_str!("../../data/ready-made/new-rules.json"),
            say!(course_new_rules),
            vec![
                say!(course_new_rules_both, creator, breaker),
                say!(course_new_rules_attack, creator),
                say!(course_new_rules_defend, creator),
                say!(course_new_rules_claim, n),
            ],
        ),
        ReadyMade::FirstRedCard => stored(
            include_str!("../../data/ready-made/first-red-card.json"),
            say!(course_first_red),
            vec![
                say!(course_first_red_gaps),
                say!(course_first_red_chance, player, n, m),
                say!(course_first_red_count, n, player),
            ],
        ),
        ReadyMade::FairTurns => stored(
            include_str!("../../data/ready-made/fair-turns.json"),
            say!(course_fair_turns),
            vec![
                say!(course_fair_turns_count, n, player),
                say!(course_fair_turns_gaps),
                say!(course_fair_turns_seat, m, n),
            ],
        ),
        ReadyMade::BrokenPattern => stored(
            include_str!("../../data/ready-made/broken-pattern.json"),
            say!(course_broken),
            vec![
                say!(course_broken_nobody, n, m),
                say!(course_broken_turn, player, n),
                say!(course_broken_gaps),
            ],
        ),
        ReadyMade::FirstWeek => in_format_1(say!(ready_first_week), FIRST_WEEK),
        ReadyMade::FourAndCircles => in_format_1(say!(ready_four_and_circles), FOUR_AND_CIRCLES),
        ReadyMade::RedCards => in_format_1(say!(ready_red_cards), RED_CARDS),
    }
}

/// Adds the words to a file that `examples/make_ready_made.rs` wrote. Each exercise with a mark has a prompt.
fn stored(json: &str, title: String, prompts: Vec<String>) -> Assignment {
    let mut assignment: Assignment = serde_json::from_str(json).expect("a test opens each");
    let marked = assignment.exercises.iter_mut().filter(|exercise| exercise.question.is_marked());
    for (exercise, prompt) in marked.zip(prompts) {
        exercise.prompt = prompt;
    }
    Assignment { title, ..assignment }
}

fn in_format_1(title: String, questions: &[(QuestionKind, &str)]) -> Assignment {
    let exercise = |&(kind, link): &(QuestionKind, &str)| {
        Exercise::from(Question::about(kind, &Link::read(link).link.page, GAPS).expect("a test opens each"))
    };
    let exercises = questions.iter().map(exercise).collect();
    Assignment { title, exercises, scoring: Scoring::OneMarkEach, ..Assignment::default() }
}
