//! Where a teacher sets an assignment.

mod card_settings;
mod editor;
mod focus;
mod game_settings;
mod give_out;
mod guide;
mod list;
mod others;
mod own_numbers;
mod picture;
mod settings;
mod view;

pub use self::view::TeachView;
