//! The reasons for wrong answers, against plain minimax; worked solutions; and a class's commonest mistakes.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;
use std::rc::Rc;

use turnwise_app::assignment::{
    Answer, AnswerKey, Assignment, Attempt, HandIn, Question, QuestionKind, StudentExercise, StudentSeed,
};
use turnwise_app::explaining::{Asked, Reason, Tutor, WrongAnswers};
use turnwise_app::in_words::steps::{Picture, Step};
use turnwise_app::marking::{Inbox, MarkSheet};
use turnwise_app::page::{AssignmentSource, Keyword, ReadyMade};
use turnwise_core::cards::Deck;
use turnwise_core::coach::Clue;
use turnwise_core::engine::{USUAL_VARIANT_MEMORY, engine_for};
use turnwise_core::exercises::answers_to_each_move;
use turnwise_core::random::Random;
use turnwise_core::sequence::{GameResult, Variant};
use turnwise_core::solver::{Allowance, Level, Method, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Board, Game, Number, Player, Rules};

use crate::assignments::{assignment_of, attempt, key_of, numbers, question, work};
use crate::doing::{DECK, task};
use crate::marking::codes_in;

fn tutor() -> Tutor {
    Tutor::new(Rc::default())
}

/// What a student is told while they have a try left.
pub fn reason(exercise: &StudentExercise, answer: &Answer) -> Reason {
    Task::new(tutor().reason(&Asked::new(&exercise.posed, &exercise.key), answer, false)).finish().unwrap()
}

fn solution(kind: QuestionKind, link: &str) -> Vec<Step> {
    let exercise = task(kind, link, None);
    Task::new(tutor().solution(&Asked::new(&exercise.posed, &exercise.key))).finish()
}

#[test]
fn each_kind_of_mistake_has_its_reason() {
    use QuestionKind::{Beat, Chance, Claim, FindMove, LeastN, Orders, SeatAndCount, WhoWins, WorstSeat};
    const SEATS: &str = "view=cards&p=4&n=7&m=3";
    let claim = Answer::Claim { side: Player::Creator, moves: numbers(&[2, 3]) };
    for (kind, link, answer, start) in [
        (Orders, DECK, Answer::Whole(15), "That matches the orders in which Player 1 has lost by card 1."),
        (
            Orders,
            DECK,
            Answer::Whole(10),
            "That matches the orders in which Player 2 loses. The question is about Player 1, who takes cards 1 and 5",
        ),
        (
            Chance,
            DECK,
            Answer::Decimal { digits: 125, places: 3 },
            "That is out of all the ways to colour 7 cards",
        ),
        (Chance, DECK, Answer::Fraction { top: 4, bottom: 7 }, "The chance is smaller than that."),
        (Chance, DECK, Answer::Decimal { digits: 41, places: 2 }, "The chance is larger than that."),
        (
            WorstSeat,
            SEATS,
            Answer::Seat(3),
            "Player 3 loses in 6 of the 35 orders, but another player loses in more.",
        ),
        (
            SeatAndCount,
            SEATS,
            Answer::SeatAndCount { seat: 1, count: 19 },
            "Player 1 is the right player, but the count is wrong. That matches the orders in which Player 1 does not",
        ),
        (
            SeatAndCount,
            SEATS,
            Answer::SeatAndCount { seat: 3, count: 5 },
            "Another player loses in more orders",
        ),
        (SeatAndCount, SEATS, Answer::SeatAndCount { seat: 3, count: 6 }, "Player 3 loses in 6 of the 35"),
        (Orders, DECK, Answer::Whole(2), "That is how many cards Player 1 takes."),
        (
            Beat,
            "n=7&k=3&moves=4-1-5-3",
            Answer::Moves(numbers(&[2, 6])),
            "Your 2 gave the win away. Until that move, you could still win. You could have finished",
        ),
        (
            Beat,
            "rules=breaker-2&n=9&k=3&creator=perfect&breaker=human&moves=5-1-2-6",
            Answer::Moves(numbers(&[4, 9, 7])),
            "Your 9 gave the win away. Until that move, you could still win. The computer needed only one more",
        ),
        (LeastN, "k=4", Answer::Whole(3), "With so few numbers, there is no room"),
        (LeastN, "k=4", Answer::Whole(12), "Creator cannot be sure to win with so few numbers."),
        (LeastN, "k=4", Answer::Whole(u64::MAX), "Creator can always win with fewer numbers than that."),
        (LeastN, "k=4", Answer::Whole(15), "Creator can always win with fewer numbers than that."),
        (
            WhoWins,
            "n=4&k=3",
            Answer::Winner(Player::Creator),
            "Against best play, Creator cannot win from here.",
        ),
        (Claim, "n=4&k=3", claim, "No move of yours lost this game"),
        (Beat, "n=5&k=3", Answer::Moves(numbers(&[2, 3])), "Your 2 gave the win away. Until that move"),
        (
            FindMove,
            "n=12&k=4&moves=6-7-4",
            Answer::Move(numbers(&[1])[0]),
            "Taking 1 loses. Creator has 4 and 6, and with one more number threatens to finish two",
        ),
    ] {
        let words = reason(&task(kind, link, None), &answer).feedback.words;
        assert!(words.starts_with(start), "{words}");
    }
}

