//! The variants' reasons and reviews: each result against plain minimax, and each claim against the rules.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use turnwise_core::coach::{Argument, Explanation, ForcingMove, Idea, Review};
use turnwise_core::engine::engine_for;
use turnwise_core::random::Random;
use turnwise_core::sequence::{BOARDS, GameResult, PLAYERS, Variant};
use turnwise_core::solver::Allowance;
use turnwise_core::task::Task;
use turnwise_core::{Game, Number, Player, Rules, Sequence};

use crate::minimax::winning_sets;
use crate::variants::{after, minimax};

const MEMORY: usize = 1 << 20;
const MOST_FREE: usize = 9;

type Set = BTreeSet<Number>;

/// Every winning set of a board, straight from the rules.
struct Sets(Vec<Set>);

impl Sets {
    fn of(rules: Rules) -> Self {
        let numbers = |set: BTreeSet<usize>| set.into_iter().filter_map(Number::new).collect();
        Self(winning_sets(rules).into_iter().map(numbers).collect())
    }

    /// What a side lacks of each set that it could still win with.
    fn needs(&self, game: &Game, side: Player) -> Vec<Set> {
        let is_open = |set: &&Set| set.iter().all(|&number| game.owner(number) != Some(side.opponent()));
        let open = self.0.iter().filter(is_open).filter(|_| game.variant().builds(side));
        open.map(|set| set.iter().copied().filter(|&number| game.owner(number).is_none()).collect()).collect()
    }

    fn finishing_numbers(&self, game: &Game, side: Player) -> Set {
        self.needs(game, side).into_iter().filter(|need| need.len() == 1).flatten().collect()
    }

    fn assert_lacks_only(&self, game: &Game, side: Player, sequence: Sequence, needs: Number) {
        assert!(self.0.contains(&sequence.numbers().collect()));
        assert!(sequence.numbers().filter(|&number| game.owner(number) != Some(side)).eq([needs]));
        assert_eq!(game.owner(needs), None);
    }

    /// `game` stands just before the line's first move.
    fn assert_forces(&self, mut game: Game, pushes: &[ForcingMove]) {
        let winner = game.to_move().unwrap();
        let q = game.variant().turn_length(winner.opponent());
        for (place, push) in pushes.iter().enumerate() {
            assert_eq!(game.to_move(), Some(winner));
            game.play(push.takes).unwrap();
            assert!(self.finishing_numbers(&game, winner.opponent()).is_empty());
            for threat in &push.threats {
                self.assert_lacks_only(&game, winner, threat.sequence, threat.needs);
            }
            let blocks: Set = push.threats.iter().map(|threat| threat.needs).collect();
            if place + 1 == pushes.len() {
                assert_eq!(blocks.len(), q + 1);
            } else {
                assert_eq!((blocks.len(), &blocks), (q, &self.finishing_numbers(&game, winner)));
                game = after(&game, &Vec::from_iter(blocks));
            }
        }
    }

    /// `game` stands just after the turn that stops `builder`.
    fn assert_stops(&self, game: &Game, builder: Player, argument: &Argument) {
        let q = game.variant().turn_length(builder.opponent());
        let needs = self.needs(game, builder);
        assert!(game.is_over() || game.to_move() == Some(builder));
        match argument {
            Argument::BlocksTheLast => assert!(needs.is_empty()),
            Argument::Pairing(pairs) => {
                let holds_a_pair =
                    |need: &Set| pairs.iter().any(|[a, b]| a != b && need.contains(a) && need.contains(b));
                assert!(needs.iter().all(holds_a_pair));
                for number in pairs.iter().flatten() {
                    assert!(pairs.iter().filter(|pair| pair.contains(number)).count() <= q);
                }
            }
            &Argument::Count([top, bottom]) => {
                let (base, k) = (q as u64 + 1, game.rules().k() as u32);
                let sum: u64 = needs.iter().map(|need| base.pow(k - need.len() as u32)).sum();
                assert_eq!(sum * u64::from(bottom), u64::from(top) * base.pow(k));
                assert!(u64::from(top) * base < u64::from(bottom));
            }
            _ => assert_eq!(argument, &Argument::OnlySearch),
        }
    }

