//! A box of text to copy. A frame may deny the clipboard, so the text can always be selected too.

use turnwise_app::say;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::buttons::{button, plain_button, primary_button};
use super::reveal::reveal;
use crate::browser;

/// How text leaves the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CopyMethod {
    Clipboard,
    /// Sends a link by the device's share sheet. If there is none, or it is denied, the link is copied.
    ShareSheet,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    /// The name of its button.
    pub action: AttrValue,
    pub text: AttrValue,
    #[prop_or(2)]
    pub rows: usize,
    /// A link can also be sent by the device's share sheet.
    #[prop_or_default]
    pub is_a_link: bool,
    /// How to copy or send the text as soon as the box appears, if the click that opened it asked for that.
    #[prop_or_default]
    pub at_once: Option<CopyMethod>,
}

#[derive(PartialEq)]
struct Copying {
    text: AttrValue,
    has_worked: bool,
}

async fn deliver(
    delivery: CopyMethod,
    text: AttrValue,
    area: NodeRef,
    last_copy: UseStateSetter<Option<Copying>>,
) {
    if delivery == CopyMethod::ShareSheet && browser::share(&text).await {
        return;
    }
    let has_worked = browser::copy(&text).await;
    if !has_worked && let Some(area) = area.cast::<HtmlTextAreaElement>() {
        browser::focus(Some(area.clone().into()));
        area.select();
    }
    last_copy.set(Some(Copying { text, has_worked }));
}

#[component]
pub fn CopyBox(props: &Props) -> Html {
    let node = use_node_ref();
    let last_copy = use_state_eq(|| None::<Copying>);
    let send = Callback::from({
        let area = node.clone();
        let text = props.text.clone();
        let last_copy = last_copy.setter();
        move |delivery| spawn_local(deliver(delivery, text.clone(), area.clone(), last_copy.clone()))
    });
    use_effect_with(props.at_once, {
        let send = send.clone();
        move |&at_once| {
            if let Some(delivery) = at_once {
                send.emit(delivery);
            }
        }
    });
    let outcome = match &*last_copy {
        Some(copying) if copying.text != props.text => String::new(),
        Some(Copying { has_worked: true, .. }) => say!(copied),
        Some(Copying { has_worked: false, .. }) => say!(copy_blocked),
        None => String::new(),
    };
    // In a frame of fixed height, the box may have opened below the edge.
    let whole = use_node_ref();
    use_effect_with((whole.clone(), outcome.clone()), |(whole, outcome)| {
        if !outcome.is_empty() {
            reveal(whole);
        }
    });
    html! {
        <div class="copy-box" ref={whole}>
            <textarea ref={node} readonly=true aria-label={&props.label} rows={props.rows.to_string()}
                value={&props.text} />
            <div class="row">
                if props.is_a_link && browser::has_share_sheet() {
                    {primary_button(&say!(copy_send), send.reform(|()| CopyMethod::ShareSheet))}
                }
                {button(&props.action, send.reform(|()| CopyMethod::Clipboard))}
                <span class="quiet" aria-live="polite">{outcome}</span>
            </div>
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
    #[prop_or_default]
    pub plain: bool,
    #[prop_or_default]
    pub is_a_link: bool,
    /// What to say beside the text.
    #[prop_or_default]
    pub children: Html,
}

/// A button that copies some text or sends a link, and then shows it.
#[component]
pub fn CopyButton(props: &ButtonProps) -> Html {
    const MOST_ROWS: usize = 10;
    /// Extra rows, since a long link wraps.
    const SPARE_ROWS: usize = 2;
    // Each press makes a new box, which copies or sends the text as it appears.
    let presses = use_state(|| 0);
    let copied_text = use_state(|| None::<AttrValue>);
    let is_shown = copied_text.as_ref() == Some(&props.text);
    let key = *presses;
    let text = props.text.clone();
    let on_press = Callback::from(move |()| {
        presses.set(key + 1);
        copied_text.set(Some(text.clone()));
    });
    let rows = MOST_ROWS.min(props.text.lines().count() + SPARE_ROWS);
    let opener = if props.primary {
        primary_button
    } else if props.plain {
        plain_button
    } else {
        button
    };
    let uses_sheet = props.is_a_link && browser::has_share_sheet();
    let delivery = if uses_sheet { CopyMethod::ShareSheet } else { CopyMethod::Clipboard };
    let action = if uses_sheet { say!(copy) } else { say!(copy_again) };
    html! { <>
        {opener(&props.action, on_press)}
        if is_shown {
            {props.children.clone()}
            <CopyBox {key} label={&props.label} {action} text={&props.text} {rows} is_a_link={props.is_a_link}
                at_once={delivery} />
        }
    </> }
}