#[test]
fn a_wrong_top_points_to_parents_that_the_student_has_right_and_says_what_they_lack() {
    let (mut random, mut plain, mut corrected) = (Random::new(24, 2), 0, 0);
    for link in ["p=3&rows=7", "s=1-2&g=2-2&rows=7", "p=2&g=3&rows=8&v=2"] {
        let set = task(QuestionKind::Gaps, &format!("view=triangle&{link}"), None);
        let AnswerKey::Triangle(rows) = &set.key else { panic!("its key is a triangle") };
        let top = |Deck { n, m }| rows[n - 1][m - 1].count;
        let mut assignment = assignment_of([set.posed.question.clone()]);
        assignment.varies = true;
        for seed in 1..400 {
            let posed = assignment.posed(StudentSeed(seed)).remove(0);
            let tops: Vec<u64> =
                posed.gaps.iter().map(|&gap| top(gap) + u64::from(random.below(3))).collect();
            let wrong: Vec<Deck> = posed
                .gaps
                .iter()
                .zip(&tops)
                .filter(|(gap, given)| top(**gap) != **given)
                .map(|(&gap, _)| gap)
                .collect();
            let Some(&first) = wrong.first() else { continue };
            let said = reason(&StudentExercise { posed, ..set.clone() }, &Answer::Tops(tops));
            let parents = first.parents().unwrap();
            assert_eq!(said.parents, parents);
            assert!(parents.iter().all(|parent| !wrong.contains(parent)));
            let words = said.feedback.words;
            assert_eq!(words.matches(" in row ").count(), wrong.len() - 1, "{words}");
            let adds_up = top(parents[0]) + top(parents[1]) == top(first);
            assert_eq!(words.contains(&format!("on the very last card, card {}:", first.n)), !adds_up);
            *if adds_up { &mut plain } else { &mut corrected } += 1;
        }
    }
    assert!(plain > 500 && corrected > 50, "{plain}, {corrected}");
}

/// The result with best play, by trying every move.
#[derive(Default)]
struct Minimax(HashMap<Vec<Option<Player>>, GameResult>);

impl Minimax {
    fn result(&mut self, game: &Game) -> GameResult {
        let Some(side) = game.to_move() else { return game.result().unwrap() };
        let owners: Vec<_> = game.rules().numbers().map(|number| game.owner(number)).collect();
        if let Some(&known) = self.0.get(&owners) {
            return known;
        }
        let mut best = GameResult::Wins(side.opponent());
        for number in game.position().free().iter() {
            let result = self.result(&after(game, number));
            if result != GameResult::Wins(side.opponent()) {
                best = result;
            }
            if best == GameResult::Wins(side) {
                break;
            }
        }
        self.0.insert(owners, best);
        best
    }
}

fn after(game: &Game, number: Number) -> Game {
    let mut next = game.clone();
    next.play(number).unwrap();
    next
}

/// Games of random moves, played to their ends, with the minimax of their rules.
fn for_random_games(stream: u64, each_rules: usize, mut check: impl FnMut(&Game, &mut Minimax)) {
    let mut random = Random::new(24, stream);
    let standard = Variant::default();
    for (n, k, board, variant) in [
        (7, 3, Board::Line, standard),
        (10, 4, Board::Line, standard),
        (9, 4, Board::Wrap, standard),
        (8, 3, Board::Line, Variant::BothBuild),
        (9, 3, Board::Line, Variant::BreakerTakes(2)),
    ] {
        let rules = Rules::new(n, k, board, Player::Creator).unwrap().with_variant(variant);
        let mut minimax = Minimax::default();
        for _ in 0..each_rules {
            let mut game = Game::new(rules);
            while !game.is_over() {
                game.play(random.pick(&game.position().free().iter().collect::<Vec<_>>()).unwrap()).unwrap();
            }
            check(&game, &mut minimax);
        }
    }
}

