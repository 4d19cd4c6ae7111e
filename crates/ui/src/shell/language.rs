//! Chooses the page's language. The boot script has the list of languages, and loads their messages.

use turnwise_app::link::{Link, Reading};
use turnwise_app::say;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use crate::browser;
use crate::widgets::select;

/// A change of language that is still loading, or has failed.
pub enum LanguageChange {
    Loading(LanguageRequest),
    Failed(LanguageRequest, String),
}

#[derive(Clone, PartialEq)]
pub struct LanguageRequest {
    pub language: String,
    /// Whether the person chose it from the menu, in which case it is written into the link.
    pub is_chosen: bool,
}

impl LanguageRequest {
    /// A request for the language that a link needs, or `None` if the page is already in that language.
    pub fn of(link: &Link) -> Option<Self> {
        let host = browser::host();
        let language = link.language.clone().unwrap_or_else(|| host.default_language(link.embed));
        (language != host.language()).then_some(Self { language, is_chosen: false })
    }

    /// Loads the language's messages. An error gives the cause in whole sentences.
    pub async fn load(&self) -> Result<(), String> {
        let loaded = JsFuture::from(browser::host().load_language(&self.language)).await;
        loaded.map(drop).map_err(|error| browser::message_of(&error))
    }
}

pub fn read_link(text: &str) -> Reading {
    Link::read_in(text, &browser::host().languages())
}

pub fn menu(change: Option<&LanguageChange>, on_choose: Callback<LanguageRequest>) -> Html {
    let host = browser::host();
    let shown = match change {
        Some(LanguageChange::Loading(request)) => request.language.clone(),
        _ => host.language(),
    };
    let choices = host.languages().into_iter().map(|language| {
        let name = host.language_name(&language);
        (language, name)
    });
    let on_choose = on_choose.reform(|language| LanguageRequest { language, is_chosen: true });
    html! {
        <span class="language" translate="no">
            {Html::from_html_unchecked(include_str!("../../../../web/globe.svg").into())}
            {select(&say!(language_choose), choices, shown, on_choose)}
        </span>
    }
}
