//! Each student's own numbers, and prompts that are true for them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use turnwise_app::assignment::{
    Answer, AnswerKey, Assignment, Exercise, ExerciseForm, Progress, Question, QuestionKind, Ranges, Refusal,
    Scoring, StudentExercise, StudentSeed, Variation, make_versions,
};
use turnwise_app::in_words::assignment::key_in_words;
use turnwise_app::marking::{AnswerOutcome, Inbox, MarkSheet};
use turnwise_core::engine::engine_for;
use turnwise_core::solver::Level;
use turnwise_core::task::Task;
use turnwise_core::{Game, Player};

use crate::assignments::{assignment_of, key_of, question, work};
use crate::guesser::average_share;
use crate::marking::codes_in;
use crate::scoring::{check, weighted};

fn with_versions(question: Question, ranges: Option<Ranges>) -> Result<Exercise, Refusal> {
    let versions = Task::new(make_versions(&question, ranges, Rc::default())).finish().unwrap().versions?;
    Ok(Exercise { variation: Variation::Versions(versions), ..question.into() })
}

/// Of 1,000 classes of 30, those in which one answer to the exercise at `place` is right for more than 6 students.
/// A game can be copied by those who have the same position. `keys` are those of [`Assignment::all_questions`].
pub fn classes_that_could_share(assignment: &Assignment, keys: &[AnswerKey], place: usize) -> usize {
    let first_key = assignment.exercise_of_each_question().position(|each| each == place).unwrap();
    let alone = Assignment { exercises: vec![assignment.exercises[place].clone()], ..assignment.clone() };
    let could_share = |&class: &u32| {
        let mut served: BTreeMap<String, usize> = BTreeMap::new();
        for student in 1..=30 {
            let posed = &alone.posed(StudentSeed(class * 30 + student))[0];
            let answer = match keys[first_key + posed.key_index] {
                AnswerKey::NoneNeeded | AnswerKey::Winner(_) => {
                    format!("{:?}", posed.question.game().map(Game::position))
                }
                AnswerKey::Orders(orders) if posed.question.kind() == QuestionKind::Chance => {
                    format!("{:.2}", orders.count as f64 / orders.total as f64)
                }
                ref key => key_in_words(posed, key),
            };
            *served.entry(answer).or_default() += 1;
        }
        served.into_values().any(|students| students > 6)
    };
    (0..1000).filter(could_share).count()
}

#[test]
fn with_our_ranges_each_version_can_be_set_and_a_class_seldom_shares_an_answer() {
    use QuestionKind::{Beat, Chance, Claim, FindMove, Orders, SeatAndCount};
    for (kind, link) in [
        (Orders, "view=triangle&p=2&n=6&m=2"),
        (Chance, "view=triangle&p=3&n=5&m=2"),
        (Chance, "view=triangle&p=4&n=6&m=2"),
        (SeatAndCount, "view=cards&s=1-2-3&n=6&m=2"),
        (FindMove, "rules=breaker-2&n=13&k=3&moves=7-6-8"),
        (FindMove, "n=13&k=5&board=wrap&moves=1-2-4-7"),
        (Beat, "n=16&k=4&moves=9-10-7-11"),
        (Claim, "n=13&k=4&moves=7-6"),
        (Claim, "rules=both&n=15&k=4&moves=8-1"),
    ] {
        let assignment = weighted([with_versions(question(kind, link), None).unwrap()]);
        assert_eq!(Assignment::open(&assignment.pack()).as_ref(), Ok(&assignment));
        for version in assignment.all_questions().skip(1) {
            assert_eq!(check(&version), Ok(()), "{version:?}");
        }
        // A game's answer is the whole game, so only the other kinds can be shared.
        if !matches!(kind, Beat | Claim) {
            let keys: Vec<AnswerKey> =
                assignment.all_questions().map(|question| key_of(&question).unwrap()).collect();
            let sharing = classes_that_could_share(&assignment, &keys, 0);
            assert!(sharing <= 30, "{link}: {sharing} of 1,000 classes");
        }
    }
}

#[test]
fn a_position_that_has_no_like_is_refused_its_versions() {
    let on_a_tiny_board = Some(Ranges { n: [5, 5], m: [0, 0] });
    let made = with_versions(question(QuestionKind::FindMove, "n=5&k=3&moves=3-2"), on_a_tiny_board);
    assert_eq!(made, Err(Refusal::TooFewVersions { found: 0, fewest: 16 }));
}

#[test]
fn a_teachers_ranges_are_kept_to_or_refused() {
    let asked = || question(QuestionKind::Orders, "view=triangle&p=3&n=5&m=2");
    let exercise = with_versions(asked(), Some(Ranges { n: [8, 14], m: [3, 4] })).unwrap();
    let decks = exercise.all_questions().skip(1).map(|question| question.deck().unwrap());
    assert!(decks.into_iter().all(|deck| (8..=14).contains(&deck.n) && (3..=4).contains(&deck.m)));
    let too_narrow = with_versions(asked(), Some(Ranges { n: [6, 6], m: [2, 2] }));
    assert_eq!(too_narrow, Err(Refusal::TooFewVersions { found: 3, fewest: 16 }));
}

