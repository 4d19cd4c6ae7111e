//! Writes `data/ready-made/NAME.json` for each recipe below that has no file yet. A file that has been released is
//! permanent, since hand-ins depend on it: a revised assignment gets a new name.
//!
//!     cargo run -p turnwise-app --example make_ready_made

#[path = "../tests/app/guesser.rs"]
mod guesser;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use turnwise_app::assignment::{
    AnswerKey, Assignment, Exercise, Question, QuestionKind, Ranges, Scoring, Variation, Version,
    check_question, make_versions,
};
use turnwise_app::link::Link;
use turnwise_core::Player;
use turnwise_core::task::Task;

use self::QuestionKind::{Beat, Chance, Claim, FindMove, Gaps, Look, Orders, SeatAndCount};

const GAPS: usize = 4;
const GAMES_KEPT: usize = 12;
const GUESSERS_FOR_A_GAME: u32 = 100;

/// An exercise's kind, its weight, the link of a model for its versions, and their ranges.
type Recipe = (QuestionKind, usize, &'static str, Option<Ranges>);

const fn boards(least: usize, most: usize) -> Option<Ranges> {
    decks([least, most], [0, 0])
}

const fn decks(n: [usize; 2], m: [usize; 2]) -> Option<Ranges> {
    Some(Ranges { n, m })
}

#[rustfmt::skip]
const RECIPES: &[(&str, &[Recipe])] = &[
    ("two-ways-to-win", &[
        (Look, 1, "view=learn&lesson=rules", None),
        (Look, 1, "view=learn&lesson=strategy-1", None),
        (Beat, 1, "n=7&k=3&moves=4-3", boards(6, 8)),
        (Beat, 3, "n=9&k=3&first=breaker&moves=5-4&creator=perfect&breaker=human", boards(9, 10)),
        (Claim, 2, "n=8&k=3&first=breaker&moves=3", boards(7, 8)),
        (Beat, 4, "n=13&k=4&moves=7-5-10-4-9-8", boards(12, 14)),
    ]),
    ("threats", &[
        (Look, 1, "view=learn&lesson=strategy-2", None),
        (FindMove, 1, "n=13&k=4&moves=7-5-10-4-9-8", boards(18, 24)),
        (Beat, 2, "n=13&k=4&moves=5-11-8-9", boards(15, 16)),
        (Beat, 2, "n=12&k=4&moves=6-7-4&creator=perfect&breaker=human", boards(11, 12)),
        (Claim, 3, "n=13&k=4&moves=5-11-8-9", boards(13, 14)),
    ]),
    ("new-rules", &[
        (Beat, 2, "rules=both&n=15&k=4&moves=8-1-10-2", boards(13, 15)),
        (Look, 1, "view=learn&lesson=breaker-takes-two", None),
        (Beat, 1, "rules=breaker-2&n=14&k=3&moves=7-6-8", boards(16, 17)),
        (Beat, 2, "rules=breaker-2&n=12&k=3&moves=6&creator=perfect&breaker=human", boards(11, 12)),
        (Claim, 3, "rules=breaker-2&n=14&k=3&moves=7-6-8", boards(14, 15)),
    ]),
    ("first-red-card", &[
        (Look, 1, "view=learn&lesson=red-cards", None),
        (Gaps, 1, "view=triangle&p=3&rows=9", None),
        (Chance, 2, "view=triangle&p=5&n=7&m=2", decks([7, 14], [2, 3])),
        (Orders, 2, "view=triangle&p=6&n=8&m=2", decks([8, 30], [2, 2])),
    ]),
    ("fair-turns", &[
        (Look, 1, "view=learn&lesson=fairest-order", None),
        (Orders, 2, "view=triangle&order=1-2-3-3-2-1&n=6&m=2", decks([6, 20], [2, 2])),
        (Gaps, 1, "view=triangle&p=2&s=2&rows=9", None),
        (SeatAndCount, 3, "view=cards&s=1-2&n=6&m=2", decks([5, 19], [2, 3])),
    ]),
    ("broken-pattern", &[
        (Look, 1, "view=learn&lesson=change-the-rules", None),
        (Orders, 2, "view=triangle&p=3&g=2&v=draw&n=6&m=2", decks([5, 20], [2, 3])),
        (Orders, 2, "view=triangle&p=3&s=2&g=2&lose=turn&n=6&m=3", decks([6, 22], [3, 3])),
        (Gaps, 2, "view=triangle&p=2&s=2&g=2&lose=turn&rows=8", None),
    ]),
];

fn main() {
    for (name, recipes) in RECIPES {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("data/ready-made/{name}.json"));
        if !path.exists() {
            let exercises = recipes.iter().map(exercise).collect();
            let assignment = Assignment { exercises, ..Assignment::default() };
            fs::write(&path, assignment.json() + "\n").expect("the folder can be written");
            println!("{name} has the id {}", assignment.id());
        }
    }
}

