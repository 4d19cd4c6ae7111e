//! A student who does not think. They answer at random, but never repeat a mistake, and use all that they are told.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use turnwise_app::assignment::{
    Answer, AnswerKey, Assignment, Attempt, Mark, OrderCount, Question, StudentExercise, StudentSeed,
};
use turnwise_core::engine::{Engine, engine_for};
use turnwise_core::random::Random;
use turnwise_core::sequence::{GameResult, PLAYERS};
use turnwise_core::solver::{Allowance, Level, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number, Player, Rules};

const VARIANT_MEMORY: usize = 2 << 20;
/// The guesser expects a least n to be at most this.
const LARGEST_LEAST_N: u64 = 20;

/// What part of the marks a guesser earns, over so many seeded runs. `keys` are those of [`Assignment::all_questions`].
pub fn average_share(assignment: &Assignment, keys: &[AnswerKey], runs: u32) -> f64 {
    let mut guesser = Guesser { random: Random::new(0, 0), solver: Rc::default(), engines: BTreeMap::new() };
    let mark = |(seed, place)| {
        guesser.mark(&|earlier_tries| {
            let posed = assignment.posed_after(StudentSeed(seed), place, earlier_tries);
            StudentExercise { key: keys[posed.key_index].clone(), posed, most_tries: assignment.tries }
        })
    };
    let places = |seed| (0..assignment.exercises.len()).map(move |place| (seed, place));
    let earned: Mark = (1..=runs).flat_map(places).map(mark).sum();
    earned.share_of(assignment.marks()) / f64::from(runs)
}

struct Guesser {
    random: Random,
    solver: Rc<Solver>,
    engines: BTreeMap<Rules, Rc<dyn Engine>>,
}

/// What "too small" and "too large" have left of the possible answers.
struct Hunt {
    left: RangeInclusive<u64>,
    right: u64,
}

impl From<OrderCount> for Hunt {
    fn from(orders: OrderCount) -> Self {
        Self { left: 0..=orders.total, right: orders.count }
    }
}

impl Hunt {
    fn guess(&mut self, random: &mut Random) -> u64 {
        let (least, most) = self.left.clone().into_inner();
        let guess = least + u64::from(random.below((most - least + 1) as u32));
        self.left = match guess.cmp(&self.right) {
            std::cmp::Ordering::Less => guess + 1..=most,
            std::cmp::Ordering::Equal => guess..=guess,
            std::cmp::Ordering::Greater => least..=guess - 1,
        };
        guess
    }
}

/// For each game so far, the moves that are still worth trying.
type Candidates = BTreeMap<Vec<Number>, Vec<Number>>;

/// The exercise as it is posed after so many tries.
type AfterTries<'a> = dyn Fn(usize) -> StudentExercise + 'a;

impl Guesser {
    /// What the guesser earns with all of the tries, of which there must be a limit.
    fn mark(&mut self, after_tries: &AfterTries) -> Mark {
        let exercise = &after_tries(0);
        let random = &mut self.random;
        match (&exercise.posed.question, &exercise.key) {
            (Question::Look(_), _) => Mark::ZERO,
            (&Question::Beat { side, level, .. }, _) => self.play(after_tries, side, level),
            (Question::Claim(_), _) => {
                let side = PLAYERS[random.below(2) as usize];
                self.play(after_tries, side, Level::Perfect)
            }
            (Question::FindMove(game), _) => {
                let mut free: Vec<Number> = game.position().free().iter().collect();
                random.shuffle(&mut free);
                keep_answering(exercise, || Answer::Move(free.pop().expect("some move wins")))
            }
            (Question::LeastN(rules), &AnswerKey::LeastN(least)) => {
                let mut hunt = Hunt { left: rules.k() as u64..=LARGEST_LEAST_N, right: least as u64 };
                keep_answering(exercise, || Answer::Whole(hunt.guess(random)))
            }
            (Question::Orders { .. }, &AnswerKey::Orders(orders)) => {
                let mut hunt = Hunt::from(orders);
                keep_answering(exercise, || Answer::Whole(hunt.guess(random)))
            }
            // A decimal of two places is accepted, and is the better bet where there are more orders than that.
            (Question::Chance { .. }, &AnswerKey::Orders(OrderCount { count, total })) if total > 100 => {
                let mut hunt = Hunt { left: 0..=100, right: (200 * count + total) / (2 * total) };
                keep_answering(exercise, || Answer::Decimal { digits: hunt.guess(random), places: 2 })
            }
            (Question::Chance { .. }, &AnswerKey::Orders(orders)) => {
                let mut hunt = Hunt::from(orders);
                keep_answering(exercise, || Answer::Fraction {
                    top: hunt.guess(random),
                    bottom: orders.total,
                })
            }
            (_, AnswerKey::Triangle(rows)) => {
                let gaps = exercise.posed.gaps.iter();
                let mut hunts: Vec<Hunt> = gaps.map(|gap| rows[gap.n - 1][gap.m - 1].into()).collect();
                keep_answering(exercise, || {
                    Answer::Tops(hunts.iter_mut().map(|hunt| hunt.guess(random)).collect())
                })
            }
            (Question::SeatAndCount { .. }, AnswerKey::Seats(seats)) => {
                let worst = *seats.iter().max_by_key(|seat| seat.count).unwrap();
                let (mut hunt, mut left) = (Hunt::from(worst), Vec::from_iter(1..=seats.len()));
                random.shuffle(&mut left);
                keep_answering(exercise, || {
                    let seat = left[0];
                    if seats[seat - 1] != worst {
                        left.remove(0);
                    }
                    Answer::SeatAndCount { seat, count: hunt.guess(random) }
                })
            }
            (question, _) => panic!("format 2 does not ask {question:?}"),
        }
    }