#[test]
fn mending_a_prompt_or_a_weight_keeps_the_versions_and_the_id() {
    let exercise = with_versions(question(QuestionKind::Chance, "view=triangle&p=3&n=5&m=2"), None).unwrap();
    let mut form =
        ExerciseForm { prompt: "Player {player} faces {n} cards.".into(), ..ExerciseForm::from(&exercise) };
    form.marking.weight = 2;
    let mended = weighted([form.exercise(Scoring::USUAL).unwrap()]);
    assert_eq!(mended.id(), weighted([exercise]).id());
    let on_paper = (0..4).map(|version| mended.prompt_for(0, &mended.posed_on_paper(version)[0]));
    let expected =
        [(1, 5), (3, 6), (3, 8), (1, 10)].map(|(player, n)| format!("Player {player} faces {n} cards."));
    assert_eq!(on_paper.collect::<Vec<_>>(), expected);
}

#[test]
fn nobody_reads_a_false_prompt() {
    let asked = question(QuestionKind::FindMove, "n=13&k=4&moves=9-5");
    let prompts = |assignment: &Assignment| {
        let each = (1..20).map(|seed| assignment.posed(StudentSeed(seed)).remove(0));
        let each = each
            .map(|posed| (posed.question.game().unwrap().moves()[0].get(), assignment.prompt_for(0, &posed)));
        each.collect::<BTreeMap<_, _>>().into_iter().collect::<Vec<_>>()
    };
    let set_with = |prompt: &str| {
        let form = ExerciseForm { prompt: prompt.into(), ..ExerciseForm::from(&asked.clone().into()) };
        weighted([form.exercise(Scoring::USUAL).unwrap()])
    };
    assert_eq!(prompts(&set_with("Creator has 9.")), [(9, "Creator has 9.".into())]);
    assert_eq!(
        prompts(&set_with("Creator has {creator}.")),
        [(5, "Creator has 5.".into()), (9, "Creator has 9.".into())]
    );

    let mut old = assignment_of([asked.clone()]);
    old.exercises[0].prompt = "Creator has 9.".into();
    let [(5, mirrored), (9, as_set)] = &prompts(&old)[..] else { panic!("format 1 still mirrors it") };
    assert!(mirrored.contains("their moves 9, 5 are your 5, 9") && as_set == "Creator has 9.", "{mirrored}");
}

#[test]
fn each_try_at_a_game_is_on_another_board_which_the_marker_rebuilds() {
    let assignment =
        weighted([with_versions(question(QuestionKind::Claim, "n=13&k=4&moves=7-6"), None).unwrap()]);
    let keys: Vec<AnswerKey> =
        assignment.all_questions().map(|question| key_of(&question).unwrap()).collect();
    let solver = Rc::default();
    let mut sides_after_creator = BTreeSet::new();
    for seed in 1..=12 {
        let mut progress = Progress::new(&assignment, work(seed), "Ada");
        let (mut boards, mut winners) = (BTreeSet::new(), Vec::new());
        // The student takes the wrong side twice, and then the right one.
        for is_right in [false, false, true] {
            let posed = progress.hand_in.posed(&assignment).remove(0);
            let AnswerKey::Winner(winner) = keys[posed.key_index] else { panic!("a claim has a winner") };
            boards.insert(posed.key_index);
            winners.push(winner);
            let mut game = posed.question.game().unwrap().clone();
            let (start, engine) = (game.moves().len(), engine_for(game.rules(), &solver, 0));
            let exercise = StudentExercise { posed, key: AnswerKey::Winner(winner), most_tries: Some(3) };
            let side = if is_right { winner } else { winner.opponent() };
            while !game.is_over() {
                game.play(Task::new(engine.choose_turn(&game, Level::Perfect, 0)).finish().numbers[0])
                    .unwrap();
                let moves = game.moves()[start..].to_vec();
                exercise.give(&mut progress.hand_in.attempts[0], Answer::Claim { side, moves });
            }
            exercise.play_again(&mut progress.hand_in.attempts[0]);
            let inbox: Inbox = codes_in(progress.hand_in.code().as_bytes()).into_iter().collect();
            let sheet = MarkSheet::mark(&assignment, keys.iter().cloned().map(Ok).collect(), &inbox).unwrap();
            let marked = &sheet.counted().next().unwrap().answers[0];
            let expected =
                if is_right { (AnswerOutcome::Right, 0.25) } else { (AnswerOutcome::Unfinished, 0.0) };
            assert_eq!((marked.outcome, marked.mark.value()), expected);
        }
        assert_eq!(boards.len(), 3);
        sides_after_creator.extend(
            winners.windows(2).filter(|two| two[0] == Player::Creator).map(|two| two[1] == Player::Creator),
        );
    }
    assert_eq!(sides_after_creator.len(), 2, "one try's winner must not tell the next");
}

#[test]
fn a_guesser_earns_little_from_the_games_that_the_builder_makes() {
    use QuestionKind::{Beat, Claim};
    for (kind, link) in [
        (Beat, "n=7&k=3&moves=4-3"),
        (Beat, "n=9&k=3&first=breaker&moves=5-4&creator=perfect&breaker=human"),
        (Beat, "n=12&k=4&moves=6-7-4&creator=perfect&breaker=human"),
        (Beat, "rules=breaker-2&n=12&k=3&moves=6&creator=perfect&breaker=human"),
        (Claim, "n=8&k=3&first=breaker&moves=3"),
    ] {
        let assignment = weighted([with_versions(question(kind, link), None).expect(link)]);
        let keys: Vec<AnswerKey> =
            assignment.all_questions().map(|question| key_of(&question).unwrap()).collect();
        let share = average_share(&assignment, &keys, 200);
        println!("{link}: a guesser earns {:.1}%", 100.0 * share);
        assert!(share < 0.25, "{link}: {share}");
    }
}
