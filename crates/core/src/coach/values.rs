//! Whether each move wins, and how soon.
//!
//! The work goes in rounds, and in each a question gets only a share of the allowance. So easy questions are
//! answered first, and results keep arriving.

use serde::{Deserialize, Serialize};

use crate::sequence::{Number, Player, Position};
use crate::solver::{Allowance, Blocking, Horizon, Solver, Verdict, most_promising_first};

/// The steps that one question gets in the first round: a few milliseconds' worth.
const FIRST_SHARE: u64 = 400_000;
/// Each round's share is this many times the last, so that little is lost by asking again.
const GROWTH: u64 = 4;
/// A longer win can be easier to prove, so measuring a win stops only after this many questions in a row are too hard.
const HARD_QUESTIONS: usize = 3;

/// How many numbers the winner claims, counting the move itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Length {
    /// Only the win is proved.
    Unknown,
    /// The win is proved, by an engine that does not count moves.
    NotCounted,
    /// This many are enough, and fewer may be.
    AtMost(usize),
    /// This many are enough, and fewer are not.
    Exactly(usize),
}

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveValue {
    /// Nothing is proved yet.
    Unknown,
    /// It wins, whatever the other side does.
    Wins(Length),
    /// Neither side can then force a win.
    Ties,
    /// The other side can then win.
    Loses,
}

impl MoveValue {
    fn is_settled(self) -> bool {
        matches!(self, Self::Loses | Self::Ties | Self::Wins(Length::Exactly(_) | Length::NotCounted))
    }
}

/// What is proved so far of each free number, for the player to move. It is empty until work starts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveValues(pub Vec<(Number, MoveValue)>);

impl MoveValues {
    /// How many moves are known to win or to lose.
    pub fn decided(&self) -> usize {
        self.0.iter().filter(|(_, value)| *value != MoveValue::Unknown).count()
    }

    /// Whether every move is decided, and no win's length can be made more exact.
    pub fn is_complete(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|(_, value)| value.is_settled())
    }

    /// Goes on from what it knows of an unfinished game, and tells `on_news` of its findings on the way. If the
    /// allowance runs out, it keeps them, and can be called again for the same position.
    ///
    /// ```
    /// use turnwise_core::coach::{Length, MoveValue, MoveValues};
    /// use turnwise_core::sequence::Position;
    /// use turnwise_core::solver::{Allowance, Solver};
    /// use turnwise_core::task::Task;
    /// use turnwise_core::{Board, Number, Player, Rules};
    ///
    /// let opening = Position::opening(Rules::new(5, 3, Board::Line, Player::Creator).unwrap());
    /// let mut values = MoveValues::default();
    /// let mut allowance = Allowance::steps(1_000_000);
    /// Task::new(values.work_out(&Solver::default(), &opening, &mut allowance, &|_| ())).finish();
    ///
    /// assert!(values.0.contains(&(Number::new(3).unwrap(), MoveValue::Wins(Length::Exactly(3)))));
    /// ```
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
        let mut inquiry =
            Inquiry { solver, position, allowance, share: FIRST_SHARE, blocking: Blocking::default() };
        while !self.is_complete() && inquiry.can_go_on() {
            if inquiry.is_proved_lost().await {
                for (_, value) in &mut self.0 {
                    *value = MoveValue::Loses;
                }
                return;
            }
            self.decide_moves(&mut inquiry, on_news).await;
            self.measure_wins(&mut inquiry, on_news).await;
            inquiry.share = inquiry.share.saturating_mul(GROWTH);
        }
    }

    async fn decide_moves(&mut self, inquiry: &mut Inquiry<'_>, on_news: &dyn Fn(&Self)) {
        for place in 0..self.0.len() {
            let (number, MoveValue::Unknown) = self.0[place] else { continue };
            let Some(verdict) = inquiry.verdict_after(number).await else { continue };
            let wins = verdict.winner == inquiry.position.to_move();
            self.0[place].1 = if wins { MoveValue::Wins(Length::Unknown) } else { MoveValue::Loses };
            self.spread_refutation(&verdict);
            on_news(self);
        }
    }

    /// One refutation answers every move outside its zone.
    fn spread_refutation(&mut self, verdict: &Verdict) {
        let Some(refutation) = verdict.best else { return };
        let zone = verdict.zone.with(refutation);
        for (number, value) in &mut self.0 {
            if !zone.contains(*number) {
                *value = MoveValue::Loses;
            }
        }
    }

    async fn measure_wins(&mut self, inquiry: &mut Inquiry<'_>, on_news: &dyn Fn(&Self)) {
        for place in 0..self.0.len() {
            let (number, MoveValue::Wins(known)) = self.0[place] else { continue };
            if matches!(known, Length::Exactly(_)) {
                continue;
            }
            let length = inquiry.length_of_win(number, known).await;
            if length != known {
                self.0[place].1 = MoveValue::Wins(length);
                on_news(self);
            }
        }
    }
}

/// Asks questions about one position. Each gets `share` steps, and answers `None` if those are too few.
struct Inquiry<'a> {
    solver: &'a Solver,
    position: &'a Position,
    allowance: &'a mut Allowance,
    share: u64,
    blocking: Blocking,
}

impl Inquiry<'_> {
    /// Whether another round is worthwhile. [`Blocking`] can give up whatever its share, so the rounds also end once
    /// the share cannot grow.
    fn can_go_on(&self) -> bool {
        !self.allowance.is_spent() && self.share < u64::MAX
    }

    async fn is_proved_lost(&mut self) -> bool {
        let ask = async |lent: &mut Allowance| self.solver.winner(self.position, lent).await;
        self.allowance.lend(self.share, ask).await == Some(self.position.to_move().opponent())
    }

    async fn verdict_after(&mut self, number: Number) -> Option<Verdict> {
        let after = self.position.after(number);
        let ask = async |lent: &mut Allowance| self.solver.ask(&after, Horizon::WholeGame, lent).await;
        self.allowance.lend(self.share, ask).await
    }

    /// Counts up, so a win is exact if the length before it was refuted.
    async fn length_of_win(&mut self, number: Number, known: Length) -> Length {
        let mut refuted = 0;
        let mut claims = 1;
        while claims <= refuted + HARD_QUESTIONS {
            let is_known = known == Length::AtMost(claims);
            let wins = if is_known { Some(true) } else { self.wins_within(number, claims).await };
            match wins {
                Some(true) if claims == refuted + 1 => return Length::Exactly(claims),
                Some(true) => return Length::AtMost(claims),
                Some(false) => refuted = claims,
                None => {}
            }
            claims += 1;
        }
        known
    }

    /// Whether taking `number` wins with at most `claims` numbers, of which it is the first.
    async fn wins_within(&mut self, number: Number, claims: usize) -> Option<bool> {
        let after = self.position.after(number);
        let ask = async |lent: &mut Allowance| match self.position.to_move() {
            Player::Breaker => self.blocking.ends_within(&after, claims - 1, lent).await,
            Player::Creator => {
                let verdict = self.solver.ask(&after, Horizon::Within(claims - 1), lent).await?;
                Some(verdict.winner == Player::Creator)
            }
        };
        self.allowance.lend(self.share, ask).await
    }
}
