//! The six ready-made assignments: permanent, proved, and hard to guess or to copy.
//! With `--nocapture`, these tests print the numbers for docs/benchmarks.md.

use std::rc::Rc;
use std::sync::LazyLock;

use turnwise_app::assignment::{AnswerKey, Assignment, Question, StudentSeed, check_question};
use turnwise_app::page::{AssignmentSource, Keyword, LearnSetup, Page, ReadyMade, Topic};
use turnwise_core::cards::{CardRules, Ending};
use turnwise_core::sequence::PLAYERS;
use turnwise_core::task::Task;
use turnwise_core::{Board, Game, Number};

use crate::assignments::key_of;
use crate::guesser::average_share;
use crate::lessons::english_scenes;
use crate::versions::classes_that_could_share;

const GUESSERS: u32 = 1000;

fn open(name: ReadyMade) -> Assignment {
    Assignment::open(&AssignmentSource::Ready(name)).unwrap()
}

/// Each assignment with the key of every version, from the builder's own check.
static PROVED: LazyLock<[(Assignment, Vec<AnswerKey>); 6]> = LazyLock::new(|| {
    ReadyMade::COURSE.map(open).map(|assignment| {
        let prove = |question| {
            let checked = Task::new(check_question(&question, assignment.scoring, Rc::default())).finish();
            checked.unwrap_or_else(|refusal| panic!("{question:?}: {refusal}"))
        };
        let keys = assignment.all_questions().map(prove).collect();
        (assignment, keys)
    })
});

#[test]
fn their_questions_never_change() {
    assert_eq!(
        ReadyMade::COURSE.map(|name| open(name).id()),
        [2_273_407_299, 3_875_138_812, 1_550_039_955, 2_181_091_880, 774_272_622, 2_069_287_853]
    );
}

#[test]
fn every_version_is_proved_and_a_guesser_earns_under_15_per_cent() {
    for (assignment, keys) in &*PROVED {
        let share = average_share(assignment, keys, GUESSERS);
        println!("{}: a guesser earns {:.1}%", assignment.title, 100.0 * share);
        assert!(0.0 < share && share < 0.15, "{}: {share}", assignment.title);
    }
}

#[test]
fn each_student_has_their_own_numbers_and_a_class_seldom_shares_an_answer() {
    for (assignment, keys) in &*PROVED {
        for (place, exercise) in assignment.exercises.iter().enumerate() {
            let versions = exercise.variation.versions().len();
            assert_eq!(versions > 0, exercise.question.can_have_versions());
            if versions > 0 {
                let classes = classes_that_could_share(assignment, keys, place);
                println!(
                    "{}, exercise {}: {versions} versions, {classes} classes",
                    assignment.title,
                    place + 1
                );
                assert!(classes < 50);
            }
        }
    }
}

#[test]
fn every_prompt_is_filled_with_the_students_own_numbers() {
    for assignment in ReadyMade::COURSE.map(open) {
        assert!(assignment.room_in_link().is_ok(), "{}", assignment.title);
        for exercise in &assignment.exercises {
            assert_eq!(exercise.prompt.is_empty(), !exercise.question.is_marked());
            assert!(!exercise.question.is_pinned_by(&exercise.prompt), "{}", exercise.prompt);
            for question in exercise.all_questions() {
                let is_blank =
                    |(name, value): &(&str, String)| value.is_empty() && exercise.prompt.contains(name);
                assert!(!question.placeholders().iter().any(is_blank), "{question:?}");
                assert!(!question.fill(&exercise.prompt).contains('{'), "{}", exercise.prompt);
            }
        }
    }
}

/// Whether a game passes through the position of `asked` or its mirror image, and so could show how to go on.
fn passes_through(shown: &Game, asked: &Game) -> bool {
    let rules = asked.rules();
    assert_eq!(rules.board(), Board::Line, "a circle can also be turned");
    let Some(start) = shown.moves().get(..asked.moves().len()).filter(|_| shown.rules() == rules) else {
        return false;
    };
    let mirrored = start.iter().map(|number| Number::new(rules.n() + 1 - number.get()).unwrap()).collect();
    [start.to_vec(), mirrored].into_iter().any(|moves| {
        let position = Game::try_from((rules, moves)).unwrap().position();
        PLAYERS.into_iter().all(|side| position.owned_by(side) == asked.position().owned_by(side))
    })
}

/// The same for all the ways to write one card game, such as `p=2` and `order=1-2`.
fn card_game(page: &Page) -> Option<AnswerKey> {
    let rules: CardRules = match page {
        Page::Triangle(setup) => setup.rules.clone(),
        Page::Cards(setup) => setup.rules.clone(),
        _ => return None,
    };
    key_of(&Question::Gaps { rules, ending: Ending::Loses(1), rows: 10, gaps: 1 }).ok()
}

/// The boards and triangles that a student may see in an exercise.
fn pages_shown(questions: impl Iterator<Item = Question>) -> Vec<Page> {
    let pages = |question: Question| match question.page() {
        Page::Learn(LearnSetup::Lesson { topic, .. }) => {
            english_scenes(topic).into_iter().filter_map(|scene| scene.figure).collect()
        }
        page => vec![page],
    };
    questions.flat_map(pages).collect()
}

#[test]
fn no_lesson_or_other_exercise_shows_an_exercises_position_or_its_card_game() {
    for assignment in ReadyMade::COURSE.map(open) {
        for exercise in assignment.exercises.iter().filter(|exercise| exercise.question.is_marked()) {
            let others = assignment.exercises.iter().filter(|&other| other != exercise);
            let own_card_game = card_game(&exercise.question.page());
            for page in pages_shown(others.flat_map(|other| other.all_questions())) {
                if let Some(setup) = page.play_setup() {
                    let is_shown =
                        |asked: &Question| asked.game().is_some_and(|game| passes_through(&setup.game, game));
                    assert_eq!(exercise.all_questions().find(is_shown), None);
                } else {
                    assert_ne!(card_game(&page), own_card_game, "{page:?}");
                }
            }
        }
    }
}

#[test]
fn each_has_its_own_lesson_plan() {
    let steps = english_scenes(Topic::Teachers);
    for name in ReadyMade::COURSE {
        let plan = &steps[name.step_of_plan().unwrap() - 1].text;
        assert!(
            plan.contains(&open(name).title) && plan.contains(&format!("ready={})", name.word())),
            "{plan}"
        );
    }
}

#[test]
fn no_two_versions_on_paper_have_the_same_numbers() {
    for assignment in ReadyMade::COURSE.map(open) {
        let sheets: Vec<_> = (0..4).map(|version| assignment.posed_on_paper(version)).collect();
        for (place, as_set) in assignment.posed(StudentSeed::AS_SET).iter().enumerate() {
            let forms: Vec<_> =
                sheets.iter().map(|sheet| (&sheet[place].unmoved, &sheet[place].gaps)).collect();
            let repeats = (1..forms.len()).any(|later| forms[..later].contains(&forms[later]));
            assert_eq!(repeats, !as_set.question.is_marked(), "{}, {place}", assignment.title);
        }
    }
}
