//! Every sentence comes from a catalogue in the Fluent format, under `locales/`. See [`say!`](crate::say).

#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod browser;
mod lists;
mod names;
#[cfg(not(target_family = "wasm"))]
mod native;
mod numbers;
mod slots;

#[cfg(target_family = "wasm")]
use self::browser::translate;
pub use self::browser::{in_english, use_translator};
pub use self::lists::{and_list, comma_list, join, or_list, runs, sentences};
pub use self::names::{side_name, with_variant};
#[cfg(not(target_family = "wasm"))]
use self::native::translate;
pub use self::numbers::{LONGEST_NUMBER, grouped, shortened, with_decimal_mark};
pub use self::slots::{Fill, Filling, Gap, Piece, pieces};

/// A message of the catalogue, with each of its slots filled by name. A wrong key or slot does not compile.
///
/// ```
/// use turnwise_app::say;
///
/// let last = 9;
/// assert_eq!(say!(list_or, others = "1, 5", last), "1, 5 or 9");
/// ```
///
/// ```compile_fail
/// turnwise_app::say!(list_or, others = "1, 5");
/// ```
#[macro_export]
macro_rules! say {
    ($key:ident $(, $slot:ident $(= $value:expr)?)* $(,)?) => {
        $crate::catalogue::messages::$key { $($slot: &$crate::say!(@value $slot $($value)?)),* }.say()
    };
    (@value $slot:ident) => { $slot };
    (@value $slot:ident $value:expr) => { $value };
}

/// A struct for each message, written by `build/catalogue.rs`.
#[allow(non_camel_case_types)]
pub mod messages {
    use super::Fill;

    #[inline(never)]
    fn format(key: &str, slots: &[(&str, &dyn Fill)]) -> String {
        let fillings: Vec<_> = slots.iter().map(|&(name, value)| (name, value.fill())).collect();
        super::translate(key, fillings)
    }

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}
