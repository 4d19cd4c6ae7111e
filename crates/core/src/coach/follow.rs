//! A strategy, played out against one reply at a time.
//!
//! A strategy gives one line for many replies, and leaves out mirror images. So a second, *imagined* position is kept
//! beside the real game. In it the loser has had all of those replies, and the numbers may be relabelled.

use super::argument::{Argument, ForcingMove, clearest_threats};
use super::strategy::{Branch, Strategy};
use crate::sequence::{Game, Number, Player, Position, Sequence};
use crate::solver::{Symmetry, danger};

/// A game in which the winner keeps to a [`Strategy`]. The loser is to move, unless it is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Follower {
    game: Game,
    answer: Option<StrategyReply>,
    imagined: Position,
    /// The real number for each imagined one.
    labels: Vec<Number>,
    plan: Plan,
}

/// The winner's latest move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrategyReply {
    /// The loser's move before it, unless it opens the game.
    pub reply: Option<Number>,
    /// The reply whose line it copies, by a symmetry of the board.
    pub like: Option<Number>,
    /// The number that the winner takes.
    pub number: Number,
    /// What it does on the real board.
    pub reason: Reason,
}

/// What a move of the winner's does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins, threatens, or keeps up a pairing or the count. A forcing line holds only this move.
    Plain(Argument),
    /// Breaker takes the one number that this sequence lacked.
    Blocks(Sequence),
    /// Breaker takes the partner of Creator's number. Each open sequence holds one of these pairs, which are left.
    Partner(Vec<[Number; 2]>),
    /// The search chose the move, which lies in this many sequences that were open.
    Searched(usize),
}

/// What the winner means to do next. Only branches are in imagined numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Plan {
    Branches(Vec<Branch>),
    /// Creator's threats to come, the next one last.
    Threats(Vec<Number>),
    Pairs(Vec<[Number; 2]>),
    Count,
}

impl Follower {
    /// The empty board, or the winner's opening move on it.
    pub fn new(strategy: &Strategy) -> Self {
        let rules = strategy.rules;
        let mut follower = Self {
            game: Game::new(rules),
            answer: None,
            imagined: Position::opening(rules),
            labels: rules.numbers().collect(),
            plan: Plan::Branches(strategy.branches.clone()),
        };
        if strategy.winner == rules.first() {
            let opening = strategy.branches.first().map(|branch| follower.enter(branch));
            follower.take(opening, None, None);
        }
        follower
    }

    /// The moves so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// `None` if the winner has not moved since the loser did.
    pub fn answer(&self) -> Option<&StrategyReply> {
        self.answer.as_ref()
    }

    /// The game once the loser has taken `reply`, and the winner has answered. `None` if `reply` is not legal.
    pub fn after(&self, reply: Number) -> Option<Self> {
        let mut next = Self { answer: None, ..self.clone() };
        next.game.play(reply).ok()?;
        let mut like = None;
        let planned = match &mut next.plan {
            Plan::Branches(branches) => {
                let branches = std::mem::take(branches);
                next.branch_for(reply, &branches).map(|(branch, copied)| {
                    like = copied;
                    next.enter(branch)
                })
            }
            Plan::Threats(threats) => threats.pop(),
            Plan::Pairs(pairs) => partner(pairs, reply),
            Plan::Count => None,
        };
        next.take(planned, Some(reply), like);
        Some(next)
    }

    fn real(&self, imagined: Number) -> Number {
        self.labels[imagined.index()]
    }

