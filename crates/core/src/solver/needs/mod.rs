//! The search sees a position only as its *needs*: for each open sequence, the numbers that Creator
//! still lacks. Many needs are kept as a list, and few as bit sets, which is several times faster.

mod count;
mod dominated;
mod forcing;
mod forms;
mod interface;
mod list;
mod packed;
mod pairing;
mod partners;
mod per_number;
mod reductions;
#[cfg(test)]
mod tests;

pub use count::{FULL_DANGER, LONGEST_NEED, Weights, breaker_wins_by_count, falling};
pub use dominated::Dominated;
pub use forms::FORMS;
pub(super) use forms::with_packed;
pub use interface::{Needs, ends};
pub use list::List;
pub use packed::{Incidence, LargestForm, Packed, SmallestForm};
pub use per_number::PerNumber;
