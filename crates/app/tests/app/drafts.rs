//! Drafts, and exercises in the editor.

use turnwise_app::assignment::{
    Assignment, Draft, Drafts, Edit, Exercise, ExerciseForm, LONGEST_PROMPT, MOST_EXERCISES, QuestionKind,
    Refusal, Scoring,
};
use turnwise_app::link::Link;
use turnwise_app::page::{AssignmentSource, Keyword, Page, ReadyMade, TeachingSetup, TeachingTool};
use turnwise_core::random::Random;
use turnwise_core::{Player, Rules};

use crate::assignments::{assignment_of, numbers, question};
use crate::support::page;

fn tapped(taps: &[usize]) -> ExerciseForm {
    let mut form =
        ExerciseForm { kind: QuestionKind::FindMove, rules: Rules::default(), ..ExerciseForm::default() };
    numbers(taps).into_iter().for_each(|number| form.tap(number));
    form
}

#[test]
fn an_exercise_comes_out_of_the_editor_as_it_went_in() {
    for name in ReadyMade::all() {
        let Assignment { exercises, scoring, .. } = Assignment::open(&AssignmentSource::Ready(name)).unwrap();
        for exercise in exercises {
            let stored = serde_json::to_string(&ExerciseForm::from(&exercise)).unwrap();
            assert_eq!(
                serde_json::from_str::<ExerciseForm>(&stored).unwrap().exercise(scoring),
                Ok(exercise)
            );
        }
    }
}

#[test]
fn taps_in_any_order_make_a_position() {
    let made = tapped(&[2, 2, 4, 4, 9, 9, 9, 7, 3]).exercise(Scoring::OneMarkEach).unwrap();
    assert_eq!(made.question, question(QuestionKind::FindMove, "n=9&k=3&moves=7-2-3-4"));
    let counts = Refusal::Counts { first: Player::Creator, own: 0, others: 1 };
    assert_eq!(tapped(&[2, 2]).exercise(Scoring::OneMarkEach), Err(counts));
    assert_eq!(tapped(&[1, 2, 3, 8, 8, 9, 9]).exercise(Scoring::OneMarkEach), Err(Refusal::GameOver));
}

#[test]
fn a_shared_page_suggests_its_kind_of_question() {
    for (link, kind) in [
        ("n=13&k=4&moves=7-6", QuestionKind::Beat),
        ("n=13&k=4&moves=7-6&breaker=human", QuestionKind::FindMove),
        ("n=5&k=3&moves=3-2-5-4-1", QuestionKind::Look),
        ("view=triangle&p=3&rows=6", QuestionKind::Gaps),
        ("view=triangle&p=3&n=5&m=2", QuestionKind::Chance),
        ("view=cards&s=1-2-3&n=6&m=2", QuestionKind::WorstSeat),
        ("view=learn&lesson=four&step=2", QuestionKind::Look),
    ] {
        assert_eq!(
            ExerciseForm::about(&page(link)).exercise(Scoring::OneMarkEach).unwrap().question,
            question(kind, link),
            "{link}"
        );
    }
}

#[test]
fn taking_up_a_draft_keeps_every_other_once() {
    let titled = |title: &str| Draft {
        assignment: Assignment { title: title.into(), ..Assignment::default() },
        edits: vec![Edit::default()],
    };
    let mut drafts = Drafts::default();
    for title in ["a", "b", "b", "c", "a"] {
        drafts.take_up(titled(title));
    }
    assert_eq!(drafts, Drafts { current: titled("a"), earlier: vec![titled("c"), titled("b")] });
}

#[test]
fn a_draft_is_kept_with_only_a_title_an_exercise_or_a_half_made_one() {
    let titled = Assignment { title: "Week 1".into(), ..Assignment::default() };
    for draft in [
        Draft { assignment: titled, edits: Vec::new() },
        Draft { assignment: assignment_of([question(QuestionKind::LeastN, "k=3")]), edits: Vec::new() },
        Draft { assignment: Assignment::default(), edits: vec![Edit { place: None, form: tapped(&[2]) }] },
    ] {
        let mut drafts = Drafts { current: draft.clone(), earlier: Vec::new() };
        drafts.take_up(Draft::default());
        assert_eq!(drafts.earlier, [draft]);
    }
}

#[test]
fn an_assignment_has_room_just_while_its_link_can_be_read() {
    let mut random = Random::new(1, 0);
    let mut assignment = assignment_of([]);
    let refusal = loop {
        let unusual_letter = |_| char::from_u32(0x4e00 + random.below(20_000)).unwrap();
        let prompt = (0..LONGEST_PROMPT).map(unusual_letter).collect();
        assignment.exercises.push(Exercise { prompt, ..question(QuestionKind::Beat, "n=9&k=3").into() });
        if let Err(refusal) = assignment.room_in_link() {
            break refusal;
        }
        let page = Page::Teaching(TeachingSetup::new(TeachingTool::Assignment, Some(assignment.pack())));
        let link = Link::from(page);
        assert_eq!(Link::read(&format!("https://example.org/turnwise/{link}")).link, link);
    };
    assert!(matches!(refusal, Refusal::LinkTooLong { .. }), "{refusal}");
    assert!(assignment.exercises.len() > MOST_EXERCISES / 3);
}
