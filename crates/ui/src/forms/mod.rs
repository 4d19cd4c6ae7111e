//! The rules of each game as a sentence to edit, which several views show.

mod card_rules;
mod deck;
mod sequence_rules;

pub use turnwise_app::in_words::cards::{do_players_differ, rules_in_words};
pub use turnwise_app::in_words::game::goal;

pub use self::card_rules::{RulesSentence, loser_choice};
pub use self::deck::deck_sentence;
pub use self::sequence_rules::{hint_choices, rules_sentence, seat_choices, variant_choice};
