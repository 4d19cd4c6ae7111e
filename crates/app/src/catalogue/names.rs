//! How the players, rules and decks of the two games are named in a sentence.

use turnwise_core::cards::{Deck, shared_or_each};
use turnwise_core::sequence::Variant;
use turnwise_core::{Board, CardRules, Loss, Player, Rules, Sequence};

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

/// A side's name under a variant. Where both build, nobody is a Breaker.
pub fn side_name(variant: Variant, side: Player) -> String {
    if side == Player::Breaker && variant.builds(side) {
        say!(name_rival)
    } else {
        say!(value_alone, value = side)
    }
}

impl Fill for Rules {
    fn fill(&self) -> Filling {
        let board = match self.board() {
            Board::Wrap => say!(name_rules_circle, n = self.n(), k = self.k(), first = self.first()),
            _ => say!(name_rules_line, n = self.n(), k = self.k(), first = self.first()),
        };
        Filling::Text(with_variant(board, self.variant()))
    }
}

/// A name or a title, followed by the variant unless it is the standard game.
pub fn with_variant(title: String, variant: Variant) -> String {
    if variant.is_standard() { title } else { say!(title_variant, title, variant) }
}

impl Fill for Variant {
    fn fill(&self) -> Filling {
        Filling::Text(match *self {
            Self::Standard => say!(variant_standard),
            Self::BothBuild => say!(name_both_build),
            Self::BreakerTakes(count) => say!(name_breaker_takes, count = usize::from(count)),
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

impl Fill for CardRules {
    fn fill(&self) -> Filling {
        let [s, g] = [self.turns(), self.goals()].map(|values| comma_list(shared_or_each(values)));
        let mut rules = say!(name_card_rules, p = self.players(), s, g);
        if self.has_own_order() {
            rules = say!(name_card_rules_in_order, rules, order = comma_list(self.order()));
        }
        Filling::Text(match self.loss() {
            Loss::InOneTurn => say!(name_card_rules_in_a_turn, rules),
            Loss::InARow => say!(name_card_rules_in_a_row, rules),
            _ => rules,
        })
    }
}
