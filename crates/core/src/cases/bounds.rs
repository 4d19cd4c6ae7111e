//! What two theorems say of an empty board, with no search.

use crate::sequence::{Board, Player, Rules};

/// Erdős and Selfridge (1973): each sequence counts 2^-k, and Breaker wins below 1/2, or moving first below 1.
pub fn breaker_wins_by_count(rules: Rules) -> bool {
    let too_many_sequences = match rules.first() {
        Player::Creator => 1 << (rules.k() - 1),
        Player::Breaker => 1 << rules.k(),
    };
    rules.sequences().take(too_many_sequences).count() < too_many_sequences
}

/// The least line, with Creator first, that the count does not give to Breaker. `None` if it gives Breaker every
/// line that [`Rules`] allows.
pub fn erdos_selfridge_bound(k: usize) -> Option<usize> {
    (k..)
        .map_while(|n| Rules::new(n, k, Board::Line, Player::Creator).ok())
        .find(|&rules| !breaker_wins_by_count(rules))
        .map(Rules::n)
}

/// Beck (1981): Creator, first, wins on every board larger than k³·2^(k-4). This is the least such n.
pub fn beck_bound(k: usize) -> usize {
    (k.pow(3) << k) / 16 + 1
}

pub fn creator_wins_by_beck(rules: Rules) -> bool {
    rules.first() == Player::Creator && rules.n() >= beck_bound(rules.k())
}
