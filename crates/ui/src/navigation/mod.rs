//! Where a view is, what it may do there, and how it leads elsewhere. It lies under the views, and knows none.

mod frame;
mod page_link;
pub mod published;
mod title;

pub use turnwise_app::work::History;

pub use self::frame::{Frame, OtherPage, use_frame};
pub use self::page_link::{PageLink, page_link};
pub use self::title::title_of;
