//! Whether each move wins, and how soon. Easy questions are answered first, so that results keep arriving.

use serde::{Deserialize, Serialize};

use crate::sequence::{Number, Player, Position};
use crate::solver::{Allowance, Blocking, Horizon, Solver, most_promising_first};

/// What one question gets in the first round. Each round gives four times as much.
const FIRST_SHARE: u64 = 400_000;

/// How many numbers the winner claims, counting the move itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Length {
    Unknown,
    AtMost(usize),
    Exactly(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveValue {
    Unknown,
    Wins(Length),
    Loses,
}

impl MoveValue {
    fn is_settled(self) -> bool {
        matches!(self, Self::Loses | Self::Wins(Length::Exactly(_)))
    }
}

/// What is proved so far of each free number, for the player to move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveValues(pub Vec<(Number, MoveValue)>);

impl MoveValues {
    /// How many moves are known to win or to lose.
    pub fn decided(&self) -> usize {
        self.0.iter().filter(|(_, value)| *value != MoveValue::Unknown).count()
    }

    pub fn is_complete(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|(_, value)| value.is_settled())
    }

    /// Goes on from what it knows of an unfinished game, and tells `on_news` of each thing that it learns.
    pub async fn work_out(
        &mut self,
        solver: &Solver,
        position: &Position,
        allowance: &mut Allowance,
        on_news: &dyn Fn(&Self),
    ) {
        if self.0.is_empty() {
            let mut moves: Vec<Number> = position.free().iter().collect();
            most_promising_first(position, &mut moves);
            self.0 = moves.into_iter().map(|number| (number, MoveValue::Unknown)).collect();
        }
        let (mut share, mut blocking) = (FIRST_SHARE, Blocking::default());
        // Breaker's search can give up for good, so the rounds must end of themselves too.
        while !self.is_complete() && !allowance.is_spent() && share < u64::MAX {
            let winner = allowance.lend(share, async |lent| solver.winner(position, lent).await).await;
            if winner == Some(position.to_move().opponent()) {
                return self.0.iter_mut().for_each(|(_, value)| *value = MoveValue::Loses);
            }
            for lengths in [false, true] {
                for place in 0..self.0.len() {
                    let (before, after) = (self.clone(), position.after(self.0[place].0));
                    match self.0[place].1 {
                        MoveValue::Unknown if !lengths => {
                            allowance
                                .lend(share, async |lent| self.decide(place, solver, &after, lent).await)
                                .await;
                        }
                        MoveValue::Wins(known) if lengths && !matches!(known, Length::Exactly(_)) => {
                            let wins_within = async |claims: usize| {
                                let ask = async |lent: &mut Allowance| match position.to_move() {
                                    Player::Breaker => blocking.ends_within(&after, claims - 1, lent).await,
                                    Player::Creator => Some(
                                        solver.ask(&after, Horizon::Within(claims - 1), lent).await?.winner
                                            == Player::Creator,
                                    ),
                                };
                                allowance.lend(share, ask).await
                            };
                            self.0[place].1 = MoveValue::Wins(measure(known, wins_within).await);
                        }
                        _ => {}
                    }
                    if *self != before {
                        on_news(self);
                    }
                }
            }
            share = share.saturating_mul(4);
        }
    }

    /// One refutation answers every move outside its zone.
    async fn decide(&mut self, place: usize, solver: &Solver, after: &Position, allowance: &mut Allowance) {
        let Some(verdict) = solver.ask(after, Horizon::WholeGame, allowance).await else { return };
        let loses = verdict.winner == after.to_move();
        self.0[place].1 = if loses { MoveValue::Loses } else { MoveValue::Wins(Length::Unknown) };
        if let Some(reply) = verdict.best {
            let refuted = self.0.iter_mut().filter(|(number, _)| !verdict.zone.with(reply).contains(*number));
            refuted.for_each(|(_, value)| *value = MoveValue::Loses);
        }
    }
}

/// Counts up. Past a question that is too hard, the next few may still give an upper bound.
async fn measure(known: Length, mut wins_within: impl AsyncFnMut(usize) -> Option<bool>) -> Length {
    const HARD_QUESTIONS: usize = 3;
    let (mut refuted, mut claims) = (0, 1);
    while claims <= refuted + HARD_QUESTIONS {
        match if known == Length::AtMost(claims) { Some(true) } else { wins_within(claims).await } {
            Some(true) if refuted + 1 == claims => return Length::Exactly(claims),
            Some(true) => return Length::AtMost(claims),
            Some(false) => refuted = claims,
            None => {}
        }
        claims += 1;
    }
    known
}
