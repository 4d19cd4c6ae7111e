//! What two theorems say of an empty board, with no search.

use crate::sequence::{Board, Player, Rules};

/// Erdős and Selfridge (1973): each sequence counts 2^-k, and Breaker wins below 1/2, or moving first below 1.
pub fn breaker_wins_by_count(rules: Rules) -> bool {
    let enough = 1 << (rules.k() - usize::from(rules.first() == Player::Creator));
    rules.sequences().take(enough).count() < enough
}

/// The least line, with Creator first, that the count does not give to Breaker.
pub fn erdos_selfridge_bound(k: usize) -> Option<usize> {
    (k..)
        .map_while(|n| Rules::new(n, k, Board::Line, Player::Creator).ok())
        .find(|&rules| !breaker_wins_by_count(rules))
        .map(Rules::n)
}

/// Beck (1981): Creator, first, wins on every line longer than k³·2^(k-4).
pub fn beck_bound(k: usize) -> usize {
    (k.pow(3) << k) / 16
}
