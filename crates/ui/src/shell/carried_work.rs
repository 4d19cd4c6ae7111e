//! Carries a student's answers from a frame to the full page. A frame on another site has storage of its own, so they
//! travel in the link's fragment, which no server sees.

use turnwise_app::assignment::{Assignment, HandIn, Progress};
use turnwise_app::link::Fields;
use turnwise_app::page::{Page, TeachingSetup, TeachingTool};
use turnwise_app::work::{SavedWork, Work};

use crate::browser;

const PARAMETER: &str = "hand-in";

/// What to add to the link that opens the present page in full. An untouched frame carries nothing, and so does not
/// set aside what was done on the full page.
pub fn fragment(work: &Work) -> Option<String> {
    let Page::Teaching(TeachingSetup { tool: TeachingTool::Assignment, source }) = &work.page else {
        return None;
    };
    let id = Assignment::open(source.as_ref()?).ok()?.id();
    let progress = work.assignments.students(&id.to_string()).present.clone().filter(Progress::has_work)?;
    Some(format!("#{PARAMETER}={}", progress.hand_in.code()))
}

pub fn take_in(saved: &mut SavedWork) {
    let fields = Fields::parse(&browser::current_link()).unwrap_or_default();
    if let Some(Ok(hand_in)) = fields.get(PARAMETER).map(HandIn::from_code) {
        saved.change(browser::now(), |work| work.assignments.take_in(hand_in));
    }
}
