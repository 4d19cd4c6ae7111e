//! A strategy that is played out wins, and each reason that it gives is true of the real board.

use std::collections::BTreeSet;

use turnwise_core::coach::{Argument, Follower, Reason, Strategy};
use turnwise_core::random::Random;
use turnwise_core::sequence::Position;
use turnwise_core::solver::{Allowance, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Number, Player};

use crate::support::game;

fn strategy(link: &str) -> Strategy {
    let mut allowance = Allowance::steps(300_000_000);
    Task::new(Strategy::find(&Solver::default(), game(link).rules(), &mut allowance)).finish().expect(link)
}

/// Checks the latest reason, and names its kind.
fn check_reason(follower: &Follower) -> Option<&'static str> {
    let answer = follower.answer()?;
    let game = follower.game();
    assert_eq!(game.moves().last(), Some(&answer.number));
    let before = game.rewound(game.moves().len() - 1).position();
    let after = game.position();
    Some(match &answer.reason {
        Reason::Plain(Argument::Finishes(sequence)) => {
            assert_eq!(after.missing(*sequence).count(), 0);
            "finishes"
        }
        Reason::Plain(Argument::Forcing(pushes)) => {
            for threat in &pushes[0].threats {
                assert!(
                    after.missing(threat.sequence).eq([threat.needs]) && after.owner(threat.needs).is_none()
                );
            }
            "threatens"
        }
        Reason::Plain(Argument::BlocksTheLast) => {
            assert_eq!(after.open_sequences().count(), 0);
            "blocks the last"
        }
        Reason::Plain(Argument::Pairing(pairs)) | Reason::Partner(pairs) => {
            for open in after.open_sequences() {
                let is_inside = |&one: &Number| after.missing(open).any(|number| number == one);
                assert!(pairs.iter().any(|pair| pair.iter().all(is_inside)), "{game:?}");
            }
            "pairs"
        }
        Reason::Plain(Argument::Count([top, bottom])) => {
            let danger: f64 =
                after.open_sequences().map(|open| 0.5f64.powi(after.missing(open).count() as i32)).sum();
            assert!(danger == f64::from(*top) / f64::from(*bottom) && danger < 0.5, "{game:?}");
            "counts"
        }
        Reason::Plain(Argument::OnlySearch | Argument::Tie(_)) => panic!("that is not plain"),
        Reason::Blocks(sequence) => {
            assert!(before.missing(*sequence).eq([answer.number]));
            "blocks"
        }
        Reason::Searched(count) => {
            let left = before.with_turn(Player::Breaker).after(answer.number).open_sequences().count();
            assert_eq!(*count, before.open_sequences().count() - left);
            "searched"
        }
    })
}

fn beats_every_reply(follower: &Follower, winner: Player) {
    check_reason(follower);
    match follower.game().outcome() {
        Some(outcome) => assert_eq!(outcome.winner(), winner, "{:?}", follower.game()),
        None => {
            assert_eq!(follower.game().to_move(), Some(winner.opponent()));
            for reply in follower.game().position().free().iter() {
                beats_every_reply(&follower.after(reply).unwrap(), winner);
            }
        }
    }
}

#[test]
fn a_followed_strategy_wins_every_game_on_a_small_board() {
    for link in [
        "n=2&k=2",
        "n=3&k=3&first=b",
        "n=4",
        "n=5",
        "n=9&first=b",
        "n=12&k=4",
        "n=13&k=4",
        "n=8&k=4&board=wrap&first=b",
        "n=9&k=4&board=wrap&first=b",
        "n=11&k=5&board=wrap",
    ] {
        let strategy = strategy(link);
        beats_every_reply(&Follower::new(&strategy), strategy.winner);
    }
}

/// Blocks and threats, where there are any, make a game last.
fn likely_moves(position: &Position) -> Vec<Number> {
    let threatens = |&number: &Number| !position.after(number).threats().0.is_empty();
    let sharp = match position.to_move() {
        Player::Creator => position.free().iter().filter(threatens).collect(),
        Player::Breaker => position.threats().numbers(),
    };
    if sharp.is_empty() { position.free() } else { sharp }.into()
}

#[test]
fn a_followed_strategy_wins_random_games_on_larger_boards() {
    let mut kinds = BTreeSet::new();
    let mut random = Random::new(1, 0);
    for link in [
        "n=16&k=4&first=b",
        "n=17&k=4&first=b",
        "n=13&k=5&board=wrap",
        "n=20&k=5",
        "n=22&k=5",
        "n=18&k=6&board=wrap",
        "n=30&k=7",
        "n=40&k=8",
        "n=40&k=4&board=wrap",
    ] {
        let strategy = strategy(link);
        for _ in 0..200 {
            let mut follower = Follower::new(&strategy);
            while follower.game().outcome().is_none() {
                let choices = likely_moves(&follower.game().position());
                follower = follower.after(random.pick(&choices).unwrap()).unwrap();
                kinds.extend(check_reason(&follower));
            }
            assert_eq!(follower.game().outcome().unwrap().winner(), strategy.winner, "{:?}", follower.game());
        }
    }
    assert_eq!(
        kinds,
        ["blocks", "blocks the last", "counts", "finishes", "pairs", "searched", "threatens"].into()
    );
}

#[test]
fn mirrored_replies_get_mirrored_answers_and_a_taken_number_gets_none() {
    let start = Follower::new(&strategy("n=13&k=4"));
    let answer = |reply| start.after(Number::new(reply).unwrap()).map(|next| next.answer().unwrap().clone());
    assert_eq!(answer(7), None);
    let copies: Vec<_> = (1..=13).filter_map(answer).filter(|copy| copy.like.is_some()).collect();
    assert!(!copies.is_empty());
    for copy in copies {
        let like = copy.like.unwrap().get();
        assert_eq!(like, 14 - copy.reply.unwrap().get());
        assert_eq!(copy.number.get(), 14 - answer(like).unwrap().number.get());
    }
}
