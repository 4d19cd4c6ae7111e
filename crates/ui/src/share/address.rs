//! The address at which the site is published, for someone who is using a local copy.

use turnwise_app::say;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::navigation::published::{self, WhoCanOpen};

const EXAMPLE_ADDRESS: &str = "https://example.org/turnwise/";

pub fn address_field(typed: &UseStateHandle<String>) -> Html {
    let setter = typed.setter();
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        published::remember(&text);
        setter.set(text);
    };
    html! {
        <label class="row">
            {say!(share_published)}
            <input class="text-input" type="url" placeholder={EXAMPLE_ADDRESS} value={(**typed).clone()} {oninput} />
        </label>
    }
}

/// Says why others could not open a link that begins with `site`, if that is so.
pub fn address_warning(typed: &str, site: &str) -> Html {
    let is_unreadable = !typed.trim().is_empty() && published::read(typed).is_none();
    let warning = match published::reach(site) {
        _ if is_unreadable => Some(say!(share_not_an_address, example = EXAMPLE_ADDRESS)),
        WhoCanOpen::ThisComputer => Some(say!(share_only_here)),
        WhoCanOpen::ThisNetwork => Some(say!(share_only_nearby)),
        WhoCanOpen::Anyone => None,
    };
    let class = if warning.is_some() { "warning" } else { "unseen" };
    html! { <p {class} aria-live="polite">{warning}</p> }
}
