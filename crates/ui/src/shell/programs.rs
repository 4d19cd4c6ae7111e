//! The programs of the page, and which component draws each view. The linker leaves out of a program
//! every view that its [`Program`] does not name.

use turnwise_app::link::{Desk, Link, Page};
use yew::prelude::*;

use crate::assignment::AssignmentView;
use crate::cards::CardsView;
use crate::cases::CasesView;
use crate::learn::learn_view;
use crate::marks::MarksView;
use crate::navigation::OtherPage;
use crate::play::{ChallengeList, PlayView, VariantView};
use crate::share::ShareDialog;
use crate::teach::TeachView;
use crate::triangle::TriangleView;
use crate::worksheet::WorksheetView;

/// A small program has one part of Turnwise, and is quick to arrive. The others have all that the ones before have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Small,
    /// With Share, and every view but those of assignments.
    Wider,
    Whole,
}

impl Size {
    /// What a small program gives way to.
    pub fn needed_for(page: &Page) -> Self {
        if matches!(page, Page::Teaching(_)) { Self::Whole } else { Self::Wider }
    }

    /// The name of a larger program's binary, and of its files in the site.
    pub fn program_name(self) -> &'static str {
        if self == Self::Whole { "whole-page" } else { "wider-page" }
    }
}

type DrawShareDialog = fn(&Link, Option<&OtherPage>, Callback<()>) -> Html;

#[derive(Clone, Copy)]
pub struct Program {
    pub(super) size: Size,
    /// `None` for a view that the program lacks. web/site.js knows which, so as to start the right one for a link.
    pub(super) view: fn(&Page) -> Option<Html>,
    pub(super) share_dialog: Option<DrawShareDialog>,
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
    }
}

impl Program {
    pub const PLAY: Self = Self { size: Size::Small, view: play_view, share_dialog: None };
    pub const LEARN: Self = Self { view: learning_view, ..Self::PLAY };
    pub const CARDS: Self = Self { view: cards_view, ..Self::PLAY };
    pub const WIDER: Self = Self { size: Size::Wider, view: wider_view, share_dialog: Some(share_dialog) };
    pub const WHOLE: Self = Self { size: Size::Whole, view: any_view, share_dialog: Some(share_dialog) };
}

fn play_view(page: &Page) -> Option<Html> {
    match page {
        Page::Play(_) | Page::Challenge(..) => Some(html! { <PlayView /> }),
        Page::Challenges => Some(html! { <ChallengeList /> }),
        _ => None,
    }
}

fn learning_view(page: &Page) -> Option<Html> {
    if let Page::Learn(setup) = page { Some(learn_view(setup)) } else { None }
}

fn cards_view(page: &Page) -> Option<Html> {
    match page {
        Page::Triangle(setup) => Some(html! { <TriangleView setup={setup.clone()} /> }),
        Page::Cards(setup) => Some(html! { <CardsView setup={setup.clone()} /> }),
        _ => None,
    }
}

fn wider_view(page: &Page) -> Option<Html> {
    match page {
        Page::Cases(setup) => Some(html! { <CasesView setup={setup.clone()} /> }),
        Page::VariantCases(variant, setup) => {
            Some(html! { <CasesView variant={*variant} setup={setup.clone()} /> })
        }
        Page::Variant(setup) => Some(html! { <VariantView setup={setup.clone()} /> }),
        Page::VariantChallenge(challenge, setup) => {
            Some(html! { <VariantView challenge={*challenge} setup={setup.clone()} /> })
        }
        _ => play_view(page).or_else(|| learning_view(page)).or_else(|| cards_view(page)),
    }
}

fn any_view(page: &Page) -> Option<Html> {
    let Page::Teaching(setup) = page else { return wider_view(page) };
    let source = setup.source.clone();
    Some(match setup.desk {
        Desk::Teach => html! { <TeachView {source} /> },
        Desk::Assignment => html! { <AssignmentView {source} /> },
        Desk::Marks => html! { <MarksView {source} /> },
        Desk::Worksheet | Desk::Key => html! { <WorksheetView {source} is_key={setup.desk == Desk::Key} /> },
    })
}

fn share_dialog(link: &Link, other: Option<&OtherPage>, on_close: Callback<()>) -> Html {
    html! { <ShareDialog link={link.clone()} other={other.cloned()} {on_close} /> }
}
