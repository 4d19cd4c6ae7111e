//! What the cells' colours mean.

use turnwise_app::say;
use turnwise_core::Player;
use turnwise_core::sequence::{GameResult, Variant};
use yew::prelude::*;

pub fn key(variant: Variant) -> Html {
    let has_ties = variant.result_without_a_sequence() == GameResult::Tie;
    let item = |class: &'static str, letter: String, meaning: String| {
        html! { <li><span class={classes!("case-sample", class)}>{letter}</span>{meaning}</li> }
    };
    html! {
        <ul class="colour-key">
            {item("creator", say!(case_creator), say!(cases_key_wins, winner = Player::Creator))}
            {item("breaker", say!(case_breaker), say!(cases_key_wins, winner = Player::Breaker))}
            if has_ties { {item("tied", "=".into(), say!(cases_key_tie))} }
            {item("open", "?".into(), say!(cases_key_open))}
        </ul>
    }
}
