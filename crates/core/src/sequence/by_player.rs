//! One value for each side.

use std::ops::{Index, IndexMut};

use super::player::Player;

/// One value for each side, indexed by [`Player`].
///
/// ```
/// use turnwise_core::{Player, sequence::ByPlayer};
///
/// let mut wins = ByPlayer { creator: 2, breaker: 0 };
/// wins[Player::Breaker] += 1;
/// assert_eq!(wins, ByPlayer { creator: 2, breaker: 1 });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByPlayer<T> {
    /// The value for [`Player::Creator`].
    pub creator: T,
    /// The value for [`Player::Breaker`].
    pub breaker: T,
}

impl<T> ByPlayer<T> {
    /// Works out each side's value, Creator's first.
    pub fn from_fn(mut value_for: impl FnMut(Player) -> T) -> Self {
        Self { creator: value_for(Player::Creator), breaker: value_for(Player::Breaker) }
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::Creator => &self.creator,
            Player::Breaker => &self.breaker,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::Creator => &mut self.creator,
            Player::Breaker => &mut self.breaker,
        }
    }
}
