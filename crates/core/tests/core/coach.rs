use std::collections::BTreeSet;

use proptest::{prop_assert_eq, proptest};
use turnwise_core::coach::{
    Argument, Branch, Explanation, Idea, Length, MoveValue, MoveValues, Review, Strategy, explain,
};
use turnwise_core::engine::Engine;
use turnwise_core::random::Random;
use turnwise_core::sequence::{GameResult, Position};
use turnwise_core::solver::{Allowance, Solver, Symmetry};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number, Player};

use crate::minimax::{Minimax, winning_sets};
use crate::support::{game, games, rules, seeded};

fn explained(game: &Game, number: Number) -> Explanation {
    Task::new(explain(&Solver::default(), &game.position(), number, &mut Allowance::steps(u64::MAX)))
        .finish()
        .unwrap()
}

/// What Creator lacks of each open set, straight from the rules.
fn needs(game: &Game) -> Vec<BTreeSet<usize>> {
    let owner = |number: &usize| game.owner(Number::new(*number).unwrap());
    let open = winning_sets(game.rules())
        .into_iter()
        .filter(|set| set.iter().all(|number| owner(number) != Some(Player::Breaker)));
    open.map(|set| set.into_iter().filter(|number| owner(number).is_none()).collect()).collect()
}

fn finishing_numbers(game: &Game) -> BTreeSet<usize> {
    needs(game).into_iter().filter(|need| need.len() == 1).flatten().collect()
}

/// Checks what an explanation says of the position before the move: wins at once, and who made a threat.
fn assert_gives_due_credit(game: &Game, explanation: &Explanation) {
    let ends_the_game = |&number: &Number| {
        let mut after = game.clone();
        after.play(number).is_ok() && after.is_over()
    };
    let at_once: Vec<Number> = game.rules().numbers().filter(ends_the_game).collect();
    let missed = if at_once.contains(&explanation.number) { Vec::new() } else { at_once };
    assert_eq!(explanation.missed, missed, "{game:?}");

    let Argument::Forcing(pushes) = &explanation.argument else { return };
    let first_had_a_threat = !missed.is_empty() && explanation.reply.is_none();
    let credited = &pushes[usize::from(first_had_a_threat)..];
    let mut game = game.clone();
    for number in explanation.line() {
        if let Some(push) = credited.iter().find(|push| push.takes == number) {
            assert_eq!(finishing_numbers(&game), [].into(), "{game:?}: {explanation:?}");
            assert!(push.threats.iter().all(|threat| threat.sequence.numbers().any(|one| one == number)));
        }
        game.play(number).unwrap();
    }
}

/// Plays an explanation out against the rules, and names its kind.
fn replay(mut game: Game, explanation: &Explanation) -> &'static str {
    assert_gives_due_credit(&game, explanation);
    let before = game.clone();
    game.play(explanation.number).unwrap();
    let winning = explanation.reply.inspect(|&reply| game.play(reply).unwrap()).unwrap_or(explanation.number);
    if let Some(blocked) = explanation.blocks {
        assert!(blocked.numbers().any(|number| number == winning));
        assert!(blocked.numbers().all(|number| before.owner(number) != Some(Player::Breaker)));
    }
    let (kind, winner) = match &explanation.argument {
        Argument::Finishes(sequence) => {
            assert!(sequence.numbers().all(|number| game.owner(number) == Some(Player::Creator)));
            ("over", game.outcome().unwrap().winner())
        }
        Argument::BlocksTheLast => {
            assert!(needs(&game).is_empty());
            ("over", game.outcome().unwrap().winner())
        }
        Argument::Forcing(pushes) => {
            for pair in pushes.windows(2) {
                assert_eq!(finishing_numbers(&game), [pair[0].threats[0].needs.get()].into());
                game.play(pair[0].threats[0].needs).unwrap();
                game.play(pair[1].takes).unwrap();
            }
            let last: BTreeSet<usize> =
                pushes.last().unwrap().threats.iter().map(|threat| threat.needs.get()).collect();
            assert!(
                last.len() == 2
                    && last.is_subset(&finishing_numbers(&game))
                    && game.moves().ends_with(&explanation.line())
            );
            ("forcing", Player::Creator)
        }
        Argument::Pairing(pairs) => {
            assert_eq!(pairs.iter().flatten().collect::<BTreeSet<_>>().len(), 2 * pairs.len());
            assert!(needs(&game).iter().all(|need| {
                pairs.iter().any(|pair| pair.iter().all(|number| need.contains(&number.get())))
            }));
            ("pairing", Player::Breaker)
        }
        Argument::Count([top, bottom]) => {
            let danger: f64 = needs(&game).iter().map(|need| 0.5f64.powi(need.len() as i32)).sum();
            assert!(danger == f64::from(*top) / f64::from(*bottom) && danger < 0.5);
            ("count", Player::Breaker)
        }
        Argument::Tie(_) => panic!("the standard game has no ties"),
        Argument::OnlySearch => ("search", explanation.result.winner().unwrap()),
    };
    assert_eq!(winner, explanation.result.winner().unwrap());
    kind
}

