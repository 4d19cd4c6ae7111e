//! Callbacks made from other callbacks.

use yew::prelude::*;

/// Passes on whatever `pick` finds in its input, and does nothing if it finds nothing.
pub fn relay<In, Out: 'static>(
    to: &Callback<Out>,
    pick: impl Fn(In) -> Option<Out> + 'static,
) -> Callback<In> {
    let to = to.clone();
    Callback::from(move |input| {
        if let Some(output) = pick(input) {
            to.emit(output);
        }
    })
}

/// Edits a copy of `state` with each input, and passes the copy on.
pub fn edit<State: Clone + 'static, In: 'static>(
    state: &State,
    to: &Callback<State>,
    change: fn(&mut State, In),
) -> Callback<In> {
    let state = state.clone();
    to.reform(move |input| {
        let mut state = state.clone();
        change(&mut state, input);
        state
    })
}
