//! Play, under a variant's rules.

mod hints;
mod status;
mod table;
mod view;

pub use self::view::VariantView;
