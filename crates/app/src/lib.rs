//! Turnwise's application logic: its links, wording, saved work and exports. It has no browser, clock or I/O, so all of
//! it is tested natively.

pub mod assignment;
pub mod catalogue;
pub mod challenges;
pub mod demonstrations;
pub mod explaining;
pub mod export;
pub mod gradebook;
pub mod in_words;
pub mod jobs;
pub mod laboratory;
pub mod learn;
pub mod link;
pub mod marking;
pub mod names;
pub mod page;
pub mod permissions;
pub mod store;
pub mod triangle;
pub mod work;
