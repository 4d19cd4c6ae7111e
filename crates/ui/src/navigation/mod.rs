//! What a view knows of its page, its permissions and its links. Views depend on this module, and it on no view.

mod context;
mod page_link;
pub mod published;
mod steps;
mod title;

pub use turnwise_app::work::HistoryUpdate;

pub use self::context::{OtherPage, PageContext, use_page_context};
pub use self::page_link::{PageLink, page_link};
pub use self::steps::{forget_step, use_step_history};
pub use self::title::title_of;
