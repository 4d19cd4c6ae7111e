use std::collections::BTreeSet;

use turnwise_app::learn::{
    GRADES, Lesson, Statement, Step, Task as Exercise, Topic, describe_puzzle, generate_puzzle, judge_count,
    judge_move,
};
use turnwise_app::link::{Keyword, Page};
use turnwise_app::prose::{Span, spans};
use turnwise_core::cases::strategy_two_moves;
use turnwise_core::sequence::Position;
use turnwise_core::solver::{Allowance, Solver, danger};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number, Player, Rules, triangle};

use crate::matches::book;
use crate::minimax::winning_sets;
use crate::support::{game, page};

fn numbers(text: &str) -> Vec<usize> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn values(numbers: impl IntoIterator<Item = Number>) -> Vec<usize> {
    numbers.into_iter().map(Number::get).collect()
}

fn winner(position: Position) -> Player {
    Task::new(Solver::default().with_book(book()).winner(&position, &mut Allowance::steps(u64::MAX)))
        .finish()
        .unwrap()
}

fn winning_moves(game: &Game) -> Vec<usize> {
    let position = Position::from(game);
    values(position.free().iter().filter(|&number| winner(position.after(number)) == position.to_move()))
}

fn holds_of_a_game(game: &Game, kind: &str, stated: &[usize]) -> bool {
    let (position, rules) = (Position::from(game), game.rules());
    let sized = |n| Rules::new(n, rules.k(), rules.board(), rules.first()).unwrap();
    let least = |wins: &dyn Fn(Rules) -> bool| (rules.k()..).find(|&n| wins(sized(n))) == Some(stated[0]);
    let is_sequence = || winning_sets(rules).contains(&stated.iter().copied().collect());
    let needs = || position.open_sequences().map(|sequence| values(position.missing(sequence)));
    match kind {
        "sequence" => is_sequence(),
        "not-sequence" => !is_sequence(),
        "threats" => stated == values(position.threats().numbers().iter()),
        "winning" => stated == winning_moves(game),
        "wins" => winning_moves(game).contains(&stated[0]),
        "needs" => {
            Task::new(Solver::default().creator_needs(&position, &mut Allowance::steps(u64::MAX))).finish()
                == Some(stated[0])
        }
        "least" => least(&|rules| winner(Position::opening(rules)) == Player::Creator),
        "creator-wins" => winner(Position::opening(sized(stated[0]))) == Player::Creator,
        "breaker-wins" => winner(Position::opening(sized(stated[0]))) == Player::Breaker,
        "strategy-two" => strategy_two_moves(&position).iter().any(|number| number.get() == stated[0]),
        "strategy-two-least" => least(&|rules| !strategy_two_moves(&Position::opening(rules)).is_empty()),
        "strategy-two-openings" => stated == values(strategy_two_moves(&position)),
        "open" => stated == [needs().count()],
        "danger" => stated == danger(&position).map(|part| part as usize),
        "pairs" => {
            stated.iter().collect::<BTreeSet<_>>().len() == stated.len()
                && needs()
                    .all(|need| stated.chunks(2).any(|pair| pair.iter().all(|number| need.contains(number))))
        }
        _ => panic!("no check is called {kind}"),
    }
}

fn holds(figure: &str, Statement { value, kind, settings }: &Statement) -> bool {
    let setup = match page(&format!("{figure}&{settings}")) {
        Page::Triangle(setup) => setup,
        Page::Play(setup) => return holds_of_a_game(&setup.game, kind, &numbers(value)),
        other => panic!("{other:?}"),
    };
    let deck = setup.selected.unwrap();
    let at = |n: usize, m: usize| {
        triangle(&setup.rules, setup.ending).unwrap().nth(n - 1).unwrap().remove(m - 1).chance
    };
    let chance = at(deck.n, deck.m);
    *value
        == match kind.as_str() {
            "entry" => chance.to_string(),
            "top" => chance.count().to_string(),
            "bottom" => chance.total().to_string(),
            "extra" => (chance.count() - at(deck.n - 1, deck.m - 1).count() - at(deck.n - 1, deck.m).count())
                .to_string(),
            _ => panic!("no check is called {kind}"),
        }
}

fn steps(topic: Topic) -> Vec<Step> {
    Lesson::of(topic).unwrap_or_else(|| panic!("{topic:?} cannot be read")).steps
}

