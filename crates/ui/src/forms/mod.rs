//! The rules of each game as a sentence to edit, which several views show.

mod card_rules;
mod sequence_rules;

pub use turnwise_app::wording::cards::{do_players_differ, rules_in_words};
pub use turnwise_app::wording::game::goal;

pub use self::card_rules::RulesSentence;
pub use self::sequence_rules::{hint_choices, rules_sentence, seat_choices};
