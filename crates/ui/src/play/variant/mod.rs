//! Play, under a variant's rules. Only the larger programs have it.

mod hints;
mod status;
mod table;
mod view;

pub use self::view::VariantView;
