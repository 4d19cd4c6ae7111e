//! Arguments that a person can check by hand: a chain of threats, partners and the count.

use num_integer::Integer;

use crate::bits::Bits;
use crate::sequence::{Number, NumberSet, Player, Position};
use crate::solver::{self, Allowance, ENDLESS, List, Needs, Race};

/// A person would not follow a chain of more threats than this.
const LONGEST_CHAIN: usize = 6;

/// The numbers of a shortest win by threats alone for the side to move, which starts with one of `starts`. `None` if
/// there is none, or the allowance runs out.
pub async fn threat_chain(
    position: &Position,
    starts: NumberSet,
    allowance: &mut Allowance,
) -> Option<Vec<Number>> {
    let builder = position.to_move();
    allowance.spend_on_listing(position, 2).await?;
    let whole = Race { symmetries: Vec::new(), ..Race::of(position, builder, ENDLESS) };
    for length in 1..=LONGEST_CHAIN {
        // A longer need cannot become a threat in time.
        let mut race = Race { horizon: length as u8 + 1, ..whole.clone() };
        race.own.drop_longer_than(length + 1);
        race.theirs.drop_longer_than(length + 1);
        if let Some(chain) =
            chain_within(&race, starts.0, blocks_against(position, builder), allowance).await?
        {
            return Some(chain.into_iter().rev().map(Number::from_index).collect());
        }
    }
    None
}

/// Partners that stop `builder`, who is to move, two by two and ascending, if a greedy choice finds them.
pub fn partners(position: &Position, builder: Player) -> Option<Vec<[Number; 2]>> {
    solver::partners(&List::of_side(position, builder), blocks_against(position, builder))
}

/// Beck's sum as a top and a bottom, in lowest terms, if it is small enough to stop `builder`, who is to move, and short
/// enough to read.
pub fn small_danger(position: &Position, builder: Player) -> Option<[u32; 2]> {
    let base = blocks_against(position, builder) as u64 + 1;
    let needs = List::<4>::of_side(position, builder);
    let largest = needs.iter().map(Bits::len).max().unwrap_or(1);
    let top = needs.iter().map(|need| base.pow((largest - need.len()) as u32)).fold(0, u64::saturating_add);
    let bottom = base.pow(largest as u32);
    (top < bottom / base).then_some(())?;
    let common = top.gcd(&bottom);
    Some([(top / common).try_into().ok()?, (bottom / common).try_into().ok()?])
}

fn blocks_against(position: &Position, builder: Player) -> usize {
    position.rules().variant().turn_length(builder.opponent())
}

/// A chain within the horizon, with its last number first. Each makes exactly `q` threats, which use up the other side's
/// turn, until the last makes more.
async fn chain_within(
    race: &Race<4>,
    starts: Bits<4>,
    q: usize,
    allowance: &mut Allowance,
) -> Option<Option<Vec<usize>>> {
    for index in starts & race.own.numbers() {
        allowance.spend(race.cost()).await?;
        let next = race.after_own(index);
        let threats = next.own.threats();
        // A side that can finish a sequence of its own has no need to block.
        if threats.len() < q || !next.theirs.threats().is_empty() {
            continue;
        }
        if threats.len() > q {
            return Some(Some(vec![index]));
        }
        if next.horizon > 1 {
            let blocked = threats.into_iter().fold(next, |race, block| race.after_theirs(block));
            if let Some(mut chain) = Box::pin(chain_within(&blocked, Bits::ALL, q, allowance)).await? {
                chain.push(index);
                return Some(Some(chain));
            }
        }
    }
    Some(None)
}
