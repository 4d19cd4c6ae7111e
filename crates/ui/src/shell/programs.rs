//! The three programs of the page, and which component draws each view. The linker leaves out of a program
//! every view that its [`Program`] does not name.

use turnwise_app::link::{Desk, Link, Page};
use yew::prelude::*;

use crate::assignment::AssignmentView;
use crate::cards::CardsView;
use crate::cases::CasesView;
use crate::learn::learn_view;
use crate::marks::MarksView;
use crate::navigation::OtherPage;
use crate::play::{ChallengeList, PlayView};
use crate::share::ShareDialog;
use crate::teach::TeachView;
use crate::triangle::TriangleView;
use crate::worksheet::WorksheetView;

/// Each has all that the one before has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    First,
    Wider,
    Whole,
}

impl Size {
    /// web/site.js makes the same choice, so as to start the right program for a link.
    pub fn needed_for(page: &Page) -> Self {
        match page {
            Page::Play(_) | Page::Challenges | Page::Challenge(..) | Page::Learn(_) => Self::First,
            Page::Triangle(_) | Page::Cases(_) | Page::Cards(_) => Self::Wider,
            Page::Teaching(_) => Self::Whole,
        }
    }

    /// The name of its binary, and of its files in the site.
    pub fn program_name(self) -> &'static str {
        match self {
            Self::First => "page",
            Self::Wider => "wider-page",
            Self::Whole => "whole-page",
        }
    }
}

type DrawShareDialog = fn(&Link, Option<&OtherPage>, Callback<()>) -> Html;

#[derive(Clone, Copy)]
pub struct Program {
    pub(super) size: Size,
    /// It draws nothing for a view that the program lacks.
    pub(super) view: fn(&Page) -> Html,
    pub(super) share_dialog: Option<DrawShareDialog>,
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
    }
}

impl Program {
    pub const FIRST: Self = Self { size: Size::First, view: first_view, share_dialog: None };
    pub const WIDER: Self = Self { size: Size::Wider, view: wider_view, share_dialog: Some(share_dialog) };
    pub const WHOLE: Self = Self { size: Size::Whole, view: any_view, share_dialog: Some(share_dialog) };
}

fn first_view(page: &Page) -> Html {
    match page {
        Page::Play(_) | Page::Challenge(..) => html! { <PlayView /> },
        Page::Challenges => html! { <ChallengeList /> },
        Page::Learn(setup) => learn_view(setup),
        _ => Html::default(),
    }
}

fn wider_view(page: &Page) -> Html {
    match page {
        Page::Triangle(setup) => html! { <TriangleView setup={setup.clone()} /> },
        Page::Cases(setup) => html! { <CasesView setup={setup.clone()} /> },
        Page::Cards(setup) => html! { <CardsView setup={setup.clone()} /> },
        _ => first_view(page),
    }
}

fn any_view(page: &Page) -> Html {
    let Page::Teaching(setup) = page else { return wider_view(page) };
    let source = setup.source.clone();
    match setup.desk {
        Desk::Teach => html! { <TeachView {source} /> },
        Desk::Assignment => html! { <AssignmentView {source} /> },
        Desk::Marks => html! { <MarksView {source} /> },
        Desk::Worksheet | Desk::Key => html! { <WorksheetView {source} is_key={setup.desk == Desk::Key} /> },
    }
}

fn share_dialog(link: &Link, other: Option<&OtherPage>, on_close: Callback<()>) -> Html {
    html! { <ShareDialog link={link.clone()} other={other.cloned()} {on_close} /> }
}
