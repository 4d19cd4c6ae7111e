//! Every ending's chance for one deck, without a triangle for each.

use num_bigint::BigUint;

use super::arithmetic::Exact;
use super::fraction::Fraction;
use super::rows::binomials_from;
use super::rules::{CardRules, Deck};
use super::survivors::Survivors;
use crate::task::{Task, pause};

/// The chance of each ending, in the order of [`CardRules::endings`]. The deck must have m ≤ n.
pub async fn chances(rules: &CardRules, Deck { n, m }: Deck) -> Vec<Fraction> {
    // A loss on card t with j reds out leaves C(n - t, m - j) orders of the rest. `rests[j]` holds that number.
    let most_reds_out = m.min(rules.most_reds_in_a_draw(n) + 1);
    let mut rests: Vec<BigUint> = binomials_from(n, m - most_reds_out).take(most_reds_out + 1).collect();
    rests.reverse();
    let total = rests[0].clone();

    let mut survivors = Survivors::new(Exact, rules.clone());
    let mut counts = vec![BigUint::ZERO; rules.players()];
    for cards_left in (1..=n).rev() {
        for (reds_out, rest) in rests.iter_mut().enumerate() {
            *rest = &*rest * cards_left.saturating_sub(m - reds_out) / cards_left;
        }
        let last = survivors.take_card();
        for (orders, rest) in last.orders.iter().zip(rests.iter().skip(last.fewest_reds)) {
            counts[last.seat] += orders * rest;
        }
        pause().await;
    }
    counts.push(survivors.draws.get(m).cloned().unwrap_or_default());
    counts.into_iter().map(|count| Fraction::new(count, total.clone())).collect()
}

/// Every ending's count as in [`chances`], and their total, for a deck that is quick to count. `None` if the deck is in no
/// triangle, or its orders cannot be counted in 64 bits.
pub fn small_chances(rules: &CardRules, deck: Deck) -> Option<(Vec<u64>, u64)> {
    let total = u64::try_from(binomials_from(deck.n, deck.m).next().filter(|_| deck.m > 0)?).ok()?;
    let chances = Task::new(chances(rules, deck)).finish();
    Some((chances.iter().flat_map(|chance| u64::try_from(chance.count())).collect(), total))
}