    fn assert_is_true(&self, game: &Game, explanation: &Explanation) {
        let wins_at_once = |&number: &Number| after(game, &[number]).winner() == game.to_move();
        let at_once: Vec<Number> = game.position().free().iter().filter(wins_at_once).collect();
        assert_eq!(
            explanation.missed,
            if at_once.contains(&explanation.number) { Vec::new() } else { at_once }
        );
        let line = explanation.line();
        if let Some(most) = explanation.most_threats {
            let held = after(game, &line);
            let threats = |number| self.finishing_numbers(&after(&held, &[number]), Player::Creator).len();
            assert_eq!(held.position().free().iter().map(threats).max(), Some(most));
            assert!(most <= game.variant().turn_length(Player::Breaker));
        }
        let Some(winner) = explanation.result.winner() else {
            let Argument::Tie(holds) = &explanation.argument else { panic!("a tie needs its own argument") };
            assert!(holds.iter().map(|hold| (hold.side, hold.takes)).eq(explanation.line_with_sides()));
            let mut game = game.clone();
            for hold in holds {
                if let Some(sequence) = hold.blocks {
                    self.assert_lacks_only(&game, hold.side.opponent(), sequence, hold.takes);
                }
                game.play(hold.takes).unwrap();
                self.assert_stops(&game, hold.side.opponent(), &hold.argument);
            }
            return assert!(holds.len() == 2 || game.is_over());
        };
        let number = explanation.winning_move();
        let before = after(game, &line[..line.iter().position(|&taken| taken == number).unwrap()]);
        assert_eq!(before.to_move(), Some(winner));
        if let Some(sequence) = explanation.blocks {
            self.assert_lacks_only(&before, winner.opponent(), sequence, number);
        }
        let builder = if game.variant().builds(winner) { winner } else { winner.opponent() };
        match explanation.idea {
            Some(Idea::Threatens(threat)) => {
                self.assert_lacks_only(&after(&before, &[number]), winner, threat.sequence, threat.needs);
            }
            Some(Idea::PreparesThreats(ref ready)) => {
                let needs = self.needs(&after(&before, &[number]), winner);
                for next in ready {
                    let twos: BTreeSet<&Set> =
                        needs.iter().filter(|need| need.len() == 2 && need.contains(next)).collect();
                    assert!(twos.len() > game.variant().turn_length(Player::Breaker));
                }
            }
            Some(Idea::LiesIn { sequences, .. }) => {
                assert_eq!(
                    sequences,
                    self.needs(&before, builder).iter().filter(|need| need.contains(&number)).count()
                );
            }
            _ => assert_eq!(explanation.idea, None),
        }
        match &explanation.argument {
            Argument::Finishes(sequence) => self.assert_lacks_only(&before, winner, *sequence, number),
            Argument::Forcing(pushes) => self.assert_forces(before, pushes),
            other if builder == winner => assert_eq!(other, &Argument::OnlySearch),
            other => self.assert_stops(&after(game, &line), builder, other),
        }
    }
}

/// A seeded game, with few enough free numbers for minimax. Its players block threats more often than not.
fn small_game(seed: u64) -> Game {
    let mut random = Random::new(seed, 0);
    let mut below = |limit: usize| random.below(limit as u32) as usize;
    let (variant, k, least_n) = [
        (Variant::BothBuild, 3, 5),
        (Variant::BothBuild, 4, 7),
        (Variant::BothBuild, 4, 11),
        (Variant::BreakerTakes(2), 3, 9),
        (Variant::BreakerTakes(2), 4, 10),
        (Variant::BreakerTakes(3), 3, 10),
    ][below(6)];
    let rules = Rules::new(least_n + below(6), k, BOARDS[below(2)], PLAYERS[below(2)]).unwrap();
    let mut game = Game::new(rules.with_variant(variant));
    while game.position().free().len() > MOST_FREE && !game.is_over() {
        play_on(&mut game, &mut random);
    }
    game
}

fn play_on(game: &mut Game, random: &mut Random) {
    let position = game.position();
    let block = position.threats_of(position.to_move().opponent()).numbers().iter().next();
    let any = random.pick(&Vec::from_iter(position.free().iter())).unwrap();
    game.play(block.filter(|_| random.below(4) > 0).unwrap_or(any)).unwrap();
}