    /// Plays the real computer, whose replies stay the same from try to try. If the board does too, a side that could
    /// not win is given up.
    fn play(&mut self, after_tries: &AfterTries, mut side: Player, level: Level) -> Mark {
        let computers_seed = self.random.below(u32::MAX).into();
        let mut candidates = Candidates::new();
        let mut attempt = Attempt::default();
        loop {
            let exercise = after_tries(attempt.tries);
            let start = exercise.posed.question.game().unwrap();
            let rules = start.rules();
            let engine =
                self.engines.entry(rules).or_insert_with(|| engine_for(rules, &self.solver, VARIANT_MEMORY));
            let mut game = start.clone();
            while let Some(mover) = game.to_move() {
                let numbers = if mover == side {
                    let left = candidates.get(game.moves()).cloned();
                    let left = left.unwrap_or_else(|| game.position().free().iter().collect());
                    vec![self.random.pick(&left).expect("some move wins")]
                } else {
                    Task::new(engine.choose_turn(&game, level, computers_seed)).finish().numbers
                };
                numbers.into_iter().for_each(|number| game.play(number).unwrap());
                let moves = game.moves()[start.moves().len()..].to_vec();
                let is_claim = matches!(exercise.posed.question, Question::Claim(_));
                exercise.give(
                    &mut attempt,
                    if is_claim { Answer::Claim { side, moves } } else { Answer::Moves(moves) },
                );
            }
            if exercise.status(&attempt).is_over() {
                return exercise.mark(&attempt);
            }
            exercise.play_again(&mut attempt);
            assert_eq!(attempt.answer, None, "a game was not counted");
            if exercise.posed.changes_with_each_try {
                continue;
            } else if exercise.key == AnswerKey::Winner(side.opponent()) {
                side = side.opponent();
            } else {
                learn_the_losing_move(&mut candidates, &**engine, start, &game, side);
            }
        }
    }
}

fn keep_answering(exercise: &StudentExercise, mut next: impl FnMut() -> Answer) -> Mark {
    let mut attempt = Attempt::default();
    for _ in 0..exercise.most_tries.unwrap() {
        if !exercise.status(&attempt).is_over() {
            exercise.give(&mut attempt, next());
        }
    }
    assert!(exercise.status(&attempt).is_over(), "an answer was not counted: {attempt:?}");
    exercise.mark(&attempt)
}

/// The page names the move that lost a game. So the guesser will repeat the moves before it, and then try another.
fn learn_the_losing_move(
    candidates: &mut Candidates,
    engine: &dyn Engine,
    start: &Game,
    lost: &Game,
    side: Player,
) {
    let mut game = start.clone();
    for &number in &lost.moves()[start.moves().len()..] {
        if game.to_move() == Some(side) {
            let position = game.position();
            let left =
                candidates.entry(game.moves().to_vec()).or_insert_with(|| position.free().iter().collect());
            let result =
                Task::new(engine.result(&position.after(number), &mut Allowance::steps(u64::MAX))).finish();
            if result != Some(GameResult::Wins(side)) {
                return left.retain(|&other| other != number);
            }
            *left = vec![number];
        }
        game.play(number).unwrap();
    }
}
