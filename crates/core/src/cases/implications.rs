//! When the winner of one case settles another.

use crate::sequence::{Board, Player, Rules, Variant};

/// Whether a Creator win at `from` gives one at `to`; and so a Breaker win at `to` gives one at `from`. It never
/// does between two variants: see [`standard_game_behind`] for that.
pub fn carries_over(from: Rules, to: Rules) -> bool {
    from.variant() == to.variant()
        && match from.variant() {
            Variant::Standard => holds_a_copy(from, to),
            Variant::BreakerTakes(_) => has_every_sequence(from, to),
            // A larger board helps both builders.
            Variant::BothBuild => false,
        }
}

/// The standard game in which a win for Breaker shows that nobody can force a sequence under `rules`. This is the
/// only way in which a standard result reaches a variant.
///
/// A Breaker with more numbers a turn plays the standard strategy, and the extra numbers do no harm. Where both
/// build, only the first player could win, and the second stops that by playing as Breaker would.
pub fn standard_game_behind(rules: Rules) -> Option<Rules> {
    let standard = rules.with_variant(Variant::Standard);
    match rules.variant() {
        Variant::Standard => None,
        Variant::BreakerTakes(_) => Some(standard),
        Variant::BothBuild => Some(standard.with_first(Player::Creator)),
    }
}

/// Each sequence of `from` holds one of `to`, where Creator starts no later. That is enough against a Breaker with
/// any number of blocks.
fn has_every_sequence(from: Rules, to: Rules) -> bool {
    let has_the_board = match from.board() {
        Board::Line => to.n() >= from.n(),
        Board::Wrap => to.board() == Board::Wrap && to.n() == from.n(),
    };
    has_the_board && to.k() <= from.k() && (to.first() == Player::Creator || from.first() == Player::Breaker)
}

/// In the standard game, the board of `to` holds a copy of the board of `from`, and its sequences are no longer.
fn holds_a_copy(from: Rules, to: Rules) -> bool {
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
