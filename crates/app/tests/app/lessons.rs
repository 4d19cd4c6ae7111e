//! The lessons' files, in every language: each is read, plays through, and states only what is true.

use std::collections::BTreeSet;
use std::fs;

use turnwise_app::in_words::markdown::{Span, spans};
use turnwise_app::learn::{Activity, Lesson, Scene, judge_count};
use turnwise_app::page::{Keyword, Page, Topic};
use turnwise_core::Game;
use turnwise_core::coach::MoveJudgement;
use turnwise_core::engine::{USUAL_VARIANT_MEMORY, engine_for};
use turnwise_core::solver::Allowance;
use turnwise_core::task::Task;

use crate::lesson_checks::{Statement, is_pairing, numbers, statements, values};
use crate::support::read;

/// A step as it is written, and as it is read.
struct WrittenScene {
    /// The link of its figure.
    link: String,
    statements: Vec<Statement>,
    scene: Scene,
}

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");

/// One topic in one language.
#[derive(Clone, Debug)]
struct Edition {
    language: String,
    topic: Topic,
}

fn in_english(topic: Topic) -> Edition {
    Edition { language: "en".into(), topic }
}

fn in_every_language(topic: Topic) -> Vec<Edition> {
    let folders = fs::read_dir(LOCALES).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir());
    folders.map(|folder| Edition { language: folder.file_name().into_string().unwrap(), topic }).collect()
}

