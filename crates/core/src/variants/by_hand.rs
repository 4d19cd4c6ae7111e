//! Arguments that a person can check by hand: a chain of threats, partners and the count.

use num_integer::Integer;

use super::needs::Needs;
use super::search::{ANY_TURNS, Search};
use crate::bits::Bits;
use crate::sequence::{Number, Player, Position};
use crate::solver::Allowance;

/// A person would not follow a chain of more threats than this.
const LONGEST_CHAIN: usize = 6;

impl<const W: usize> Search<W> {
    /// The numbers of a shortest win by threats alone for the side to move, which starts with one of `starts`.
    pub async fn threat_chain(
        &self,
        position: &Position,
        starts: Bits<W>,
        allowance: &mut Allowance,
    ) -> Option<Vec<Number>> {
        let builder = position.to_move();
        let q = self.rules.variant().turn_length(builder.opponent());
        for length in 1..=LONGEST_CHAIN {
            allowance.spend(2 * self.sequences.cost()).await?;
            // A longer need cannot become a threat in time.
            let [own, theirs] =
                [builder, builder.opponent()].map(|side| self.needs(position, side, length + 1));
            if let Some(chain) = chain_within(length, starts, &own, &theirs, q, allowance).await? {
                return Some(chain.into_iter().rev().map(Number::from_index).collect());
            }
        }
        None
    }

    /// Partners that stop `builder`, who is to move, two by two and ascending.
    pub async fn partners(
        &self,
        position: &Position,
        builder: Player,
        allowance: &mut Allowance,
    ) -> Option<Vec<[Number; 2]>> {
        let q = self.rules.variant().turn_length(builder.opponent());
        let mut pairs = Vec::new();
        let note = |pair: Bits<W>| {
            let numbers: Vec<Number> = pair.into_iter().map(Number::from_index).collect();
            pairs.push([numbers[0], numbers[1]]);
        };
        let are_found = self.needs(position, builder, ANY_TURNS).find_partners(q, allowance, note).await?;
        pairs.sort();
        are_found.then_some(pairs)
    }

    /// Beck's sum in lowest terms, if it is small enough to stop `builder`, who is to move, and short enough to read.
    pub fn small_danger(&self, position: &Position, builder: Player) -> Option<[u32; 2]> {
        let q = self.rules.variant().turn_length(builder.opponent());
        let needs = self.needs(position, builder, ANY_TURNS);
        let [top, bottom] = needs.are_too_few(q).then(|| needs.danger(q))?;
        let common = top.gcd(&bottom);
        Some([(top / common).try_into().ok()?, (bottom / common).try_into().ok()?])
    }
}

/// A chain of at most `length` numbers, with the last first. Each makes exactly `q` threats, which use up the other
/// side's turn, until the last makes more.
async fn chain_within<const W: usize>(
    length: usize,
    starts: Bits<W>,
    own: &Needs<W>,
    theirs: &Needs<W>,
    q: usize,
    allowance: &mut Allowance,
) -> Option<Option<Vec<usize>>> {
    for index in starts & own.numbers() {
        allowance.spend(2 * (own.cost() + theirs.cost())).await?;
        let number = Bits::single(index);
        let (own, theirs) =
            (own.after(number, Bits::EMPTY, length), theirs.after(Bits::EMPTY, number, length));
        let threats = own.threats();
        // A side that can finish a sequence of its own has no need to block.
        if threats.len() < q || !theirs.threats().is_empty() {
            continue;
        }
        if threats.len() > q {
            return Some(Some(vec![index]));
        }
        if length > 1 {
            let (own, theirs) =
                (own.after(Bits::EMPTY, threats, length), theirs.after(threats, Bits::EMPTY, length));
            let rest = Box::pin(chain_within(length - 1, Bits::ALL, &own, &theirs, q, allowance)).await?;
            if let Some(mut chain) = rest {
                chain.push(index);
                return Some(Some(chain));
            }
        }
    }
    Some(None)
}
