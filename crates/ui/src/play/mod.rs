//! The Play view.

mod buttons;
mod computer;
mod hand_over;
mod move_list;
mod presets;
mod review;
mod status;
mod values;
mod view;
mod why;

pub use self::view::PlayView;
