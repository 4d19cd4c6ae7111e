//! The Share dialog.

mod options;
mod qr;
mod snippet;

use turnwise_app::link::Link;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlDialogElement, HtmlInputElement};
use yew::prelude::*;

use self::options::Options;
use crate::browser;
use crate::navigation::published::{self, Reach};
use crate::widgets::{CopyBox, button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        drop(node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal()))
    });
    let dialog = node.clone();
    let close = Callback::from(move |()| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    });
    let options = use_state(|| Options::new(&props.link));
    let typed = use_state(published::recall);
    let site = published::read(&typed).unwrap_or_else(browser::site_address);
    let link = options.link();
    let url = format!("{site}{link}");
    let preview = Link { embed: true, ..link.clone() }.to_string();
    html! {
        <dialog class="share" ref={node} aria-label="Share or embed" onclose={props.on_close.reform(|_| ())}>
            <div class="row spread"><h2 class="headline">{"Share or embed"}</h2>{button("Close", close)}</div>
            <div class="share-top">
                <div class="stack">
                    <CopyBox label="Link" action="Copy link" text={url.clone()} at_once=true />
                    {published_address(&typed, &site)}
                    {options::controls(&options,
                        &Callback::from({ let options = options.clone(); move |new| options.set(new) }))}
                </div>
                <qr::QrCode text={url.clone()} />
            </div>
            <h2>{"In a course page"}</h2>
            <CopyBox label="Embed code" action="Copy embed code" text={snippet::snippet(&site, &link)} rows=4 />
            // A new frame for each link: changing a frame's address would add to the history.
            <div><iframe key={preview.clone()} name={browser::PREVIEW_FRAME} src={preview} title="Preview" loading="lazy"
                height={snippet::height(&link).to_string()} /></div>
            <h2>{"As one file"}</h2>
            <SingleFile {url} />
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
    let warning = match published::reach(site) {
        _ if !typed.trim().is_empty() && published::read(typed).is_none() => {
            "That is not a web address, so it is not used. Give one like https://example.org/turnwise/"
        }
        Reach::ThisComputer => "This address works only on this computer, so students could not open it.",
        Reach::ThisNetwork => {
            "This address works only on your own network, so students could not open it from home."
        }
        Reach::Anyone => "",
    };
    html! {
        <div class={classes!("stack", (!warning.is_empty()).then_some("warning"))}>
            <p aria-live="polite">{warning}</p>
            <label class="row">
                {"Published at"}
                <input class="text-input" type="url" placeholder="https://example.org/turnwise/"
                    value={(**typed).clone()} {oninput} />
            </label>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SingleFileProps {
    url: String,
}

#[component]
fn SingleFile(props: &SingleFileProps) -> Html {
    let failure = use_state_eq(|| None::<String>);
    let download = |built_in: String| {
        let failure = failure.setter();
        Callback::from(move |()| {
            let (built_in, failure) = (built_in.clone(), failure.clone());
            spawn_local(async move { failure.set(browser::download_single_file(&built_in).await.err()) });
        })
    };
    html! { <>
        <p class="quiet">
            {"The whole app, to use on a computer with no network. It opens by double-click. \
                An iPhone or iPad only previews such a file and cannot run it, so send the link to those."}
        </p>
        <div class="row">
            {button("Download with these settings", download(props.url.clone()))}
            {button("Download the plain app", download(String::new()))}
        </div>
        if let Some(reason) = &*failure {
            <p class="form-problem" role="alert">{format!("The file could not be made: {reason}.")}</p>
        }
    </> }
}
