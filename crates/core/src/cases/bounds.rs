//! What theorems say of an empty board, with no search.

use std::ops::RangeInclusive;

use crate::sequence::{Board, Player, Rules, Variant};

/// Whether there are so few sequences that nobody can force one.
///
/// This is the count of Erdős and Selfridge (1973), in Beck's form. Against q numbers a turn, a builder who moves
/// first fails with fewer than (q + 1)^(k - 1) sequences, and one who moves second with fewer than (q + 1)^k. Where
/// both build, only the first player could win.
pub fn has_too_few_sequences(rules: Rules) -> bool {
    let q = match rules.variant() {
        Variant::Standard | Variant::BothBuild => 1,
        Variant::BreakerTakes(q) => usize::from(q),
    };
    let builder_starts = rules.variant().builds(rules.first());
    let too_many = (q + 1).saturating_pow((rules.k() - usize::from(builder_starts)) as u32);
    // A start and a step name a sequence, so most boards need no counting.
    rules.n().pow(2) < too_many || rules.sequences().take(too_many).count() < too_many
}

/// The least line, with Creator first, that the count does not give to Breaker. `None` if it gives Breaker every
/// line that [`Rules`] allows.
pub fn erdos_selfridge_bound(k: usize) -> Option<usize> {
    (k..)
        .map_while(|n| Rules::new(n, k, Board::Line, Player::Creator).ok())
        .find(|&rules| !has_too_few_sequences(rules))
        .map(Rules::n)
}

/// Beck (1981): in the standard game Creator, first, wins on every board larger than k³·2^(k-4). This is the least such n.
pub fn beck_bound(k: usize) -> usize {
    (k.pow(3) << k) / 16 + 1
}

pub fn creator_wins_by_beck(rules: Rules) -> bool {
    rules.variant().is_standard() && rules.first() == Player::Creator && rules.n() >= beck_bound(rules.k())
}

/// Where Kusch, Rué, Spiegel and Szabó put the least n with which Creator, moving first, wins k=3 on a line against
/// `q` numbers a turn.
///
/// They show that the least q with which Breaker wins is from √(n/12 − 1/6) to √(3n). So Breaker wins while
/// n ≤ q²/3, and Creator once n > 12q² + 2.
pub fn published_bounds(q: u8) -> RangeInclusive<usize> {
    let square = usize::from(q).pow(2);
    square / 3 + 1..=12 * square + 3
}
