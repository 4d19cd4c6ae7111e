//! Who plays each side.

use turnwise_core::sequence::Player;
use turnwise_core::solver::Level;

/// Who makes one side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Computer(Level),
    /// Someone elsewhere, who plays by link.
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub creator: Seat,
    pub breaker: Seat,
}

impl Seats {
    pub const HUMANS: Self = Self { creator: Seat::Human, breaker: Seat::Human };

    /// A person on one side, and the computer on the other.
    pub fn against(computer: Level, person: Player) -> Self {
        Self::HUMANS.with(person.opponent(), Seat::Computer(computer))
    }

    /// The person's side and the computer's level, if one plays the other.
    pub fn person_and_computer(self) -> Option<(Player, Level)> {
        let person = self.only_human()?;
        let Seat::Computer(level) = self.of(person.opponent()) else { return None };
        Some((person, level))
    }

    pub fn of(self, player: Player) -> Seat {
        match player {
            Player::Creator => self.creator,
            Player::Breaker => self.breaker,
        }
    }

    pub fn with(self, player: Player, seat: Seat) -> Self {
        match player {
            Player::Creator => Self { creator: seat, ..self },
            Player::Breaker => Self { breaker: seat, ..self },
        }
    }

    pub fn swapped(self) -> Self {
        Self { creator: self.breaker, breaker: self.creator }
    }

    /// The side of the person at this screen, if there is just one.
    pub fn only_human(self) -> Option<Player> {
        match (self.creator == Seat::Human, self.breaker == Seat::Human) {
            (true, false) => Some(Player::Creator),
            (false, true) => Some(Player::Breaker),
            _ => None,
        }
    }
}

impl Default for Seats {
    fn default() -> Self {
        Self { creator: Seat::Human, breaker: Seat::Computer(Level::Perfect) }
    }
}
