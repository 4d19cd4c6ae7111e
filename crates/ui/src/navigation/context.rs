//! What every view may know of the page around it.

use std::rc::Rc;

use turnwise_app::link::Link;
use turnwise_app::page::Page;
use turnwise_app::permissions::Permissions;
use turnwise_app::work::HistoryUpdate;
use yew::prelude::*;

/// A page to share, other than the one that is shown.
#[derive(Clone, PartialEq)]
pub struct OtherPage {
    pub page: Page,
    pub title: String,
}

#[derive(Clone, PartialEq)]
pub struct PageContext {
    /// Private, so that no view can decide for itself what a lock allows.
    link: Rc<Link>,
    pub may: Permissions,
    pub open: Callback<(Page, HistoryUpdate)>,
    /// Opens the Share dialog for another page.
    pub share: Callback<OtherPage>,
    /// Counts the presses of Back and Forward.
    pub history_moves: usize,
    /// What a link for someone else begins with.
    pub link_base: AttrValue,
}

impl PageContext {
    pub fn new(
        link: Link,
        open: Callback<(Page, HistoryUpdate)>,
        share: Callback<OtherPage>,
        history_moves: usize,
        link_base: AttrValue,
    ) -> Self {
        Self { may: Permissions::from(&link), link: Rc::new(link), open, share, history_moves, link_base }
    }

    pub fn page(&self) -> &Page {
        &self.link.page
    }

    /// The link to another page, from its `?` on. It keeps this link's other settings, such as its lock and language.
    pub fn href(&self, page: Page) -> String {
        self.link.with_page(page).to_string()
    }

    /// Like [`Self::href`], but the link is locked, so that the page opens as an exercise.
    pub fn locked_href(&self, page: Page) -> String {
        Link { lock: true, ..self.link.with_page(page) }.to_string()
    }

    /// The whole address of a page. Of this link's settings, it keeps only the language.
    pub fn plain_address(&self, page: Page) -> String {
        let link = Link { language: self.link.language.clone(), ..Link::from(page) };
        format!("{}{link}", self.link_base)
    }

    /// The whole address of a page, for someone else to open. A locked exercise stays locked.
    pub fn address_for_others(&self, page: Page) -> String {
        let link = Link { embed: false, ..self.link.with_page(page) };
        format!("{}{link}", self.link_base)
    }
}

#[hook]
pub fn use_page_context() -> PageContext {
    use_context().expect("the shell provides the context")
}
