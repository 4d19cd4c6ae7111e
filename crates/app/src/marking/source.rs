//! The assignment that a teacher's link names, whichever of its views the link opens.

use crate::assignment::Assignment;
use crate::catalogue::sentences;
use crate::link::{Fields, Reading};
use crate::page::{AssignmentSource, Page, TeachingSetup, TeachingTool, View};
use crate::say;

/// The error says what is wrong with the link.
pub fn assignment_in(fields: &Fields) -> Result<(AssignmentSource, Assignment), String> {
    let Reading { link, problems } = fields.read(View::Teaching(TeachingTool::Marks));
    if !problems.is_empty() {
        return Err(sentences(problems.iter().map(ToString::to_string)));
    }
    let Page::Teaching(TeachingSetup { source: Some(source), .. }) = link.page else {
        return Err(say!(marks_link_has_none));
    };
    let assignment = Assignment::open(&source).map_err(|refusal| refusal.to_string())?;
    Ok((source, assignment))
}
