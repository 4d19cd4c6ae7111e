//! The search in which Breaker takes several numbers a turn.
//!
//! Each of Creator's wins names its *zone*: free numbers that suffice for it. A turn of Breaker's that misses a zone
//! loses, so only turns that meet every zone found so far are tried.

use super::needs::{Needs, Weights};
use super::search::{Search, Win};
use crate::bits::Bits;
use crate::sequence::Player;
use crate::solver::Allowance;
use crate::task::nested;

/// How Breaker's turn comes out.
pub enum BreakersTurn<const W: usize> {
    /// Breaker wins with these numbers, and any others that the turn has room for.
    Holds(Bits<W>),
    /// Creator wins within this zone.
    Fails(Bits<W>),
}

/// One of Breaker's turns, while it is being looked for.
struct Defence<'a, const W: usize> {
    creator: Bits<W>,
    needs: &'a Needs<W>,
    turns: usize,
    zones: Vec<Bits<W>>,
}

impl<const W: usize> Defence<'_, W> {
    /// Completes a turn by adding `left` numbers to `taken`, each time the one that matters most.
    fn completed(&self, taken: Bits<W>, left: usize) -> Bits<W> {
        (0..left).fold(taken, |taken, _| {
            taken
                | Weights::without(self.needs, taken)
                    .heaviest(self.needs.numbers() - taken)
                    .into_iter()
                    .collect()
        })
    }
}

impl<const W: usize> Search<W> {
    /// Searches a position in which Creator, who owns `creator`, is to move and must win within `turns` turns.
    pub async fn create(
        &self,
        creator: Bits<W>,
        needs: &Needs<W>,
        turns: usize,
        allowance: &mut Allowance,
    ) -> Option<Win<W>> {
        allowance.spend(needs.cost()).await?;
        let q = self.rules.variant().turn_length(Player::Breaker);
        let quick_win = needs.threats().first().map(Bits::single).or_else(|| needs.unstoppable_threats(q));
        if quick_win.is_some() || turns <= 2 || needs.are_too_few(q) {
            return Some(quick_win);
        }
        let numbers = needs.numbers();
        let key = (creator, numbers, turns.min(numbers.len()));
        if let Some(win) = self.recall(&key) {
            return Some(win);
        }
        if needs.have_partners(q, allowance).await? {
            return Some(None);
        }
        let mut win = None;
        let moves = Weights::of(&needs.0).heaviest_first(needs.undominated());
        allowance.spend(2 * needs.weighing_cost()).await?;
        for index in moves {
            allowance.spend(needs.cost()).await?;
            let number = Bits::single(index);
            let next = needs.after(number, Bits::EMPTY, turns - 1);
            if let BreakersTurn::Fails(zone) =
                self.block(creator | number, &next, turns - 1, q, allowance).await?
            {
                win = Some(zone | number);
                break;
            }
        }
        self.remember(key, win);
        Some(win)
    }

    /// Searches a position in which Breaker is to take `left` numbers.
    pub async fn block(
        &self,
        creator: Bits<W>,
        needs: &Needs<W>,
        turns: usize,
        left: usize,
        allowance: &mut Allowance,
    ) -> Option<BreakersTurn<W>> {
        let zones = needs.threats().into_iter().map(Bits::single).collect();
        let mut defence = Defence { creator, needs, turns, zones };
        if creator.is_empty() {
            for opening in needs.openings(left, allowance).await? {
                if let Some(turn) =
                    self.holding_turn(&mut defence, opening, Bits::EMPTY, 0, allowance).await?
                {
                    return Some(BreakersTurn::Holds(turn));
                }
            }
        }
        Some(match self.holding_turn(&mut defence, Bits::EMPTY, Bits::EMPTY, left, allowance).await? {
            Some(turn) => BreakersTurn::Holds(turn),
            None => BreakersTurn::Fails(defence.zones.into_iter().flatten().collect()),
        })
    }

    /// A winning turn, if adding `left` numbers to `taken` makes one. Every turn with one of `tried` is known to lose.
    async fn holding_turn(
        &self,
        defence: &mut Defence<'_, W>,
        taken: Bits<W>,
        mut tried: Bits<W>,
        left: usize,
        allowance: &mut Allowance,
    ) -> Option<Option<Bits<W>>> {
        let choices = loop {
            allowance.spend((10 + defence.zones.len() * W / 2) as u64).await?;
            let missed = defence.zones.iter().filter(|zone| !zone.meets(taken)).map(|&zone| zone - tried);
            // The turn's last number must lie in every zone that has been missed.
            let choices =
                if left == 1 { missed.reduce(|a, b| a & b) } else { missed.min_by_key(|zone| zone.len()) };
            if let Some(choices) = choices {
                break choices;
            }
            allowance.spend(defence.needs.cost() + left as u64 * defence.needs.weighing_cost()).await?;
            let turn = defence.completed(taken, left);
            let next = defence.needs.after(Bits::EMPTY, turn, defence.turns);
            match Box::pin(nested(self.create(defence.creator, &next, defence.turns, allowance))).await? {
                Some(zone) => defence.zones.push(zone),
                None => return Some(Some(turn)),
            }
        };
        if left == 0 || choices.is_empty() {
            return Some(None);
        }
        allowance.spend(defence.needs.weighing_cost()).await?;
        let choices = Weights::without(defence.needs, taken).heaviest_first(choices);
        for index in choices {
            let number = Bits::single(index);
            let turn =
                Box::pin(nested(self.holding_turn(defence, taken | number, tried, left - 1, allowance)))
                    .await?;
            if turn.is_some() {
                return Some(turn);
            }
            tried |= number;
        }
        Some(None)
    }
}