#[test]
fn a_wrong_move_gets_a_true_reason_that_shows_no_winning_move() {
    let (mut wrong, mut clues) = (0, HashSet::new());
    for_random_games(3, 70, |whole, minimax| {
        let mut tutor = tutor();
        for game in (0..whole.moves().len()).map(|moves| whole.rewound(moves)) {
            let (position, side) = (game.position(), game.to_move().unwrap());
            let wins = |number: &Number| minimax.result(&after(&game, *number)) == GameResult::Wins(side);
            let (winning, others): (Vec<Number>, Vec<Number>) = position.free().iter().partition(wins);
            let asked = Asked {
                question: Question::FindMove(game.clone()),
                gaps: Vec::new(),
                key: AnswerKey::WinningMoves(winning.clone()),
            };
            for number in others.into_iter().filter(|_| !winning.is_empty()) {
                let said =
                    Task::new(tutor.reason(&asked, &Answer::Move(number), false)).finish().unwrap().feedback;
                let result = minimax.result(&after(&game, number));
                let context = format!("{number} in {game:?}: {}", said.words);
                assert!(
                    said.moves_named().iter().chain(&said.pointed).all(|shown| !winning.contains(shown)),
                    "{context}"
                );
                assert!(result != GameResult::Tie || !said.words.contains("loses"), "{context}");
                assert!(said.explanation.is_none_or(|explanation| explanation.result == result), "{context}");
                if said.words.contains("You could take it first") {
                    let tried = after(&game, number);
                    let refutes = |&reply: &Number| minimax.result(&after(&tried, reply)) == result;
                    assert!(winning.iter().any(refutes), "{context}");
                }
                if let Some(reply) = winning.first().copied().filter(|_| !after(&game, number).is_over()) {
                    let clue = Clue::of(&position, number, reply);
                    check_clue(clue, &after(&game, number), side, reply);
                    clues.insert(discriminant(&clue));
                }
                wrong += 1;
            }
        }
    });
    assert!(wrong > 2000 && clues.len() == 6, "{wrong}, {}", clues.len());
}

/// `game` ends with the wrong move of `side`.
fn check_clue(clue: Clue, game: &Game, side: Player, reply: Number) {
    let other = side.opponent();
    // For each sequence that is open to the builder, the numbers that it lacks.
    let lacks = |builder: Player| -> Vec<Vec<Number>> {
        let all = game.rules().sequences().filter(|_| game.variant().builds(builder));
        let open = all.filter(|sequence| {
            sequence.numbers().all(|number| game.owner(number) != Some(builder.opponent()))
        });
        open.map(|sequence| sequence.numbers().filter(|&number| game.owner(number).is_none()).collect())
            .collect()
    };
    let through = |builder| lacks(builder).into_iter().filter(|lacking| lacking.contains(&reply));
    let threats: HashSet<Vec<Number>> = through(other)
        .filter(|lacking| lacking.len() == 2)
        .map(|mut pair| {
            pair.sort();
            pair
        })
        .collect();
    let own_threats: HashSet<Vec<Number>> =
        lacks(side).into_iter().filter(|lacking| lacking.len() == 1).collect();
    let is_true = match clue {
        Clue::Finishes(_) => through(other).any(|lacking| lacking.len() == 1),
        Clue::DoubleThreat(_) => threats.len() >= 2,
        Clue::Threat(_) => !threats.is_empty(),
        Clue::BlocksThreat => own_threats == HashSet::from([vec![reply]]),
        Clue::Blocks { blocked, open } => (blocked, open) == (through(side).count(), lacks(side).len()),
        Clue::Builds(count) => count == through(other).count(),
    };
    assert!(
        is_true && clue.held().iter().all(|held| game.owner(held) == Some(other)),
        "{clue:?} of {reply} in {game:?}"
    );
}