#[test]
fn the_idea_of_a_move_is_true_of_it() {
    let mut kinds = BTreeSet::new();
    for link in [
        "n=13&k=4",
        "n=13&k=4&moves=7",
        "n=13&k=4&moves=7-5",
        "n=15&k=4&moves=8-7",
        "n=22&k=4&moves=1-22-2-21",
        "n=20&k=4&moves=9-11-10-1",
        "n=20&k=4&moves=4-1-9-20",
    ] {
        let before = game(link);
        for number in before.position().free().iter() {
            let explanation = explained(&before, number);
            let Some(idea) = &explanation.idea else { continue };
            let mut game = before.clone();
            if explanation.reply.is_some() {
                game.play(number).unwrap();
            }
            let taken = explanation.winning_move();
            let through = needs(&game).iter().filter(|need| need.contains(&taken.get())).count();
            game.play(taken).unwrap();
            match idea {
                Idea::Threatens(threat) => {
                    assert!(finishing_numbers(&game).contains(&threat.needs.get()));
                    kinds.insert("threatens");
                }
                Idea::Prepares(pushes) => {
                    let trap = game.position().after_pass().after(pushes[0].takes);
                    assert!(finishing_numbers(&game).is_empty());
                    assert!(trap.threats().numbers().contains(pushes[0].threats[0].needs));
                    kinds.insert("prepares");
                }
                Idea::PreparesThreats(_) => panic!("that is for several blocks a turn"),
                Idea::LiesIn { sequences, nearest } => {
                    assert_eq!(*sequences, through);
                    assert!(nearest.numbers().any(|held| held == taken));
                    kinds.insert("lies in");
                }
            }
        }
    }
    assert_eq!(kinds, ["lies in", "prepares", "threatens"].into());
}

#[test]
fn explanations_of_seeded_games_hold_against_the_rules() {
    let (mut random, mut kinds) = (Random::new(2003, 0), BTreeSet::new());
    for link in ["n=13&k=4", "n=12&k=4&board=wrap", "n=22&k=5", "n=30&k=8", "n=14&k=6&board=wrap", "n=70&k=4"]
        .repeat(10)
    {
        let mut game = game(link);
        while !game.is_over() {
            let number = random.pick(&game.position().free().iter().collect::<Vec<_>>()).unwrap();
            let explanation = explained(&game, number);
            kinds.insert(replay(game.clone(), &explanation));
            game.play(number).unwrap();
            assert_eq!(turnwise_core::solve(&game, || true), Some(explanation.result.winner().unwrap()));
        }
    }
    assert_eq!(kinds, ["count", "forcing", "over", "pairing", "search"].into());
}

