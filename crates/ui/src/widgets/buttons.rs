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

/// A prominent button, for the main thing to do next.
pub fn large_button(label: &str, on_press: Callback<()>) -> Html {
    styled_button("button primary large", label.into(), true, on_press)
}

/// A button with no background, for a secondary action.
pub fn plain_button(label: &str, on_press: Callback<()>) -> Html {
    styled_button("button plain", label.into(), true, on_press)
}

/// A secondary button that shows or hides a panel.
pub fn unfolding_button(label: &str, is_open: bool, on_press: Callback<()>) -> Html {
    let onclick = on_press.reform(|_| ());
    html! { <button type="button" class="button plain" aria-expanded={is_open.to_string()} {onclick}>{label}</button> }
}

/// A button that is sometimes unavailable.
pub fn tool_button(label: &str, enabled: bool, on_press: Callback<()>) -> Html {
    styled_button("button", with_silent_arrows(label), enabled, on_press)
}

pub fn plain_tool_button(label: &str, enabled: bool, on_press: Callback<()>) -> Html {
    styled_button("button plain", label.into(), enabled, on_press)
}

/// A button that shows a sign, and whose name is only read aloud.
pub fn sign_button(sign: &str, name: &str, enabled: bool, on_press: Callback<()>) -> Html {
    let label = html! { <><span aria-hidden="true">{sign}</span><span class="unseen">{name}</span></> };
    styled_button("button plain sign", label, enabled, on_press)
}

/// Hides an arrow at either end of a label from screen readers, since it is only decoration.
fn with_silent_arrows(label: &str) -> Html {
    let arrow = |arrow: &str| html! { <span aria-hidden="true">{arrow}</span> };
    match (label.strip_prefix("← "), label.strip_suffix(" →")) {
        (Some(words), _) => html! { <>{arrow("← ")}{words}</> },
        (_, Some(words)) => html! { <>{words}{arrow(" →")}</> },
        _ => label.into(),
    }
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
