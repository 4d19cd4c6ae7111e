//! The rules of each game as a sentence to edit, which several views show.

mod card_rules;
mod sequence_rules;

pub use self::card_rules::{RulesSentence, do_players_differ, rules_in_words};
pub use self::sequence_rules::{goal, hint_choices, rules_sentence, seat_choices};