#[test]
fn every_statement_is_true_and_every_link_opens() {
    let mut faults = Vec::new();
    for topic in Topic::all() {
        assert_eq!(steps(topic).len(), topic.steps());
        for step in steps(topic) {
            faults.extend(
                step.statements
                    .iter()
                    .filter(|statement| !holds(&step.figure, statement))
                    .map(|statement| format!("{}: {statement:?}", step.figure)),
            );
            for span in spans(&step.text) {
                if let Span::Link { target, .. } = span {
                    page(target);
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// A number that is not checked must be a setting or a move of the figure.
#[test]
fn no_number_in_a_lesson_escapes_its_check() {
    for step in Topic::lessons().flat_map(steps) {
        let words: String = spans(&step.text)
            .into_iter()
            .map(|(Span::Plain(text) | Span::Bold(text) | Span::Link { text, .. })| text)
            .collect();
        let mut stated = numbers(&format!("{words} {}", step.hint));
        for checked in step
            .statements
            .iter()
            .flat_map(|statement| numbers(&format!("{} {}", statement.value, statement.settings)))
        {
            stated.iter().position(|&number| number == checked).map(|place| stated.remove(place));
        }
        stated.retain(|number| *number != 1 && !numbers(&step.figure).contains(number));
        assert!(stated.is_empty(), "{stated:?} in {words}");
    }
}

#[test]
fn every_lesson_replays_and_ends_with_something_to_try() {
    assert_eq!(Topic::lessons().count(), 8);
    for steps in Topic::lessons().map(steps) {
        for pair in steps.windows(2) {
            if let Exercise::Tap(number) = pair[0].task {
                let mut tapped = game(&pair[0].figure);
                tapped.play(number).unwrap();
                assert!(
                    game(&pair[1].figure).moves().starts_with(tapped.moves())
                        && numbers(&pair[0].text).contains(&number.get())
                );
            }
        }
        let last = steps.last().unwrap();
        let judgements: Vec<_> = match (page(&last.figure), last.task) {
            (Page::Play(setup), Exercise::Move) => {
                let position = Position::from(&setup.game);
                position
                    .free()
                    .iter()
                    .map(|number| {
                        Task::new(judge_move(
                            &Solver::default(),
                            &position,
                            number,
                            &mut Allowance::steps(u64::MAX),
                        ))
                        .finish()
                    })
                    .collect()
            }
            (Page::Triangle(setup), Exercise::Count) => (0..60)
                .map(|count| {
                    judge_count(&setup.rules, setup.ending, setup.selected.unwrap(), &count.to_string())
                        .unwrap()
                })
                .collect(),
            other => panic!("{other:?}"),
        };
        let right = judgements.iter().filter(|judgement| judgement.is_right.unwrap()).count();
        assert!(
            (1..=4).contains(&right) && !last.hint.is_empty(),
            "{right} right answers in {}",
            last.figure
        );
    }
}

#[test]
fn a_count_is_read_as_people_type_it() {
    let Page::Triangle(setup) = page("n=7&m=3") else { panic!() };
    for (answer, is_right) in [
        ("16", Some(true)),
        (" 16 / 35 ", Some(true)),
        ("１６.", Some(true)),
        ("16 orders", Some(true)),
        ("15", Some(false)),
        ("16/3", None),
        ("", None),
    ] {
        assert_eq!(
            judge_count(&setup.rules, setup.ending, setup.selected.unwrap(), answer).unwrap().is_right,
            is_right,
            "{answer}"
        );
    }
}

#[test]
fn a_chance_is_judged_in_any_terms() {
    for (link, answers, is_right) in [
        ("n=8&m=3", &["3/7", "24 of 56", "24 out of the 56 orders.", "٢٤", "6 ⁄ 14", "³⁄₇"][..], Some(true)),
        ("n=8&m=3", &["1/2", "½", "3/8", "24/57", "3"], Some(false)),
        ("n=8&m=3", &["24/0", "7/3", "24 or 25", "3/7/2", "0.43"], None),
        ("s=1-2&g=2-3&n=7&m=2", &["３／２１", "1/7", "⅐"], Some(true)),
    ] {
        let Page::Triangle(setup) = page(link) else { panic!() };
        for answer in answers {
            let judgement = judge_count(&setup.rules, setup.ending, setup.selected.unwrap(), answer).unwrap();
            assert_eq!(judgement.is_right, is_right, "{answer}");
        }
    }
}

#[test]
fn each_puzzle_has_one_right_move() {
    let solver = Solver::default();
    for (grade, seed) in GRADES.flat_map(|grade| (0..6).map(move |seed| (grade, seed))) {
        let game = Task::new(generate_puzzle(&solver, grade, seed)).finish().unwrap();
        let (moves, puzzle) = (
            winning_moves(&game),
            Task::new(describe_puzzle(&solver, &game, &mut Allowance::steps(u64::MAX))).finish(),
        );
        assert!(moves.len() == 1 && numbers(&puzzle.hint.unwrap()).contains(&moves[0]));
        let task = if seed % 2 == 0 {
            ["Creator to win in 2", "Creator to win in 3", "Creator to win in"][grade - 1]
        } else {
            "Breaker to save the game"
        };
        assert!(puzzle.task.starts_with(task), "{}", puzzle.task);
    }
}
