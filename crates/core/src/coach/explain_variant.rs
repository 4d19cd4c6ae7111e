//! Why a move wins, ties or loses in a variant.

use super::argument::{Argument, FEW_PAIRS, ForcingMove, Hold, clearest_threats_of};
use super::explain::Explanation;
use super::idea::Idea;
use crate::sequence::{GameResult, Number, NumberSet, Player, Position, Sequence};
use crate::solver::Allowance;
use crate::variants::{VariantSolver, partners, small_danger, threat_chain};

/// The most that is spent on looking for one plain argument, so that the search keeps most of the allowance.
const STEPS_FOR_AN_ARGUMENT: u64 = 10_000_000;
/// A person would not check more pairs than this.
const MOST_PAIRS: usize = 12;

/// Explains taking a free number in an unfinished game. `None` if the allowance runs out first.
pub async fn explain_in_variant(
    solver: &VariantSolver,
    position: &Position,
    number: Number,
    allowance: &mut Allowance,
) -> Option<Explanation> {
    let mut explanation = Reasoner { solver, allowance }.explain(position, number).await?;
    if explanation.result != GameResult::Tie {
        let winning_move = explanation.winning_move();
        let earlier = explanation.line().into_iter().take_while(|&taken| taken != winning_move);
        let before = earlier.fold(*position, Position::after);
        if !matches!(explanation.argument, Argument::Finishes(_)) {
            explanation.blocks = threat_blocked(&before, winning_move);
        }
        if explanation.argument == Argument::OnlySearch && explanation.blocks.is_none() {
            explanation.idea = Idea::of(&before, winning_move);
        }
    }
    let is_held = explanation.result == GameResult::Wins(Player::Breaker)
        && !explanation.variant.builds(Player::Breaker);
    if is_held && explanation.argument != Argument::BlocksTheLast {
        let held = explanation.line().into_iter().fold(*position, Position::after);
        explanation.most_threats =
            held.free().iter().map(|number| held.after(number).threats().numbers().len()).max();
    }
    Some(explanation)
}

struct Reasoner<'a> {
    solver: &'a VariantSolver,
    allowance: &'a mut Allowance,
}

