//! A whole winning strategy, short enough to read.
//!
//! A win's zone is the numbers that it needs. One answer serves every reply outside its zone, so the rest of a
//! branch is worked out as if the loser had been given all of those numbers.

use serde::{Deserialize, Serialize};

use super::argument::{Argument, listings_for_a_plain_win, plain_argument, plain_win};
use crate::sequence::{Number, NumberSet, Player, Position, Rules};
use crate::solver::{Allowance, Horizon, Solver, Symmetry, images, most_promising_first};
use crate::task::nested;

/// The most branches in a strategy. Nobody would read more, and the page draws them all at once.
const MOST_BRANCHES: usize = 2500;

/// How the winner wins from the empty board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strategy {
    /// The game that it is for.
    pub rules: Rules,
    /// The side that follows it.
    pub winner: Player,
    /// The opening move if the winner starts, or else the answers to the loser's openings.
    pub branches: Vec<Branch>,
}

/// What the winner does after some of the loser's replies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    /// The replies that it answers. Empty for the winner's opening move.
    pub replies: NumberSet,
    /// Replies that a symmetry turns into those.
    pub alike: NumberSet,
    /// The number that the winner takes.
    pub answer: Number,
    /// Why that wins.
    pub argument: Argument,
    /// Where the argument is [`Argument::OnlySearch`], an answer to each reply that lies in an open sequence.
    pub then: Vec<Branch>,
}

impl Strategy {
    /// `None` if the allowance runs out, or the strategy is too long to read.
    ///
    /// ```
    /// use turnwise_core::coach::Strategy;
    /// use turnwise_core::solver::{Allowance, Solver};
    /// use turnwise_core::task::Task;
    /// use turnwise_core::{Board, Player, Rules};
    ///
    /// let rules = Rules::new(5, 3, Board::Line, Player::Creator).unwrap();
    /// let mut allowance = Allowance::steps(1_000_000);
    /// let strategy = Task::new(Strategy::find(&Solver::default(), rules, &mut allowance)).finish().unwrap();
    ///
    /// assert_eq!(strategy.winner, Player::Creator);
    /// assert_eq!(strategy.branches[0].answer.get(), 3);
    /// ```
    pub async fn find(solver: &Solver, rules: Rules, allowance: &mut Allowance) -> Option<Self> {
        let position = Position::opening(rules);
        let winner = solver.winner(&position, allowance).await?;
        let mut walk = Walk { solver, allowance, branches: 0 };
        let branches = if winner == rules.first() {
            let win = walk.find_win(&position).await?;
            vec![walk.branch(&position, win).await?]
        } else {
            walk.answer_replies(&position).await?
        };
        Some(Self { rules, winner, branches })
    }
}

/// A winning move.
struct Win {
    number: Number,
    argument: Argument,
    /// The numbers that the win relies on, including the move itself.
    zone: NumberSet,
}

struct Walk<'a> {
    solver: &'a Solver,
    allowance: &'a mut Allowance,
    /// How many branches have been begun.
    branches: usize,
}

impl Walk<'_> {
    /// Finds a winning move, in a position where the winner is to move.
    async fn find_win(&mut self, position: &Position) -> Option<Win> {
        self.branches += 1;
        if self.branches > MOST_BRANCHES {
            return None;
        }
        self.allowance.spend_on_listing(position, listings_for_a_plain_win(position)).await?;
        if let Some((number, argument)) = plain_win(position) {
            let zone = zone_of(&argument, &position.after(number)).with(number);
            return Some(Win { number, argument, zone });
        }
        // Creator's quickest win has the fewest branches.
        let horizon = match position.to_move() {
            Player::Creator => Horizon::Within(self.solver.creator_needs(position, self.allowance).await?),
            Player::Breaker => Horizon::WholeGame,
        };
        let verdict = self.solver.ask(position, horizon, self.allowance).await?;
        let number = verdict.best?;
        Some(Win { number, argument: Argument::OnlySearch, zone: verdict.zone.with(number) })
    }

    /// Follows a win until every line ends in a plain argument. The caller says which replies it answers.
    async fn branch(&mut self, position: &Position, win: Win) -> Option<Branch> {
        let argument = match win.argument {
            Argument::OnlySearch => plain_argument(position, win.number).unwrap_or(Argument::OnlySearch),
            plain => plain,
        };
        let mut then = Vec::new();
        if argument == Argument::OnlySearch {
            then = nested(Box::pin(self.answer_replies(&position.after(win.number)))).await?;
        }
        let none = NumberSet::default();
        Some(Branch { replies: none, alike: none, answer: win.number, argument, then })
    }

    /// Finds an answer to every reply, in a position where the loser is to move.
    async fn answer_replies(&mut self, position: &Position) -> Option<Vec<Branch>> {
        let symmetries = Symmetry::of(position);
        let mut unanswered = live_numbers(position);
        let mut order: Vec<Number> = unanswered.iter().collect();
        most_promising_first(position, &mut order);
        let mut branches = Vec::new();
        for reply in order {
            if !unanswered.contains(reply) {
                continue;
            }
            let win = self.find_win(&position.after(reply)).await?;
            let replies = NumberSet(unanswered.0 - win.zone.0).with(reply);
            unanswered.0 -= replies.0;
            let alike = NumberSet(images_of(replies, &symmetries).0 & unanswered.0);
            unanswered.0 -= alike.0;
            let branch = self.branch(&position.after_all(replies), win).await?;
            branches.push(Branch { replies, alike, ..branch });
        }
        Some(branches)
    }
}

/// The numbers that a plain argument needs. `after` is the position after its move.
fn zone_of(argument: &Argument, after: &Position) -> NumberSet {
    match argument {
        Argument::Forcing(pushes) => {
            let threats = pushes.iter().flat_map(|push| &push.threats);
            threats.flat_map(|threat| threat.sequence.numbers()).collect()
        }
        Argument::Pairing(pairs) => pairs.iter().flatten().copied().collect(),
        _ => live_numbers(after),
    }
}

fn images_of(numbers: NumberSet, symmetries: &[Symmetry]) -> NumberSet {
    let mut all = NumberSet::default();
    for number in numbers.iter() {
        all.0 |= images(symmetries, number.index());
    }
    all
}

/// The free numbers that lie in some open sequence.
fn live_numbers(position: &Position) -> NumberSet {
    position.open_sequences().flat_map(|sequence| position.missing(sequence)).collect()
}
