//! The things of the two games, as they stand in a sentence.

use turnwise_core::cards::Deck;
use turnwise_core::{Board, CardRules, Player, Rules, Sequence};

use super::{Fill, Filling, comma_list};
use crate::say;

impl Fill for Player {
    fn fill(&self) -> Filling {
        Filling::Text(match self {
            Self::Creator => say!(name_creator),
            Self::Breaker => say!(name_breaker),
        })
    }
}

impl Fill for Rules {
    fn fill(&self) -> Filling {
        Filling::Text(match self.board() {
            Board::Wrap => say!(name_rules_circle, n = self.n(), k = self.k(), first = self.first()),
            _ => say!(name_rules_line, n = self.n(), k = self.k(), first = self.first()),
        })
    }
}

impl Fill for Sequence {
    fn fill(&self) -> Filling {
        Filling::Text(comma_list(self.numbers()))
    }
}

impl Fill for Deck {
    fn fill(&self) -> Filling {
        Filling::Text(say!(name_deck, cards = self.n, reds = self.m))
    }
}

/// As its parameters, which are the same in every language.
impl Fill for CardRules {
    fn fill(&self) -> Filling {
        Filling::Text(self.to_string())
    }
}