#[test]
fn a_lost_game_names_a_move_that_lost_it_and_no_other() {
    let mut slips = 0;
    for_random_games(4, 200, |game, minimax| {
        let Some(side) = game.winner().map(Player::opponent) else { return };
        let question = Question::Beat { game: game.rewound(0), side, level: Level::Perfect };
        let asked = Asked { question, gaps: Vec::new(), key: AnswerKey::NoneNeeded };
        let said =
            Task::new(tutor().reason(&asked, &Answer::Moves(game.moves().to_vec()), false)).finish().unwrap();
        let own_moves = || (0..game.moves().len()).rev().filter(|&index| game.mover(index) == side);
        let mut result = |index: usize| minimax.result(&game.rewound(index));
        let won = GameResult::Wins(side);
        let last_not_lost = own_moves().find(|&index| result(index).winner() != Some(side.opponent()));
        let slip = own_moves().find(|&index| result(index) == won).or(last_not_lost);
        let named: Vec<usize> = said.feedback.words.split(' ').filter_map(|word| word.parse().ok()).collect();
        assert_eq!(named, Vec::from_iter(slip.map(|index| game.moves()[index].get())), "{game:?}");
        slips += usize::from(said.punishment.is_some());
    });
    assert!(slips > 300, "{slips}");
}

#[test]
fn the_punishment_says_which_threats_stood() {
    for (link, moves, expected) in [
        ("n=5&k=3", &[2, 3][..], "You had made no threat"),
        ("n=7&k=3&moves=4-1-5-3", &[2, 6], "You could finish only with 6, and the computer had time"),
    ] {
        let said = reason(&task(QuestionKind::Beat, link, None), &Answer::Moves(numbers(moves)));
        let words = said.punishment.unwrap().words;
        assert!(words.contains(expected), "{words}");
    }
    let wrong_side = Answer::Claim { side: Player::Breaker, moves: numbers(&[5, 3, 6]) };
    let said = reason(&task(QuestionKind::Claim, "n=9&k=3&moves=4-1", None), &wrong_side);
    let words = said.punishment.unwrap().words;
    assert!(
        words.contains("could already finish with 3 or 6, which is more than you could block"),
        "{words}"
    );
}

#[test]
fn a_worked_count_adds_up_to_the_answer() {
    let words =
        |kind, link| solution(kind, link).into_iter().map(|step| step.words).collect::<Vec<_>>().join(" ");
    assert!(words(QuestionKind::Chance, DECK).contains("**15 + 1 = 16**"));
    assert!(
        words(QuestionKind::SeatAndCount, "view=cards&p=4&n=7&m=3")
            .contains("Player 1 loses in 16 of the 35 orders.")
    );
    assert!(words(QuestionKind::Orders, DECK).ends_with("for 2 red and for 3 red: **6 + 10 = 16**."));
    assert!(
        words(QuestionKind::SeatAndCount, "view=cards&p=2&n=4&m=2")
            .ends_with("remaining orders: **6 − 4 = 2**.")
    );
    assert!(
        words(QuestionKind::Orders, "view=triangle&p=3&g=2&n=8&m=3&v=draw").contains("**3 × 3 × 2 = 18**")
    );
    // Two cards each, and only a pair of reds in one hand loses.
    assert!(
        words(QuestionKind::Orders, "view=triangle&p=2&g=2&n=4&m=2&v=draw&lose=run")
            .contains("**6 − 1 − 1 = 4**")
    );
    let by_turn = words(QuestionKind::Orders, "view=triangle&p=3&s=2&g=2&lose=turn&n=12&m=3&v=3");
    assert!(by_turn.contains("card by card (6 and 12)") && by_turn.contains("**10 + 10 = 20**"), "{by_turn}");
    // One red card among 30 is Player 1's at each of the 15 odd places, of which 12 are listed.
    assert!(words(QuestionKind::Orders, "view=triangle&p=2&n=30&m=1").contains(" + 1 + 1 + 3 = 15**"));
}

#[test]
fn a_worked_game_is_played_out_to_the_right_winner() {
    let winners = |kind, link| -> Vec<Option<Player>> {
        let winner = |step: Step| {
            if let Picture::Line(line) = step.picture? { Some(line.game.winner()) } else { None }
        };
        solution(kind, link).into_iter().filter_map(winner).collect()
    };
    assert_eq!(winners(QuestionKind::LeastN, "k=4"), [Some(Player::Creator), Some(Player::Breaker)]);
    assert_eq!(winners(QuestionKind::Claim, "n=13&k=4&moves=7"), [Some(Player::Creator)]);
    assert_eq!(winners(QuestionKind::FindMove, "n=12&k=4&moves=6-7-4"), [Some(Player::Breaker)]);
}

