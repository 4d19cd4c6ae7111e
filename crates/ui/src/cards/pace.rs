//! Shows a run of cards one after another. Only the display is delayed: the link has the whole run at once.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser;

const MILLISECONDS_A_STEP: u32 = 320;
/// This many cards at the end of a run are shown one by one. Before them, each step halves what is left.
const CARDS_SHOWN_SINGLY: usize = 5;

/// Returns how many cards have been taken but not yet shown, and a callback that sets that number.
#[hook]
pub fn use_pace() -> (usize, Callback<usize>) {
    let held_back = use_state_eq(|| 0);
    let setter = held_back.setter();
    use_effect_with(*held_back, move |&cards: &usize| {
        let next = if cards > CARDS_SHOWN_SINGLY { Some(cards / 2) } else { cards.checked_sub(1) };
        let timer = next.map(|next| Timeout::new(MILLISECONDS_A_STEP, move || setter.set(next)));
        move || drop(timer)
    });
    let setter = held_back.setter();
    let hold_back = move |cards| setter.set(if browser::prefers_reduced_motion() { 0 } else { cards });
    (*held_back, hold_back.into())
}