impl Reasoner<'_> {
    /// Threats come first, since they can settle a board that is too large to search.
    async fn explain(&mut self, position: &Position, number: Number) -> Option<Explanation> {
        let (mover, other) = (position.to_move(), position.to_move().opponent());
        let explained = |result, argument| Explanation::new(position, number, result, argument);
        if let Some((_, argument)) = self.attack(position, NumberSet::default().with(number)).await {
            return Some(explained(GameResult::Wins(mover), argument));
        }
        let after = position.after(number);
        if after.to_move() == other
            && let Some((reply, argument)) = self.attack(&after, after.free()).await
        {
            return Some(Explanation { reply: Some(reply), ..explained(GameResult::Wins(other), argument) });
        }
        let result = self.solver.solve(&after, self.allowance).await?;
        if result == GameResult::Tie {
            let holds = self.holds(position, number).await?;
            let reply = holds.get(1).map(|hold| hold.takes);
            return Some(Explanation { reply, ..explained(result, Argument::Tie(holds)) });
        }
        let searched = explained(result, Argument::OnlySearch);
        if !position.rules().variant().builds(mover) {
            self.after_a_block(&after, searched).await
        } else if result == GameResult::Wins(mover) {
            Some(searched)
        } else {
            self.with_reply(&after, searched).await
        }
    }

    /// Goes on from a number taken by a Breaker who only blocks.
    async fn after_a_block(&mut self, after: &Position, mut explanation: Explanation) -> Option<Explanation> {
        if after.to_move() == Player::Breaker {
            explanation.rest_of_turn = self.best_turn(after).await?;
        }
        let after_turn = explanation.rest_of_turn.iter().copied().fold(*after, Position::after);
        if explanation.result == GameResult::Wins(Player::Breaker) {
            return Some(Explanation {
                argument: self.defence(&after_turn, Player::Creator).await,
                ..explanation
            });
        }
        match self.attack(&after_turn, after_turn.free()).await {
            Some((reply, argument)) => Some(Explanation { reply: Some(reply), argument, ..explanation }),
            None => self.with_reply(&after_turn, explanation).await,
        }
    }

    /// Adds the turn with which the side to move wins.
    async fn with_reply(&mut self, position: &Position, mut explanation: Explanation) -> Option<Explanation> {
        let turn = self.best_turn(position).await?;
        explanation.reply = turn.first().copied();
        if !explanation.variant.builds(position.to_move()) {
            explanation.rest_of_turn = turn[1..].to_vec();
            let after_turn = turn.into_iter().fold(*position, Position::after);
            explanation.argument = self.defence(&after_turn, Player::Creator).await;
        }
        Some(explanation)
    }

    /// How each side keeps the tie that `number` leads to.
    async fn holds(&mut self, position: &Position, number: Number) -> Option<Vec<Hold>> {
        let mut holds = vec![self.hold(position, number).await];
        let after = position.after(number);
        let can_build = |side| after.sequences_open_to(side).next().is_some();
        if can_build(Player::Creator) || can_build(Player::Breaker) {
            let reply = self.best_turn(&after).await?[0];
            holds.push(self.hold(&after, reply).await);
        }
        Some(holds)
    }

    async fn hold(&mut self, position: &Position, takes: Number) -> Hold {
        let side = position.to_move();
        let argument = self.defence(&position.after(takes), side.opponent()).await;
        Hold { side, takes, blocks: threat_blocked(position, takes), argument }
    }

    async fn best_turn(&mut self, position: &Position) -> Option<Vec<Number>> {
        let turn = self.solver.best_turn_in(position, self.allowance).await;
        turn.proved.then_some(turn.numbers)
    }

    /// One of `starts` with which the side to move finishes a sequence, or wins by threats alone.
    async fn attack(&mut self, position: &Position, starts: NumberSet) -> Option<(Number, Argument)> {
        let threats = position.threats_of(position.to_move()).0;
        if let Some(threat) = threats.iter().find(|threat| starts.contains(threat.needs)) {
            return Some((threat.needs, Argument::Finishes(threat.sequence)));
        }
        let look = async |share: &mut Allowance| threat_chain(position, starts, share).await;
        let chain = self.allowance.lend(STEPS_FOR_AN_ARGUMENT, look).await?;
        Some((chain[0], Argument::Forcing(forcing_moves(*position, &chain)?)))
    }

    /// Why `builder`, who is to move and is known to fail, cannot force a sequence.
    async fn defence(&mut self, position: &Position, builder: Player) -> Argument {
        if position.sequences_open_to(builder).next().is_none() {
            return Argument::BlocksTheLast;
        }
        _ = self.allowance.spend_on_listing(position, 3).await;
        match (partners(position, builder), small_danger(position, builder)) {
            (Some(pairs), _) if pairs.len() <= FEW_PAIRS => Argument::Pairing(pairs),
            (_, Some(danger)) => Argument::Count(danger),
            (Some(pairs), None) if pairs.len() <= MOST_PAIRS => Argument::Pairing(pairs),
            _ => Argument::OnlySearch,
        }
    }
}

/// Each number of a chain, with its threats.
fn forcing_moves(mut position: Position, chain: &[Number]) -> Option<Vec<ForcingMove>> {
    let builder = position.to_move();
    let mut pushes = Vec::new();
    for &takes in chain {
        position = position.after(takes);
        let mut threats = clearest_threats_of(&position, builder)?;
        threats.sort_by_key(|threat| threat.needs);
        position = position.after_all(threats.iter().map(|threat| threat.needs).collect());
        pushes.push(ForcingMove { takes, threats });
    }
    Some(pushes)
}

/// A sequence that the side not to move would finish with `number`.
fn threat_blocked(position: &Position, number: Number) -> Option<Sequence> {
    let threats = position.threats_of(position.to_move().opponent()).0;
    threats.into_iter().find(|threat| threat.needs == number).map(|threat| threat.sequence)
}
