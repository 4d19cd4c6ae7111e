//! The caption and the task, each in words that fit the notation.

use turnwise_app::catalogue::sentences;
use turnwise_app::page::TriangleSetup;
use turnwise_app::say;
use turnwise_app::triangle::Notation;
use turnwise_core::Ending;

use crate::forms::rules_in_words;

/// The game, and what an entry is.
pub fn caption(setup: &TriangleSetup) -> String {
    sentences([rules_in_words(&setup.rules), meaning_of_an_entry(setup)])
}

fn meaning_of_an_entry(&TriangleSetup { ending, show, modulus, .. }: &TriangleSetup) -> String {
    let places = Notation::PLACES;
    match (show, ending) {
        (Notation::Fractions, Ending::Loses(player)) => say!(triangle_is_chance, player),
        (Notation::Fractions, Ending::Draw) => say!(triangle_is_chance_draw),
        (Notation::Reduced, Ending::Loses(player)) => say!(triangle_is_reduced, player),
        (Notation::Reduced, Ending::Draw) => say!(triangle_is_reduced_draw),
        (Notation::Decimals, Ending::Loses(player)) => say!(triangle_is_decimal, player, places),
        (Notation::Decimals, Ending::Draw) => say!(triangle_is_decimal_draw, places),
        (Notation::Numerators, Ending::Loses(player)) => say!(triangle_is_count, player),
        (Notation::Numerators, Ending::Draw) => say!(triangle_is_count_draw),
        (Notation::Gasket, Ending::Loses(player)) => say!(triangle_is_spot, player, modulus),
        (Notation::Gasket, Ending::Draw) => say!(triangle_is_spot_draw, modulus),
    }
}

/// What a set exercise asks. Reducing and rounding hide the rule, so those ask something else.
pub fn task(show: Notation) -> String {
    match show {
        Notation::Fractions | Notation::Numerators => say!(triangle_task_rule),
        Notation::Reduced | Notation::Decimals => say!(triangle_task_change),
        Notation::Gasket => say!(triangle_task_pattern),
    }
}