fn exercise(&(kind, weight, link, ranges): &Recipe) -> Exercise {
    let reading = Link::read(link);
    assert_eq!(reading.problems, [], "{link}");
    let model = Question::about(kind, &reading.link.page, GAPS).expect(link);
    let Some(ranges) = ranges else { return Exercise { weight, ..model.into() } };
    let versions = match kind {
        Beat | Claim => hardest_to_guess(&model, ranges),
        _ => versions(&model, ranges),
    };
    // The model may come from a lesson, so the teacher is shown a version in its place.
    let question = model.in_version(versions.first().expect(link)).expect(link);
    Exercise { weight, variation: Variation::Versions(versions), ..question.into() }
}

/// None, if the builder finds too few.
fn versions(model: &Question, ranges: Ranges) -> Vec<Version> {
    let made = Task::new(make_versions(model, Some(ranges), Rc::default())).finish();
    made.and_then(|made| made.versions.ok()).unwrap_or_default()
}

/// Some of the builder's games are far easier to win by luck than others. So this asks it for more, size by size, and
/// keeps those in which a guesser earns least. In a claim, each side wins half of them.
fn hardest_to_guess(model: &Question, ranges: Ranges) -> Vec<Version> {
    let each_size = (ranges.n[0]..=ranges.n[1]).map(|n| Ranges { n: [n, n], ..ranges });
    let mut seen = BTreeSet::new();
    let mut games: Vec<(f64, AnswerKey, Version)> = each_size
        .chain([ranges])
        .flat_map(|ranges| versions(model, ranges))
        .filter_map(|version| {
            let question = model.in_version(&version).unwrap();
            let key = Task::new(check_question(&question, Scoring::USUAL, Rc::default())).finish().ok()?;
            seen.insert(up_to_mirror(&question)).then(|| (guessed(question, &key), key, version))
        })
        .collect();
    games.sort_by(|one, other| one.0.total_cmp(&other.0));
    let with_key = |wanted: AnswerKey| {
        games.iter().filter(move |(_, key, _)| *key == wanted).map(|(.., version)| version.clone())
    };
    let [creators, breakers] = [Player::Creator, Player::Breaker].map(AnswerKey::Winner).map(with_key);
    let claims = creators.zip(breakers).flat_map(<[Version; 2]>::from);
    claims.chain(with_key(AnswerKey::NoneNeeded)).take(GAMES_KEPT).collect()
}

/// What a position on a line has in common with its mirror image, and with no other.
fn up_to_mirror(question: &Question) -> (usize, [BTreeSet<usize>; 2]) {
    let position = question.game().unwrap().position();
    let n = position.rules().n();
    let owned = |image: &dyn Fn(usize) -> usize| {
        [Player::Creator, Player::Breaker]
            .map(|side| position.owned_by(side).iter().map(|number| image(number.get())).collect())
    };
    (n, owned(&|number| number).min(owned(&|number| n + 1 - number)))
}

fn guessed(question: Question, key: &AnswerKey) -> f64 {
    let alone = Assignment { exercises: vec![question.into()], ..Assignment::default() };
    guesser::average_share(&alone, std::slice::from_ref(key), GUESSERS_FOR_A_GAME)
}
