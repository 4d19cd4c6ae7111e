//! Today's puzzle. Learn shows it, and Share gives its position.

use gloo_timers::callback::Interval;
use turnwise_app::jobs::search::NewPuzzle;
use yew::prelude::*;

use crate::browser;

const LOOK_EVERY_MS: u32 = 1000;

/// Today's puzzle, which changes at midnight even if the page stays open.
#[hook]
pub fn use_todays_puzzle() -> NewPuzzle {
    let day = use_state_eq(browser::local_day);
    let setter = day.setter();
    use_effect_with((), move |()| {
        let clock = Interval::new(LOOK_EVERY_MS, move || setter.set(browser::local_day()));
        move || drop(clock)
    });
    NewPuzzle::of_day(*day)
}
