//! Which component draws each page.

use turnwise_app::page::{Page, TeachingSetup, TeachingTool};
use turnwise_app::say;
use turnwise_app::work::{SavedWork, Work};
use yew::prelude::*;

use super::carried_work;
use crate::assignment::AssignmentView;
use crate::cards::CardsView;
use crate::cases::CasesView;
use crate::learn::learn_view;
use crate::marks::MarksView;
use crate::play::{ChallengeList, PlayView};
use crate::teach::TeachView;
use crate::triangle::TriangleView;
use crate::worksheet::WorksheetView;

/// What only the teaching program has. The linker leaves all of it out of a program that never names
/// [`TEACHING_TOOLS`].
#[derive(Clone, Copy)]
pub struct TeachingTools {
    view: fn(&TeachingSetup) -> Html,
    pub(super) load_work: fn(&mut SavedWork),
    pub(super) carry_work: fn(&Work) -> Option<String>,
}

pub const TEACHING_TOOLS: TeachingTools =
    TeachingTools { view: teaching_view, load_work, carry_work: carried_work::fragment };

fn load_work(saved: &mut SavedWork) {
    saved.include_assignments();
    carried_work::take_in(saved);
}

pub fn view_of(page: &Page, teaching_tools: Option<TeachingTools>) -> Html {
    match page {
        Page::Play(_) | Page::Challenge(..) => html! { <PlayView /> },
        Page::Challenges => html! { <ChallengeList /> },
        Page::Cases(setup) => html! { <CasesView setup={setup.clone()} /> },
        Page::Triangle(setup) => html! { <TriangleView setup={setup.clone()} /> },
        Page::Cards(setup) => html! { <CardsView setup={setup.clone()} /> },
        Page::Learn(setup) => learn_view(setup),
        Page::Teaching(setup) => match teaching_tools {
            Some(tools) => (tools.view)(setup),
            // The shell is about to load the page again, with the other program.
            None => html! { <p class="quiet late" aria-live="polite">{say!(part_loading)}</p> },
        },
    }
}

fn teaching_view(setup: &TeachingSetup) -> Html {
    let source = setup.source.clone();
    match setup.tool {
        TeachingTool::Teach => html! { <TeachView {source} /> },
        TeachingTool::Assignment => html! { <AssignmentView {source} /> },
        TeachingTool::Marks => html! { <MarksView {source} /> },
        TeachingTool::Worksheet | TeachingTool::Key => {
            html! { <WorksheetView setup={setup.clone()} /> }
        }
    }
}
