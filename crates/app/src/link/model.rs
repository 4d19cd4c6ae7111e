//! Everything that a link can say: a page, and how it is to be shown.

use crate::page::Page;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub embed: bool,
    pub lock: bool,
    pub theme: Option<Theme>,
    /// The language's tag. Only [`Link::read_in`] fills it in, since only the page knows which languages there are.
    pub language: Option<String>,
    pub page: Page,
}

impl Link {
    /// The same link, with another page in it.
    pub fn with_page(&self, page: Page) -> Self {
        Self { page, embed: self.embed, lock: self.lock, theme: self.theme, language: self.language.clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}