fn kinds(argument: &Argument) -> Vec<&'static str> {
    vec![match argument {
        Argument::Finishes(_) => "finish",
        Argument::Forcing(pushes) if pushes.len() == 1 => "threats",
        Argument::Forcing(_) => "chain",
        Argument::BlocksTheLast => "blocked",
        Argument::Pairing(_) => "partners",
        Argument::Count(_) => "count",
        Argument::OnlySearch => "search",
        Argument::Tie(holds) => return holds.iter().flat_map(|hold| kinds(&hold.argument)).collect(),
    }]
}

fn explain_each_move(game: &Game) -> Vec<Explanation> {
    let (engine, position) = (engine_for(game.rules(), &Default::default(), MEMORY), game.position());
    let explain =
        |number| Task::new(engine.explain(&position, number, &mut { Allowance::UNLIMITED })).finish();
    position.free().iter().map(|number| explain(number).unwrap()).collect()
}

#[test]
fn every_reason_is_true_and_agrees_with_minimax() {
    let mut met = BTreeMap::new();
    for game in (0..1200).map(small_game).filter(|game| !game.is_over()) {
        let (sets, seen) = (Sets::of(game.rules()), &mut HashMap::new());
        for explanation in explain_each_move(&game) {
            let mut line = game.clone();
            for (side, number) in explanation.line_with_sides() {
                assert_eq!(line.to_move(), Some(side), "{game:?}: {explanation:?}");
                line.play(number).unwrap();
                assert_eq!(minimax(&line, seen), explanation.result, "{game:?}: {explanation:?}");
            }
            sets.assert_is_true(&game, &explanation);
            for kind in kinds(&explanation.argument) {
                *met.entry((game.variant() == Variant::BothBuild, kind)).or_insert(0) += 1;
            }
        }
    }
    // Where both build, the count is the shortest argument only on boards too large for minimax. It is checked all the same.
    for n in 15..=20 {
        let game =
            Game::new(Rules::new(n, 5, BOARDS[0], PLAYERS[0]).unwrap().with_variant(Variant::BothBuild));
        for explanation in explain_each_move(&game) {
            Sets::of(game.rules()).assert_is_true(&game, &explanation);
            kinds(&explanation.argument)
                .into_iter()
                .for_each(|kind| *met.entry((true, kind)).or_insert(0) += 1);
        }
    }
    println!("{met:?}");
    assert_eq!(met.len(), 2 * 7, "each kind of argument is met in each variant: {met:?}");
}

#[test]
fn a_review_finds_the_last_move_that_changed_the_result() {
    let mut met = BTreeSet::new();
    for (mut game, seed) in (0..600).map(small_game).zip(0..) {
        let (start, seen, random) = (game.moves().len(), &mut HashMap::new(), &mut Random::new(seed, 1));
        while !game.is_over() {
            play_on(&mut game, random);
        }
        let end = game.result().unwrap();
        let slip = (start..game.moves().len()).rfind(|&index| minimax(&game.rewound(index), seen) != end);
        let expected = match (slip, end) {
            (None, GameResult::Tie) => Review::AlwaysTied,
            (None, GameResult::Wins(winner)) => Review::NeverWinnable { loser: winner.opponent() },
            (Some(index), _) => {
                let earlier = game.rewound(index);
                let before = minimax(&earlier, seen);
                let keeps_it = |&number: &Number| minimax(&after(&earlier, &[number]), seen) == before;
                let winning = earlier.position().free().iter().filter(keeps_it).collect();
                met.insert([before, end].map(|result| result == GameResult::Tie));
                let (loser, played) = (game.mover(index), game.moves()[index]);
                Review::Slip { loser, index, played, before, after: end, winning }
            }
        };
        let engine = engine_for(game.rules(), &Default::default(), MEMORY);
        let review = Task::new(engine.review(&game, start, &mut { Allowance::UNLIMITED })).finish();
        assert_eq!(review, Some(expected), "{game:?}");
    }
    assert_eq!(met.len(), 3, "win to loss, win to tie, and tie to loss");
}
