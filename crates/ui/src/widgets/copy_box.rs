//! Text to take away. A frame may deny the clipboard, so the text can always be selected too.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::reveal::reveal;
use super::{button, primary_button};
use crate::browser;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    /// The name of its button.
    pub action: AttrValue,
    pub text: AttrValue,
    #[prop_or(2)]
    pub rows: usize,
    /// Copies as soon as it appears, when that is what the click asked for.
    #[prop_or_default]
    pub at_once: bool,
}

#[component]
pub fn CopyBox(props: &Props) -> Html {
    let node = use_node_ref();
    let attempt = use_state_eq(|| None::<(AttrValue, bool)>);
    let (area, text, attempted) = (node.clone(), props.text.clone(), attempt.setter());
    let copy = Callback::from(move |()| {
        let (area, text, attempted) = (area.clone(), text.clone(), attempted.clone());
        spawn_local(async move {
            let copied = browser::copy(&text).await;
            if let Some(area) = area.cast::<HtmlTextAreaElement>().filter(|_| !copied) {
                browser::focus(Some(area.clone().into()));
                area.select();
            }
            attempted.set(Some((text, copied)));
        });
    });
    let first_copy = props.at_once.then(|| copy.clone());
    use_effect_with((), move |()| first_copy.unwrap_or_default().emit(()));
    let outcome = match attempt.as_ref().filter(|(text, _)| *text == props.text) {
        Some((_, true)) => "Copied.",
        Some((_, false)) => "Copying is blocked here. The text is selected, so copy it by hand.",
        None => "",
    };
    // In a frame of fixed height, the box may have opened below the edge.
    let whole = use_node_ref();
    use_effect_with((whole.clone(), outcome), |(whole, outcome)| {
        if !outcome.is_empty() {
            reveal(whole);
        }
    });
    html! {
        <div class="copy-box" ref={whole}>
            <textarea ref={node} readonly=true aria-label={&props.label} rows={props.rows.to_string()}
                value={&props.text} />
            <div class="row">{button(&props.action, copy)}<span class="quiet" aria-live="polite">{outcome}</span></div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub action: AttrValue,
    pub text: AttrValue,
    #[prop_or_default]
    pub primary: bool,
    /// What to say beside the text.
    #[prop_or_default]
    pub children: Html,
}

/// A button that copies some text, and then shows it.
#[component]
pub fn CopyButton(props: &ButtonProps) -> Html {
    let pressed = use_state(|| (0, AttrValue::default()));
    let (presses, shown) = (pressed.0, pressed.1 == props.text);
    let text = props.text.clone();
    let on_press = Callback::from(move |()| pressed.set((presses + 1, text.clone())));
    html! { <>
        {if props.primary { primary_button(&props.action, on_press) } else { button(&props.action, on_press) }}
        if shown {
            {props.children.clone()}
            <CopyBox key={presses} label={&props.label} action="Copy again" text={&props.text}
                rows={props.text.lines().count().min(8) + 2} at_once=true />
        }
    </> }
}
