//! "Forget my work", for shared computers. It asks in the page, since a sandbox may block dialogs.

use turnwise_app::say;
use web_sys::Element;
use yew::prelude::*;

use crate::browser;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Offered,
    Asking,
    Kept,
    Forgotten,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Whether to show the button.
    pub is_offered: bool,
    pub on_forget: Callback<()>,
}

#[component]
pub fn ForgetMyWork(props: &Props) -> Html {
    let stage = use_state_eq(|| Stage::Offered);
    // Each button disappears when it is pressed, so the focus moves to the one that deletes nothing.
    let safe_button = use_node_ref();
    use_effect_with(*stage, {
        let safe_button = safe_button.clone();
        move |&stage| {
            if stage != Stage::Offered {
                browser::focus(safe_button.cast::<Element>());
            }
        }
    });
    let go_to = |next: Stage| {
        let stage = stage.clone();
        move |_: MouseEvent| stage.set(next)
    };
    let forget = {
        let stage = stage.clone();
        let on_forget = props.on_forget.clone();
        // The second click of a double click must not count as confirmation.
        move |event: MouseEvent| {
            if event.detail() <= 1 {
                on_forget.emit(());
                stage.set(Stage::Forgotten);
            }
        }
    };
    html! {
        <div class="row forget">
            if *stage == Stage::Asking {
                <span role="alert">
                    {say!(forget_question)}
                </span>
                <button type="button" class="button" onclick={forget}>{say!(forget_yes)}</button>
                <button type="button" class="button" ref={safe_button} onclick={go_to(Stage::Kept)}>{say!(forget_no)}</button>
            } else if props.is_offered || *stage != Stage::Offered {
                <button type="button" class="text-button" ref={safe_button} onclick={go_to(Stage::Asking)}>
                    {say!(forget_my_work)}
                </button>
                if *stage == Stage::Forgotten {
                    <span class="quiet" role="alert">{say!(forget_done)}</span>
                }
            }
        </div>
    }
}
