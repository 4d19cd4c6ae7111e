//! The parameters that name an assignment.

use super::problem::Cause;
use super::reader::Reader;
use super::values::tidy;
use crate::page::{AssignmentSource, TeachingSetup, TeachingTool};

impl Reader<'_> {
    pub fn teaching(&mut self, tool: TeachingTool) -> TeachingSetup {
        let source = self.own_assignment().or_else(|| self.keyword("ready").map(AssignmentSource::Ready));
        TeachingSetup { tool, source }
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
