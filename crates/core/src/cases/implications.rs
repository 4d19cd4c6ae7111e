//! When the winner of one case settles another.

use crate::sequence::{Board, Player, Rules};

/// Whether a Creator win at `from` gives one at `to`; and so a Breaker win at `to` gives one at `from`.
///
/// It does when the board of `to` holds a copy of the board of `from`, and its sequences are no longer.
pub fn carries_over(from: Rules, to: Rules) -> bool {
    let small = from.n();
    let large = to.n();
    // Breaker's extra first move must leave a whole copy of the small board untouched.
    let needs_spare = from.first() == Player::Creator && to.first() == Player::Breaker;
    // Had Breaker begun with the last number of a line, Creator would have been first on the rest.
    let has_spare = from.first() == Player::Breaker && to.first() == Player::Creator;
    let holds_copy = match (from.board(), to.board()) {
        (Board::Line, _) if has_spare => large >= small - 1,
        (Board::Line, Board::Line) if needs_spare => large >= 2 * small,
        (Board::Line, Board::Wrap) if needs_spare => large > small,
        (Board::Line, _) => large >= small,
        (Board::Wrap, Board::Wrap) if needs_spare => large > small && large.is_multiple_of(small),
        (Board::Wrap, Board::Wrap) => large.is_multiple_of(small),
        (Board::Wrap, Board::Line) => false,
    };
    holds_copy && to.k() <= from.k()
}
