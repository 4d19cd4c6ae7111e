//! Turns a run of cards over one after another. The link is at the end of the run from the start.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser;

const MILLISECONDS_A_STEP: u32 = 320;
/// Only so many of a run's last cards come one by one. Before them, each step halves what is left.
const CARDS_SHOWN_SINGLY: usize = 5;

/// How many cards have been taken and are yet to be shown, and a way to hold back so many.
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
