//! What can go in a message's slot. [`Fill`] is not implemented for every `Display` type, since that would let
//! untranslated English into a message.

use turnwise_core::Number;

pub enum Filling {
    /// A number, which chooses the plural form and is written with the language's grouping, as in 1,000.
    Quantity(f64),
    Text(String),
}

/// A value that can be put in a message's slot.
pub trait Fill {
    fn fill(&self) -> Filling;
}

impl<T: Fill + ?Sized> Fill for &T {
    fn fill(&self) -> Filling {
        (**self).fill()
    }
}

macro_rules! quantities {
    ($($kind:ty),+) => {$(
        impl Fill for $kind {
            fn fill(&self) -> Filling {
                Filling::Quantity(*self as f64)
            }
        }
    )+};
}

quantities!(u8, i32, u32, usize);

impl Fill for str {
    fn fill(&self) -> Filling {
        Filling::Text(self.to_owned())
    }
}

impl Fill for String {
    fn fill(&self) -> Filling {
        self.as_str().fill()
    }
}

impl Fill for Number {
    fn fill(&self) -> Filling {
        self.get().fill()
    }
}

/// Holds the place of something that is not text, such as a field in a sentence. [`pieces`] finds it again.
#[derive(Clone, Copy)]
pub struct Gap(pub u8);

/// Gaps are written as characters from this code point on, which Unicode leaves for private use.
const FIRST_GAP: u32 = 0xe000;

impl Fill for Gap {
    fn fill(&self) -> Filling {
        Filling::Text(char::from_u32(FIRST_GAP + u32::from(self.0)).into_iter().collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a str),
    Gap(u8),
}

/// Splits a message at its gaps. The first and last pieces are always text, which may be empty.
pub fn pieces(message: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (place, letter) in message.char_indices() {
        if let Ok(gap) = u8::try_from(u32::from(letter).wrapping_sub(FIRST_GAP)) {
            pieces.extend([Piece::Text(&message[start..place]), Piece::Gap(gap)]);
            start = place + letter.len_utf8();
        }
    }
    pieces.push(Piece::Text(&message[start..]));
    pieces
}
