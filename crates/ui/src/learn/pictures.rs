//! The lessons' pictures. They are one file, which is put into the page so that they take its colours.

use turnwise_app::page::{Keyword, Topic};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::exercises::fetch_text;

/// Loads the hidden drawings that [`picture`] refers to. They are only decoration, so a failure is not reported.
#[hook]
pub fn use_pictures() -> Html {
    let file = use_state(Html::default);
    let setter = file.setter();
    use_effect_with((), move |()| {
        spawn_local(async move {
            // A network's login page may arrive in place of the file.
            if let Ok(text) = fetch_text("learn-pictures.svg").await
                && text.starts_with("<svg")
            {
                setter.set(Html::from_html_unchecked(text.into()));
            }
        });
    });
    (*file).clone()
}

pub fn picture(topic: Topic) -> Html {
    html! { <svg aria-hidden="true"><use href={format!("#picture-{}", topic.word())} /></svg> }
}