#[test]
fn every_ready_made_exercise_has_a_worked_solution_with_a_picture() {
    for name in ReadyMade::all() {
        let posed = Assignment::open(&AssignmentSource::Ready(name)).unwrap().posed(StudentSeed(1));
        for posed in posed.iter().filter(|posed| posed.question.is_marked()) {
            let asked = Asked::new(posed, &key_of(&posed.unmoved).unwrap());
            let steps = Task::new(tutor().solution(&asked)).finish();
            assert!(steps.iter().any(|step| step.picture.is_some()), "{asked:?}");
        }
    }
}

#[test]
fn a_win_with_no_short_proof_is_given_an_answer_to_every_reply() {
    let words = &solution(QuestionKind::Beat, "n=13&k=4&moves=7-1")[0].words;
    let answers = "If Breaker then takes 2, 3, 4, 6, 8, 10, 11, 12 or 13, Creator wins by taking 9. If Breaker then takes 9, Creator wins by taking 6.";
    assert!(words.starts_with("Creator wins by taking 5.") && words.contains(answers), "{words}");
    assert!(words.contains("One such game goes: Creator 5, Breaker 9, Creator 6,"), "{words}");
}

#[test]
fn the_answers_to_each_move_cover_every_move_and_all_win() {
    let mut answered = 0;
    for_random_games(9, 10, |whole, minimax| {
        let game = whole.rewound(3);
        let engine = engine_for(game.rules(), &Rc::new(Solver::using(Method::FULL)), USUAL_VARIANT_MEMORY);
        let (position, mut allowance) = (game.position(), Allowance::steps(u64::MAX));
        let Some(groups) = Task::new(answers_to_each_move(&*engine, &position, &mut allowance)).finish()
        else {
            return;
        };
        let mut covered = Vec::new();
        for (group, &reply) in
            groups.iter().flat_map(|group| group.replies.iter().map(move |reply| (group, reply)))
        {
            let result = minimax.result(&after(&after(&game, reply), group.answer));
            assert_eq!(result, GameResult::Wins(position.to_move().opponent()), "{game:?} {group:?}");
            covered.push(reply);
        }
        covered.sort();
        assert_eq!(covered, position.free().iter().collect::<Vec<_>>());
        answered += 1;
    });
    assert!(answered >= 5, "{answered}");
}

#[test]
fn a_class_is_grouped_by_each_students_first_mistake() {
    let assignment = assignment_of([question(QuestionKind::Orders, DECK)]);
    let corrected =
        |first| Attempt { first_mistake: Some(Answer::Whole(first)), ..attempt(2, Answer::Whole(16)) };
    let once = |count| attempt(1, Answer::Whole(count));
    // 10, 6 and 3 are other players' counts, and 15 is the first card's alone.
    let attempts = [corrected(15), once(10), corrected(6), once(3), once(16)];
    let found_in_class = |size: u32| {
        let mut inbox = Inbox::default();
        for (seed, attempt) in (1..=size).zip(attempts.iter().cycle()) {
            let (name, attempts) = (format!("Student {seed}"), vec![attempt.clone()]);
            let hand_in =
                HandIn { name, assignment: assignment.id(), attempts, work: work(seed), ..HandIn::default() };
            inbox.add(&codes_in(hand_in.code().as_bytes())).unwrap();
        }
        let sheet =
            MarkSheet::mark(&assignment, assignment.questions().map(key_of).collect(), &inbox).unwrap();
        let wrong = WrongAnswers::of(&sheet, 0);
        (wrong.students, Task::new(tutor().common_mistakes(&wrong)).finish())
    };
    let (students, found) = found_in_class(5);
    let groups: Vec<_> =
        found.mistakes.iter().map(|mistake| (mistake.students, mistake.answer.clone())).collect();
    assert_eq!((students, groups), (4, vec![(3, Answer::Whole(10)), (1, Answer::Whole(15))]));

    let (students, found) = found_in_class(300);
    assert_eq!((students, found.read), (240, 200));
}
