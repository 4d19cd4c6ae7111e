//! The pictures of the two games, which several views show. They are told what to draw, and decide nothing.

pub mod board;
mod card;
pub mod gapped;
pub mod triangle;

pub use self::card::card;
