//! Buttons and switches.

use yew::prelude::*;

use super::callbacks::relay;

/// A disabled button keeps its place in the tab order, so that focus is never lost when it turns off.
fn styled_button(class: &'static str, label: Html, enabled: bool, on_press: Callback<()>) -> Html {
    let onclick = relay(&on_press, move |_| enabled.then_some(()));
    html! { <button type="button" {class} {onclick} aria-disabled={(!enabled).then_some("true")}>{label}</button> }
}

pub fn button(label: &str, on_press: Callback<()>) -> Html {
    styled_button("button", label.into(), true, on_press)
}

pub fn primary_button(label: &str, on_press: Callback<()>) -> Html {
    styled_button("button primary", label.into(), true, on_press)
}

pub fn primary_tool_button(label: &str, enabled: bool, on_press: Callback<()>) -> Html {
    styled_button("button primary", label.into(), enabled, on_press)
}

/// The one obvious next thing.
pub fn large_button(label: &str, on_press: Callback<()>) -> Html {
    styled_button("button primary large", label.into(), true, on_press)
}

/// One of several lesser choices.
pub fn plain_button(label: &str, on_press: Callback<()>) -> Html {
    styled_button("button plain", label.into(), true, on_press)
}

/// A button that is sometimes unavailable. Arrows in its label are only decoration.
pub fn tool_button(label: &str, enabled: bool, on_press: Callback<()>) -> Html {
    let arrow = |arrow: &str| html! { <span aria-hidden="true">{arrow}</span> };
    let label = match (label.strip_prefix("← "), label.strip_suffix(" →")) {
        (Some(words), _) => html! { <>{arrow("← ")}{words}</> },
        (_, Some(words)) => html! { <>{words}{arrow(" →")}</> },
        _ => label.into(),
    };
    styled_button("button", label, enabled, on_press)
}

pub fn checkbox(label: &str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = move |_| on_change.emit(!checked);
    html! { <label class="checkbox"><input type="checkbox" {checked} {onchange} />{label}</label> }
}

/// A row of choices, of which one is pressed.
pub fn segmented<T: Copy + PartialEq + 'static>(
    label: &str,
    choices: impl IntoIterator<Item = (T, impl AsRef<str>)>,
    current: T,
    on_choose: Callback<T>,
) -> Html {
    let choice = |(value, name): (T, _)| {
        segment(AsRef::as_ref(&name), value == current, on_choose.reform(move |_| value))
    };
    segments(label, choices.into_iter().map(choice).collect())
}

fn segment(name: &str, pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" aria-pressed={pressed.to_string()} {onclick}>{name}</button> }
}

fn segments(label: &str, buttons: Html) -> Html {
    html! { <div class="segmented" role="group" aria-label={label.to_owned()}>{buttons}</div> }
}
