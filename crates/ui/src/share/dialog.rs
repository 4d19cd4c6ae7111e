//! A link, a QR code, a snippet and a file, all for the options that the teacher chooses.

use turnwise_app::link::Link;
use turnwise_app::say;
use web_sys::{HtmlDialogElement, HtmlInputElement};
use yew::prelude::*;

use super::one_file::OneFile;
use super::options::{Options, controls};
use super::qr::QrCode;
use super::snippet::{height, snippet};
use crate::browser;
use crate::navigation::published::{self, Reach};
use crate::widgets::{CopyBox, button};

const EXAMPLE_ADDRESS: &str = "https://example.org/turnwise/";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
    });
    let close = Callback::from({
        let node = node.clone();
        move |()| {
            if let Some(dialog) = node.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        }
    });
    let options = use_state(|| Options::new(&props.link));
    let on_options = Callback::from({
        let options = options.setter();
        move |changed| options.set(changed)
    });
    let typed_address = use_state(published::recall);
    let site = published::read(&typed_address).unwrap_or_else(browser::site_address);
    let link = options.link();
    let address = format!("{site}{link}");
    let preview = Link { embed: true, ..link.clone() }.to_string();
    html! {
        <dialog class="share" ref={node} aria-label={say!(share_open)} onclose={props.on_close.reform(|_| ())}>
            <div class="row spread">
                <h2 class="headline">{say!(share_open)}</h2>
                {button(&say!(share_close), close)}
            </div>
            <div class="share-top">
                <div class="stack">
                    <CopyBox label={say!(share_link)} action={say!(share_copy_link)} text={address.clone()}
                        at_once=true />
                    {published_address(&typed_address, &site)}
                    {controls(&options, &on_options)}
                </div>
                <QrCode text={address.clone()} />
            </div>
            <h2>{say!(embed_heading)}</h2>
            <CopyBox label={say!(embed_code)} action={say!(embed_copy)} text={snippet(&site, &link)} rows=4 />
            // A new frame for each link: changing a frame's address would add to the history.
            <div>
                <iframe key={preview.clone()} name={browser::PREVIEW_FRAME} src={preview}
                    title={say!(embed_preview)} loading="lazy" height={height(&link).to_string()} />
            </div>
            <h2>{say!(one_file_heading)}</h2>
            <OneFile {address} />
        </dialog>
    }
}

fn published_address(typed: &UseStateHandle<String>, site: &str) -> Html {
    let setter = typed.setter();
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        published::remember(&text);
        setter.set(text);
    };
    let is_unreadable = !typed.trim().is_empty() && published::read(typed).is_none();
    let warning = match published::reach(site) {
        _ if is_unreadable => Some(say!(share_not_an_address, example = EXAMPLE_ADDRESS)),
        Reach::ThisComputer => Some(say!(share_only_here)),
        Reach::ThisNetwork => Some(say!(share_only_nearby)),
        Reach::Anyone => None,
    };
    let class = classes!("stack", warning.is_some().then_some("warning"));
    html! {
        <div {class}>
            <p aria-live="polite">{warning}</p>
            <label class="row">
                {say!(share_published)}
                <input class="text-input" type="url" placeholder={EXAMPLE_ADDRESS} value={(**typed).clone()}
                    {oninput} />
            </label>
        </div>
    }
}
