//! From numbers placed in any order to a game that reaches them.

use super::by_player::ByPlayer;
use super::game::{Game, IllegalMove};
use super::number::Number;
use super::player::Player;
use super::rules::Rules;

/// Why no unfinished game has these numbers taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreachable {
    /// Taking turns cannot give the sides so many numbers each.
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
    let mut left = ByPlayer::from_fn(numbers_of);
    let mover = |index| rules.variant().turn_at(rules.first(), index).0;
    let moves: Option<Vec<Number>> = (0..placed.len()).map(|index| left[mover(index)].next()).collect();
    let game = Game::try_from((rules, moves.ok_or(Unreachable::Counts)?)).map_err(Unreachable::Illegal)?;
    if game.is_over() { Err(Unreachable::Illegal(IllegalMove::GameOver)) } else { Ok(game) }
}
