//! A playing card.

use yew::prelude::*;

/// Draws a card as a heart or a spade, so that colour is never the only sign.
pub fn card(is_red: bool, is_drawn: bool) -> Html {
    html! { <span class={classes!("pip", is_red.then_some("heart"), (!is_drawn).then_some("faint"))} /> }
}
