//! The parameters that name an assignment.

use super::problem::Cause;
use super::reader::Reader;
use super::values::tidy;
use crate::page::{AssignmentSource, PAPER_VERSIONS, TeachingSetup, TeachingTool};

impl Reader<'_> {
    pub fn teaching(&mut self, tool: TeachingTool) -> TeachingSetup {
        let source = self.own_assignment().or_else(|| self.keyword("ready").map(AssignmentSource::Ready));
        let versions = if tool.is_on_paper() { self.number("versions", PAPER_VERSIONS) } else { None };
        TeachingSetup { tool, source, versions: versions.unwrap_or(1) }
    }

    fn own_assignment(&mut self) -> Option<AssignmentSource> {
        // Mail programs break a long link with spaces.
        let packed = tidy(self.fields.get("set")?).replace(' ', "");
        let is_plain = packed.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        if is_plain {
            Some(AssignmentSource::Own(packed))
        } else {
            self.reject("set", Cause::NotAnAssignment)
        }
    }
}