    /// The branch that answers a reply. If it does so by a symmetry, this relabels the numbers, and also gives the
    /// reply that is copied.
    fn branch_for<'a>(
        &mut self,
        reply: Number,
        branches: &'a [Branch],
    ) -> Option<(&'a Branch, Option<Number>)> {
        let imagined = Number::from_index(self.labels.iter().position(|&real| real == reply)?);
        let Some(branch) = branches.iter().find(|branch| branch.alike.contains(imagined)) else {
            // A reply that is not listed does no harm, so any line will do.
            let listed = branches.iter().find(|branch| branch.replies.contains(imagined));
            return Some((listed.or(branches.first())?, None));
        };
        let (symmetry, original) = Symmetry::of(&self.imagined).into_iter().find_map(|symmetry| {
            let is_original = |listed: &Number| symmetry.apply(listed.index()) == imagined.index();
            Some((symmetry, branch.replies.iter().find(is_original)?))
        })?;
        let copied = self.real(original);
        self.labels = (0..self.labels.len()).map(|index| self.labels[symmetry.apply(index)]).collect();
        Some((branch, Some(copied)))
    }

    /// Adopts a branch's plan, and gives its move.
    fn enter(&mut self, branch: &Branch) -> Number {
        if !branch.replies.is_empty() {
            self.imagined = self.imagined.after_all(branch.replies);
        }
        self.imagined = self.imagined.after(branch.answer);
        self.plan = match &branch.argument {
            Argument::OnlySearch => Plan::Branches(branch.then.clone()),
            Argument::Finishes(_) => Plan::Threats(Vec::new()),
            Argument::Forcing(pushes) => {
                Plan::Threats(pushes.iter().skip(1).rev().map(|push| self.real(push.takes)).collect())
            }
            Argument::Pairing(pairs) => {
                Plan::Pairs(pairs.iter().map(|pair| pair.map(|one| self.real(one))).collect())
            }
            Argument::Count(_) | Argument::BlocksTheLast | Argument::Tie(_) => Plan::Count,
        };
        self.real(branch.answer)
    }

    /// Makes the winner's move: a win at once, or else the planned one. Where the plan leaves a free choice, it takes
    /// the number with the most danger, which is also how the count is kept up.
    fn take(&mut self, planned: Option<Number>, reply: Option<Number>, like: Option<Number>) {
        let Some(winner) = self.game.to_move() else { return };
        let before = self.game.position();
        let finish =
            before.threats().0.first().map(|threat| threat.needs).filter(|_| winner == Player::Creator);
        let planned = planned.filter(|&number| before.owner(number).is_none());
        let Some(number) = finish.or(planned).or_else(|| most_dangerous(&before)) else { return };
        if self.game.play(number).is_ok() {
            let like = like.filter(|_| planned == Some(number));
            self.answer =
                Some(StrategyReply { reply, like, number, reason: self.reason(&before, reply, number) });
        }
    }

    fn reason(&self, before: &Position, reply: Option<Number>, number: Number) -> Reason {
        let after = before.after(number);
        let threat = before.threats().0.into_iter().find(|threat| threat.needs == number);
        let searched = || {
            let holds_it = |sequence: &Sequence| sequence.numbers().any(|other| other == number);
            Reason::Searched(before.open_sequences().filter(holds_it).count())
        };
        if before.to_move() == Player::Creator {
            return match (threat, clearest_threats(&after)) {
                (Some(threat), _) => Reason::Plain(Argument::Finishes(threat.sequence)),
                (_, Some(threats)) => {
                    Reason::Plain(Argument::Forcing(vec![ForcingMove { takes: number, threats }]))
                }
                _ => searched(),
            };
        }
        match &self.plan {
            _ if self.game.is_over() => Reason::Plain(Argument::BlocksTheLast),
            Plan::Pairs(pairs) => {
                let is_whole = |pair: &[Number; 2]| pair.iter().all(|&one| after.owner(one).is_none());
                let left = pairs.iter().copied().filter(is_whole).collect();
                let is_partner = reply.is_some_and(|reply| partner(pairs, reply) == Some(number));
                if is_partner { Reason::Partner(left) } else { Reason::Plain(Argument::Pairing(left)) }
            }
            Plan::Count => Reason::Plain(Argument::Count(danger(&after))),
            _ => threat.map_or_else(searched, |threat| Reason::Blocks(threat.sequence)),
        }
    }
}

fn partner(pairs: &[[Number; 2]], number: Number) -> Option<Number> {
    pairs.iter().find(|pair| pair.contains(&number))?.iter().copied().find(|&other| other != number)
}

/// The free number whose open sequences count the most, where each number that one lacks halves it.
fn most_dangerous(position: &Position) -> Option<Number> {
    let rules = position.rules();
    let mut dangers = vec![0u64; rules.n()];
    for sequence in position.open_sequences() {
        let weight = 1 << (rules.k() - position.missing(sequence).count());
        for number in position.missing(sequence) {
            dangers[number.index()] += weight;
        }
    }
    position.free().iter().max_by_key(|number| dangers[number.index()])
}