fn file_of(Edition { language, topic }: &Edition) -> String {
    let path = format!("{LOCALES}/{language}/lessons/{}.md", topic.word());
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn scenes(edition: Edition) -> Vec<Scene> {
    Lesson::read(edition.topic, &file_of(&edition))
        .unwrap_or_else(|| panic!("{edition:?} cannot be read"))
        .scenes
}

pub fn english_scenes(topic: Topic) -> Vec<Scene> {
    scenes(in_english(topic))
}

fn written_scenes(topic: Topic) -> Vec<WrittenScene> {
    let written = |(source, scene): (&str, Scene)| {
        let link = source.lines().find_map(|line| line.strip_prefix("@show ")).unwrap_or_default();
        WrittenScene { link: link.to_owned(), statements: statements(source), scene }
    };
    let of_edition = |edition: Edition| {
        file_of(&edition).split("\n---").zip(scenes(edition)).map(written).collect::<Vec<_>>()
    };
    in_every_language(topic).into_iter().flat_map(of_edition).collect()
}

/// What a translation must keep of each step: its `@` lines, its links and its checks.
fn skeleton(edition: &Edition) -> Vec<(Vec<String>, BTreeSet<String>)> {
    let of_step = |step: &str| {
        let commands = step.lines().filter(|line| line.starts_with('@'));
        let commands = commands.map(|line| if line.starts_with("@hint") { "@hint" } else { line.trim_end() });
        let links = step.split("](").skip(1).map(|rest| rest.split(')').next().unwrap().to_owned());
        let checks = statements(step).into_iter().map(|statement| statement.claim());
        (commands.map(str::to_owned).collect(), links.chain(checks).collect())
    };
    file_of(edition).split("\n---").map(of_step).collect()
}

fn game_of(scene: &Scene) -> Game {
    let Some(Page::Play(setup)) = &scene.figure else { panic!("{scene:?} shows no board") };
    setup.game.clone()
}

#[test]
fn every_statement_is_true() {
    let mut checked = BTreeSet::new();
    let mut faults = Vec::new();
    for WrittenScene { link, statements, .. } in Topic::all().flat_map(written_scenes) {
        for statement in statements {
            let is_new = checked.insert((link.clone(), statement.claim()));
            if is_new && !statement.holds_of(&link) {
                faults.push(format!("{link}: {statement:?}"));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(checked.len() > 80, "only {} statements were found", checked.len());
}

#[test]
fn a_translation_has_the_steps_commands_links_and_checks_of_the_english() {
    for edition in Topic::all().flat_map(in_every_language) {
        assert_eq!(skeleton(&edition), skeleton(&in_english(edition.topic)), "{edition:?}");
    }
}

#[test]
fn every_link_opens() {
    for WrittenScene { link, scene, .. } in Topic::all().flat_map(written_scenes) {
        read(&link);
        for span in spans(&scene.text) {
            if let Span::Link { target, .. } = span {
                read(target);
            }
        }
    }
}

/// A number that is not checked must be 1, as in "Player 1", or a setting or a move of the figure.
#[test]
fn no_number_in_a_lesson_escapes_its_check() {
    for WrittenScene { link, statements, scene } in Topic::lessons().flat_map(written_scenes) {
        let words: String = spans(&scene.text)
            .into_iter()
            .map(|(Span::Plain(text) | Span::Bold(text) | Span::Link { text, .. })| text)
            .collect();
        let mut unchecked = numbers(&format!("{words} {}", scene.hint));
        for statement in statements {
            for checked in numbers(&format!("{} {}", statement.value, statement.settings)) {
                if let Some(place) = unchecked.iter().position(|&number| number == checked) {
                    unchecked.remove(place);
                }
            }
        }
        unchecked.retain(|number| *number != 1 && !numbers(&link).contains(number));
        assert!(unchecked.is_empty(), "{unchecked:?} in {words}");
    }
}

#[test]
fn the_pairs_that_are_drawn_are_a_true_pairing_and_the_one_that_is_stated() {
    let mut with_pairs: Vec<_> = Topic::all().flat_map(written_scenes).collect();
    with_pairs.retain(|written| !written.scene.pairs.is_empty());
    assert!(!with_pairs.is_empty());
    for WrittenScene { statements, scene, .. } in with_pairs {
        let drawn = values(scene.pairs.concat());
        assert!(is_pairing(&game_of(&scene), &drawn), "{drawn:?}");
        let stated = statements.iter().find(|statement| statement.kind == "pairs").unwrap();
        assert_eq!(numbers(&stated.value), drawn);
    }
}

#[test]
fn a_tap_is_named_in_the_text_and_leads_to_the_next_board() {
    for scenes in Topic::lessons().flat_map(in_every_language).map(scenes) {
        for (scene, next) in scenes.iter().zip(&scenes[1..]) {
            let Activity::Tap(number) = scene.activity else { continue };
            let mut tapped = game_of(scene);
            tapped.play(number).unwrap();
            assert!(game_of(next).moves().starts_with(tapped.moves()), "{}", scene.text);
            assert!(numbers(&scene.text).contains(&number.get()), "{}", scene.text);
        }
    }
}

fn right_answers(exercise: &Scene) -> usize {
    match (&exercise.figure, exercise.activity) {
        (Some(Page::Play(setup)), Activity::FindMove) => {
            let position = setup.game.position();
            let engine = engine_for(position.rules(), &Default::default(), USUAL_VARIANT_MEMORY);
            let mut allowance = Allowance::steps(u64::MAX);
            let mut judge = |number| Task::new(engine.judge(&position, number, &mut allowance)).finish();
            position
                .free()
                .iter()
                .filter(|&number| matches!(judge(number), Some(MoveJudgement::Right(_))))
                .count()
        }
        (Some(Page::Triangle(setup)), Activity::CountOrders) => {
            let deck = setup.selected.unwrap();
            let judge = |count: u64| judge_count(&setup.rules, setup.ending, deck, &count.to_string());
            (0..60).filter(|&count| judge(count).unwrap().is_right.unwrap()).count()
        }
        _ => panic!("{exercise:?} is no exercise"),
    }
}

#[test]
fn every_lesson_ends_with_something_to_try() {
    assert_eq!(Topic::lessons().count(), 12);
    for topic in Topic::lessons() {
        let exercise = english_scenes(topic).pop().unwrap();
        let right = right_answers(&exercise);
        assert!((1..=4).contains(&right), "{topic:?} has {right} right answers");
        assert!(!exercise.hint.is_empty(), "{topic:?} has no hint");
    }
}

#[test]
fn no_step_shows_the_count_that_its_lesson_asks_for() {
    for topic in Topic::lessons() {
        let triangles = english_scenes(topic).into_iter().filter_map(|scene| match scene.figure {
            Some(Page::Triangle(setup)) => Some(setup),
            _ => None,
        });
        let triangles: Vec<_> = triangles.collect();
        let Some((asked, earlier)) = triangles.split_last() else { continue };
        for shown in earlier.iter().filter(|shown| shown.rules == asked.rules && shown.ending == asked.ending)
        {
            assert!(shown.rows < asked.selected.unwrap().n, "{topic:?}");
        }
    }
}

#[test]
fn a_file_that_is_not_the_lesson_is_refused() {
    let rules = file_of(&in_english(Topic::Rules));
    assert_eq!(Lesson::read(Topic::About, "<!doctype html>\n<p>Please log in."), None);
    assert_eq!(Lesson::read(Topic::Breaker, &rules), None);
    assert_eq!(Lesson::read(Topic::Rules, rules.rsplit_once("\n---").unwrap().0), None);
    assert_eq!(Lesson::read(Topic::Rules, &rules.replace("@draw", "@drew")), None);
    assert_eq!(Lesson::read(Topic::Rules, &rules.replace("@draw 1-4-7", "@draw 1-4-6")), None);
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    for edition in Topic::all().flat_map(in_every_language) {
        let lesson = Lesson::read(edition.topic, &file_of(&edition).replace('\n', "\r\n")).unwrap();
        let words =
            |scenes: &[Scene]| scenes.iter().map(|scene| scene.text.trim().to_owned()).collect::<Vec<_>>();
        assert_eq!(words(&lesson.scenes), words(&scenes(edition)));
    }
}