/// Every reply that matters is answered, and every line ends in a reason that holds.
fn follow(position: Position, branches: &[Branch], winner: Player) {
    let mut answered = BTreeSet::new();
    for branch in branches {
        answered.extend(branch.replies.iter().chain(branch.alike.iter()));
        let is_image = |number: Number| {
            Symmetry::of(&position)
                .iter()
                .any(|map| branch.replies.iter().any(|reply| map.apply(reply.get() - 1) == number.get() - 1))
        };
        assert!(branch.alike.iter().all(is_image));
        let before = if position.to_move() == winner { position } else { position.after_all(branch.replies) };
        let after = before.after(branch.answer);
        assert!(before.free().contains(branch.answer));
        assert_eq!(
            Task::new(Solver::default().winner(&after, &mut Allowance::steps(u64::MAX))).finish(),
            Some(winner)
        );
        match &branch.argument {
            Argument::OnlySearch => follow(after, &branch.then, winner),
            Argument::Pairing(pairs) => assert!(after.open_sequences().all(|open| {
                pairs
                    .iter()
                    .any(|pair| pair.iter().all(|&one| after.missing(open).any(|number| number == one)))
            })),
            Argument::Forcing(pushes) => assert!(
                pushes
                    .iter()
                    .flat_map(|push| &push.threats)
                    .all(|threat| after.open_sequences().any(|open| open == threat.sequence))
            ),
            _ => {}
        }
    }
    assert!(
        position.to_move() == winner
            || position
                .open_sequences()
                .all(|open| position.missing(open).all(|number| answered.contains(&number)))
    );
}

#[test]
fn strategies_answer_every_reply() {
    for link in [
        "n=5",
        "n=4",
        "n=9&first=b",
        "n=13&k=4",
        "n=12&k=4",
        "n=16&k=4&first=b",
        "n=17&k=4&first=b",
        "n=9&k=4&board=wrap&first=b",
        "n=13&k=5&board=wrap",
        "n=256&k=4&first=b",
    ] {
        let rules = game(link).rules();
        let strategy =
            Task::new(Strategy::find(&Solver::default(), rules, &mut Allowance::steps(300_000_000)))
                .finish()
                .expect(link);
        follow(Position::opening(rules), &strategy.branches, strategy.winner);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_move_is_explained_truly(game in games(rules(6..15usize, 3..6usize), 9, 2)) {
        let position = game.position();
        let mut minimax = Minimax::new(game.rules());
        for number in position.free().iter().filter(|_| !game.is_over()) {
            let explanation = explained(&game, number);
            prop_assert_eq!(explanation.result.winner().unwrap(), minimax.winner(position.after(number)));
            replay(game.clone(), &explanation);
        }
    }

    #[test]
    fn values_agree_with_minimax(game in games(rules(4..15usize, 3..6usize), 9, 2)) {
        let Some(mover) = game.to_move() else { return Ok(()) };
        let (position, mut minimax, mut values) = (game.position(), Minimax::new(game.rules()),
            MoveValues::default());
        Task::new(values.work_out(&Solver::default(), &position, &mut Allowance::steps(u64::MAX), &|_| ())).finish();
        prop_assert_eq!(values.0.len(), position.free().len());
        for (number, value) in values.0 {
            let expected = match (mover, minimax.needs(position.after(number))) {
                (Player::Creator, Some(claims)) => MoveValue::Wins(Length::Exactly(claims + 1)),
                (Player::Breaker,
                    None) => MoveValue::Wins(Length::Exactly(minimax.blocks(position.after(number)) + 1)),
                _ => MoveValue::Loses,
            };
            prop_assert_eq!(value, expected);
        }
    }

    #[test]
    fn review_finds_the_last_slip(game in games(rules(5..11usize, 3..5usize), 0, 0)) {
        let (loser, mut minimax) = (game.outcome().unwrap().winner().opponent(), Minimax::new(game.rules()));
        let last_chance =
            (0..game.moves().len()).rfind(|&moves| minimax.winner(game.rewound(moves).position()) == loser);
        let expected = last_chance.map_or(Review::NeverWinnable { loser }, |index| {
            let position = game.rewound(index).position();
            let winning =
                position.free().iter().filter(|&number| minimax.winner(position.after(number)) == loser).collect();
            let [before, after] = [loser, loser.opponent()].map(GameResult::Wins);
            Review::Slip { loser, index, played: game.moves()[index], before, after, winning }
        });
        prop_assert_eq!(Task::new(Solver::default().review(&game, 0, &mut { Allowance::UNLIMITED })).finish(), Some(expected));
    }
}
