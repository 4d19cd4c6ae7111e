//! Carries a student's answers from a frame to the full page. A frame on another site has storage of its own, so they
//! travel in the link's fragment, which no server sees.

use turnwise_app::assignment::{Assignment, HandIn};
use turnwise_app::link::{Fields, Link};
use turnwise_app::page::{Page, TeachingSetup, TeachingTool};
use turnwise_app::work::{SavedWork, Work};

use crate::{browser, who_is_working};

const PARAMETER: &str = "hand-in";

/// What to add to the link that opens the present page in full.
pub fn fragment(work: &Work) -> Option<String> {
    let id = students_assignment(&work.page)?;
    let students = work.assignments.students(&id.to_string());
    Some(format!("#{PARAMETER}={}", students.get(who_is_working::get(id)?)?.hand_in.code()))
}

/// Begins a visit. Unless it is a reload, or the link carries a student's work, the page must ask who is working.
pub fn take_in(saved: &mut SavedWork) {
    let link = browser::host().link();
    if let Some(id) = students_assignment(&Link::read(&link).link.page) {
        who_is_working::arrive(id);
    }
    let fields = Fields::parse(&link).unwrap_or_default();
    if let Some(Ok(hand_in)) = fields.get(PARAMETER).map(HandIn::from_code) {
        let id = hand_in.assignment;
        let work = saved
            .change(browser::now(), |work| work.assignments.students_mut(&id.to_string()).take_up(hand_in));
        who_is_working::set(id, Some(work));
    }
}

/// The id of the assignment, if this is the page on which a student does one.
fn students_assignment(page: &Page) -> Option<u32> {
    let Page::Teaching(TeachingSetup { tool: TeachingTool::Assignment, source, .. }) = page else {
        return None;
    };
    Some(Assignment::open(source.as_ref()?).ok()?.id())
}
