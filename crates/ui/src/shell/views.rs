//! Which component draws each page. Only [`Extras::ALL`] names those that the first program leaves out.

use turnwise_app::link::{Link, Page, View};
use yew::prelude::*;

use crate::cards::CardsView;
use crate::cases::CasesView;
use crate::learn::learn_view;
use crate::play::{ChallengeList, PlayView};
use crate::share::ShareDialog;
use crate::triangle::TriangleView;

/// What the whole program has, and the first one lacks.
#[derive(Clone, Copy)]
pub struct Extras {
    pub(super) view: fn(&Page) -> Option<Html>,
    pub(super) share_dialog: fn(&Link, Callback<()>) -> Html,
}

impl Extras {
    pub const ALL: Self = Self { view: extra_view, share_dialog };
}

/// web/site.js also lists these, so as to start the right program for a link.
pub fn is_in_first_program(page: &Page) -> bool {
    matches!(page.view(), View::Play | View::Challenges | View::Learn)
}

/// `None` if this program lacks the view.
pub fn view_of(page: &Page, extras: Option<Extras>) -> Option<Html> {
    match page {
        Page::Play(_) | Page::Challenge(..) => Some(html! { <PlayView /> }),
        Page::Challenges => Some(html! { <ChallengeList /> }),
        Page::Learn(setup) => Some(learn_view(setup)),
        _ => (extras?.view)(page),
    }
}

fn extra_view(page: &Page) -> Option<Html> {
    match page {
        Page::Triangle(setup) => Some(html! { <TriangleView setup={setup.clone()} /> }),
        Page::Cases(setup) => Some(html! { <CasesView setup={setup.clone()} /> }),
        Page::Cards(setup) => Some(html! { <CardsView setup={setup.clone()} /> }),
        Page::Play(_) | Page::Challenges | Page::Challenge(..) | Page::Learn(_) => None,
    }
}

fn share_dialog(link: &Link, on_close: Callback<()>) -> Html {
    html! { <ShareDialog link={link.clone()} {on_close} /> }
}
