//! A button that asks before it acts. It asks in the page, since a sandbox may block dialogs.

use web_sys::Element;
use yew::prelude::*;

use super::reveal::use_revealed;
use crate::browser;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Offered,
    Asking,
    Answered,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The name of the first button.
    pub action: AttrValue,
    pub question: AttrValue,
    pub yes: AttrValue,
    pub no: AttrValue,
    pub on_yes: Callback<()>,
    #[prop_or_default]
    pub is_prominent: bool,
}

#[component]
pub fn Confirm(props: &Props) -> Html {
    let stage = use_state_eq(|| Stage::Offered);
    // Each button disappears when it is pressed, so the focus moves to the one that does no harm.
    let safe_button = use_node_ref();
    use_effect_with(*stage, {
        let safe_button = safe_button.clone();
        move |&stage| {
            if stage != Stage::Offered {
                browser::focus(safe_button.cast::<Element>());
            }
        }
    });
    let question = use_revealed((*stage == Stage::Asking).then_some(()));
    let go_to = |next: Stage| {
        let stage = stage.clone();
        move |_: MouseEvent| stage.set(next)
    };
    let confirm = {
        let (stage, on_yes) = (stage.clone(), props.on_yes.clone());
        // The second click of a double click must not count as confirmation.
        move |event: MouseEvent| {
            if event.detail() <= 1 {
                on_yes.emit(());
                stage.set(Stage::Answered);
            }
        }
    };
    let class = if props.is_prominent { "button primary large" } else { "text-button" };
    html! {
        if *stage == Stage::Asking {
            <div class="row confirm" ref={question}>
                <span role="alert">{&props.question}</span>
                <button type="button" class="button" onclick={confirm}>{&props.yes}</button>
                <button type="button" class="button" ref={safe_button} onclick={go_to(Stage::Answered)}>{&props.no}</button>
            </div>
        } else {
            <button type="button" {class} ref={safe_button} onclick={go_to(Stage::Asking)}>{&props.action}</button>
        }
    }
}
