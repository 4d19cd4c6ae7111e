//! A whole winning strategy, short enough to read. One answer serves every reply outside its zone, so the
//! rest of a branch is worked out as if the loser had been given all of those numbers.

use super::Argument;
use super::explain::{listings_for_an_argument, plain_argument, plain_reply};
use crate::sequence::{Number, NumberSet, Player, Position, Rules};
use crate::solver::{Allowance, Horizon, Solver, Symmetry, images, most_promising_first};
use crate::task::nested;

const MOST_BRANCHES: usize = 2500;

/// What the winner does after some of the loser's replies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// Empty for the winner's opening move.
    pub replies: NumberSet,
    /// Replies that a symmetry turns into those.
    pub alike: NumberSet,
    pub answer: Number,
    /// Where search alone shows the win, `then` goes on.
    pub argument: Argument,
    pub then: Vec<Branch>,
}

pub struct Strategy {
    pub rules: Rules,
    pub winner: Player,
    pub branches: Vec<Branch>,
}

struct Walk<'a> {
    solver: &'a Solver,
    allowance: &'a mut Allowance,
    branches: usize,
}

impl Strategy {
    /// `None` if it is too long to find, or to read.
    pub async fn find(solver: &Solver, rules: Rules, allowance: &mut Allowance) -> Option<Self> {
        let position = Position::opening(rules);
        let winner = solver.winner(&position, allowance).await?;
        let mut walk = Walk { solver, allowance, branches: 0 };
        let branches = if winner == rules.first() {
            let (mut opening, _) = walk.answer(&position).await?;
            walk.go_on(&position, &mut opening).await?;
            vec![opening]
        } else {
            walk.replies(&position).await?
        };
        Some(Self { rules, winner, branches })
    }
}

impl Walk<'_> {
    /// The winner's move, and the numbers that the win then needs.
    async fn answer(&mut self, position: &Position) -> Option<(Branch, NumberSet)> {
        self.branches += 1;
        self.allowance.spend_on_listing(position, listings_for_an_argument(position)).await?;
        let (answer, argument, zone) = match plain_reply(position) {
            _ if self.branches > MOST_BRANCHES => return None,
            Some((answer, argument)) => {
                let zone = match &argument {
                    Argument::Forcing(pushes) => pushes
                        .iter()
                        .flat_map(|push| &push.threats)
                        .flat_map(|threat| threat.sequence.numbers())
                        .collect(),
                    Argument::Pairing(pairs) => pairs.iter().flatten().copied().collect(),
                    _ => live_numbers(&position.after(answer)),
                };
                (answer, argument, zone)
            }
            None => {
                let horizon = match position.to_move() {
                    Player::Creator => {
                        Horizon::Within(self.solver.creator_needs(position, self.allowance).await?)
                    }
                    Player::Breaker => Horizon::WholeGame,
                };
                let verdict = self.solver.ask(position, horizon, self.allowance).await?;
                (verdict.best?, Argument::OnlySearch, verdict.zone)
            }
        };
        Some((
            Branch {
                replies: NumberSet::default(),
                alike: NumberSet::default(),
                answer,
                argument,
                then: Vec::new(),
            },
            zone.with(answer),
        ))
    }

    async fn go_on(&mut self, position: &Position, branch: &mut Branch) -> Option<()> {
        match plain_argument(position, branch.answer) {
            Some(argument) if branch.argument == Argument::OnlySearch => branch.argument = argument,
            _ if branch.argument != Argument::OnlySearch => {}
            _ => branch.then = nested(Box::pin(self.replies(&position.after(branch.answer)))).await?,
        }
        Some(())
    }

    async fn replies(&mut self, position: &Position) -> Option<Vec<Branch>> {
        let (symmetries, mut branches) = (Symmetry::of(position), Vec::new());
        let mut unanswered = live_numbers(position).0;
        let mut order: Vec<Number> = NumberSet(unanswered).iter().collect();
        most_promising_first(position, &mut order);
        for reply in order {
            if !unanswered.contains(reply.index()) {
                continue;
            }
            let (mut branch, zone) = self.answer(&position.after(reply)).await?;
            branch.replies = NumberSet(unanswered - zone.0).with(reply);
            unanswered -= branch.replies.0;
            branch.alike =
                NumberSet(
                    branch.replies.0.into_iter().fold(Default::default(), |all, index| {
                        all | (images(&symmetries, index) & unanswered)
                    }),
                );
            unanswered -= branch.alike.0;
            self.go_on(&position.after_all(branch.replies), &mut branch).await?;
            branches.push(branch);
        }
        Some(branches)
    }
}

/// The free numbers that lie in some open sequence.
fn live_numbers(position: &Position) -> NumberSet {
    position.open_sequences().flat_map(|sequence| position.missing(sequence)).collect()
}
