//! From numbers placed in any order to a game that reaches them.

use super::game::{Game, IllegalMove};
use super::number::Number;
use super::player::Player;
use super::rules::Rules;

/// Why no unfinished game has these numbers taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreachable {
    /// The side that starts must have as many as the other, or one more.
    Counts,
    /// A number is off the board or placed twice, or one side has already won.
    Illegal(IllegalMove),
}

/// The unfinished game in which each side takes its numbers in the order given.
///
/// No other order need be tried: a win is never undone by a later move, so if the whole position is unfinished, so
/// is every part of it.
pub fn game_reaching(rules: Rules, placed: &[(Number, Player)]) -> Result<Game, Unreachable> {
    let numbers_of =
        |side| placed.iter().filter(move |&&(_, owner)| owner == side).map(|&(number, _)| number);
    if numbers_of(rules.first()).count() != placed.len().div_ceil(2) {
        return Err(Unreachable::Counts);
    }
    let mut replies = numbers_of(rules.first().opponent());
    let moves = numbers_of(rules.first()).flat_map(|number| [Some(number), replies.next()]).flatten();
    let game = Game::try_from((rules, moves.collect())).map_err(Unreachable::Illegal)?;
    if game.is_over() { Err(Unreachable::Illegal(IllegalMove::GameOver)) } else { Ok(game) }
}
