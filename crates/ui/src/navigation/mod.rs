//! What a view knows of its page, its permissions and its links. Views depend on this module, and it on no view.

mod frame;
mod page_link;
pub mod published;
mod title;

pub use turnwise_app::work::History;

pub use self::frame::{Frame, OtherPage, use_frame};
pub use self::page_link::{PageLink, page_link};
pub use self::title::title_of;
