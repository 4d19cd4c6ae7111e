//! How `perfect` picks among the moves that keep the result, and what it does when it cannot find the result.

use super::allowance::Allowance;
use super::blocking::Blocking;
use super::query::Solver;
use super::verdict::{Choice, Horizon, Verdict};
use crate::random::Random;
use crate::sequence::{Number, Player, Position};

/// Up to this k, the quickest win and the longest defence can nearly always be found.
const EXACT_STYLE_K: usize = 4;
/// The steps for each search that only refines the choice of move: for a quicker win, for variety or for a trap.
const STEPS_FOR_REFINING: u64 = 4_000_000;
/// How many equally good moves the computer chooses among.
const SHORTLIST: usize = 4;

/// The state of one move's choice.
pub struct Perfect {
    pub solver: Solver,
    pub position: Position,
    /// Every free number, the most promising first.
    pub moves: Vec<Number>,
    pub random: Random,
}

impl Perfect {
    pub async fn verdict(&self, allowance: &mut Allowance) -> Option<Verdict> {
        self.solver.ask(&self.position, Horizon::WholeGame, allowance).await
    }

    /// A move that keeps the verdict. As far as the allowance permits, it also wins soonest or loses latest.
    pub async fn best_move(&mut self, verdict: Verdict, allowance: &mut Allowance) -> Choice {
        let mut shortlist = match verdict.winner {
            Player::Creator => self.best_for_creators_finish(allowance).await,
            Player::Breaker => {
                let steps = self.steps_for_refining(allowance);
                allowance.lend(steps, async |lent| self.best_for_breakers_finish(lent).await).await
            }
        };
        let number = if verdict.winner == self.position.to_move() {
            if shortlist.is_empty() {
                shortlist = self.moves_that_win(Horizon::WholeGame, allowance).await;
            }
            self.random.pick(&shortlist).or(verdict.best)
        } else {
            if shortlist.is_empty() {
                shortlist = self.moves.iter().copied().take(SHORTLIST).collect();
            }
            self.random.shuffle(&mut shortlist);
            allowance.lend(STEPS_FOR_REFINING, async |lent| self.best_trap(&shortlist, lent).await).await
        };
        Choice { number: number.unwrap_or(self.moves[0]), proved: true }
    }

    /// The steps for refining the choice. Up to [`EXACT_STYLE_K`] that is most of what is left, with a part kept for
    /// the next question.
    fn steps_for_refining(&self, allowance: &Allowance) -> u64 {
        if self.position.rules().k() <= EXACT_STYLE_K { allowance.left() / 4 * 3 } else { STEPS_FOR_REFINING }
    }

    /// The most promising move that a short search cannot refute.
    pub async fn best_guess(&self, allowance: &mut Allowance) -> Choice {
        let mut candidates = self.moves.clone();
        while let Some(&number) = candidates.first() {
            match self.solver.ask(&self.position.after(number), Horizon::WholeGame, allowance).await {
                Some(lost) if lost.winner != self.position.to_move() => {
                    // The refutation also answers every move outside its zone.
                    candidates.retain(|&other| lost.zone.contains(other) || lost.best == Some(other));
                }
                verdict => return Choice { number, proved: verdict.is_some() },
            }
        }
        Choice { number: self.moves[0], proved: false }
    }

    /// The moves that bring Creator's win soonest, or put it off longest. Empty where that is too hard.
    async fn best_for_creators_finish(&self, allowance: &mut Allowance) -> Vec<Number> {
        let mut survived = 0;
        let mut best = None;
        let steps = self.steps_for_refining(allowance);
        let count_up = async |lent: &mut Allowance| {
            while let Some(verdict) =
                self.solver.ask(&self.position, Horizon::Within(survived + 1), lent).await
            {
                best = verdict.best.or(best);
                if verdict.winner == Player::Creator {
                    break;
                }
                survived += 1;
            }
        };
        allowance.lend(steps, count_up).await;
        if best.is_none() && self.position.to_move() == Player::Creator {
            return Vec::new();
        }
        let moves = self.moves_that_win(Horizon::Within(survived), allowance).await;
        if moves.is_empty() { best.into_iter().collect() } else { moves }
    }

    /// The moves that bring Breaker's win soonest, or put it off longest. Empty where that is too hard.
    async fn best_for_breakers_finish(&self, allowance: &mut Allowance) -> Vec<Number> {
        let mut blocking = Blocking::default();
        let is_winning = self.position.to_move() == Player::Breaker;
        let mut moves = Vec::new();
        let Some(blocks) = blocking.breaker_needs(&self.position, allowance).await else { return moves };
        for &number in &self.moves {
            match blocking.ends_within(&self.position.after(number), blocks - 1, allowance).await {
                Some(ends) if ends == is_winning => moves.push(number),
                Some(_) => {}
                None => break,
            }
            if moves.len() == SHORTLIST {
                break;
            }
        }
        moves
    }

    /// The first few moves that can be proved to win within the horizon.
    async fn moves_that_win(&self, horizon: Horizon, allowance: &mut Allowance) -> Vec<Number> {
        let mut moves = Vec::new();
        let steps = self.steps_for_refining(allowance);
        let try_each = async |lent: &mut Allowance| {
            for &number in &self.moves {
                match self.solver.ask(&self.position.after(number), horizon, lent).await {
                    Some(verdict) if verdict.winner == self.position.to_move() => moves.push(number),
                    Some(_) => {}
                    None => break,
                }
                if moves.len() == SHORTLIST {
                    break;
                }
            }
        };
        allowance.lend(steps, try_each).await;
        moves
    }

    /// The move that leaves the fewest winning replies. A plain threat is no trap: its answer is obvious.
    async fn best_trap(&self, shortlist: &[Number], allowance: &mut Allowance) -> Option<Number> {
        let mut best = *shortlist.first()?;
        let mut fewest_replies = usize::MAX;
        for &number in shortlist {
            let after = self.position.after(number);
            let is_plain_threat = !after.threats().0.is_empty();
            if is_plain_threat {
                continue;
            }
            let mut replies = 0;
            let count = |_, winner| replies += usize::from(winner == after.to_move());
            let is_counted = self.solver.each_move(&after, allowance, count).await.is_some();
            if is_counted && replies < fewest_replies {
                best = number;
                fewest_replies = replies;
            }
        }
        Some(best)
    }
}
