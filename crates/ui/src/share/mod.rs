//! The Share dialog.

mod add_exercise;
mod address;
mod dialog;
mod figure;
mod one_file;
mod options;
mod prospects;
mod qr;
mod snippet;

pub use self::dialog::ShareDialog;
