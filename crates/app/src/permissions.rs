//! What a link lets a person see and do. This is the only place that says what `lock` and `embed` mean.

use crate::link::Link;
use crate::page::{Hints, LearnSetup, Page, TeachingTool, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permissions {
    /// The page is a set exercise, so it states its task. This affects only the wording, and allows nothing.
    pub has_task: bool,
    /// Change the rules, the range or the notation, or ask for another game, deal or puzzle.
    pub change_settings: bool,
    /// See what would give an answer away: reasons, reviews, hints, exact chances, patterns and exports.
    pub see_answers: bool,
    /// Get hints and reasons in a lesson or a puzzle. Those inside an assignment carry no mark, and so keep theirs.
    pub get_help: bool,
    /// See the table of cases as it is stored.
    pub see_stored_results: bool,
    /// See "Why?" beside a game.
    pub ask_why: bool,
    /// Have a finished game reviewed.
    pub review: bool,
    /// Follow a link to another page.
    pub leave: bool,
    /// Use what a full page has beyond its task: the tabs, Share, examples, and a game's settings.
    pub use_extras: bool,
    /// The page is not embedded, so it has room for a header and side panels.
    pub is_full_page: bool,
    /// Saved work is restored without being asked for. Otherwise the page shows exactly what the link says.
    pub resumes: bool,
}

impl From<&Link> for Permissions {
    fn from(link: &Link) -> Self {
        // A student's page is always locked, and keeps its own progress.
        let is_students = link.page.view() == View::Teaching(TeachingTool::Assignment);
        let is_open = !link.lock && !is_students;
        let is_full_page = !link.embed;
        let is_blank = matches!(&link.page, Page::Cases(setup) if setup.is_blank);
        let shows_values = link.page.play_setup().is_some_and(|setup| setup.hints == Hints::Values);
        // A locked list of lessons or challenges would be useless if it led nowhere. The pages it leads to are locked
        // too.
        let is_list = matches!(link.page, Page::Learn(LearnSetup::Contents) | Page::Challenges);
        Self {
            has_task: link.lock,
            change_settings: is_open,
            see_answers: is_open,
            get_help: !link.lock,
            see_stored_results: is_open && !is_blank,
            ask_why: is_open && (is_full_page || shows_values),
            review: is_open,
            leave: is_open || is_list,
            use_extras: is_open && is_full_page,
            is_full_page,
            resumes: (link.lock || link.embed) && !is_students,
        }
    }
}
