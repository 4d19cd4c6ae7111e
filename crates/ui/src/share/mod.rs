//! The Share dialog.

mod add_exercise;
mod address;
mod can_student_win;
mod dialog;
mod figure;
mod one_file;
mod options;
mod qr;
mod snippet;

pub use self::dialog::ShareDialog;
