//! The sizes in which needs can be packed. The search is compiled once for each.
//!
//! [`FORMS`] is the one list of them. Both [`with_packed!`] and [`repack_at`] read it, so a form is left only for
//! a smaller one that is sure to hold its needs, and the search cannot repack for ever.

use super::count::LONGEST_NEED;

/// One size of packed needs.
#[derive(Clone, Copy)]
pub struct Form {
    /// The words in a set of needs. Each holds 64.
    pub words: usize,
    /// The most numbers in a need.
    pub longest: usize,
    /// Boards of over 64 numbers get fewer forms, to keep the worker's download small.
    serves_wide_boards: bool,
}

/// Every packed form, with the fastest first.
pub const FORMS: [Form; 7] = [
    Form { words: 1, longest: 5, serves_wide_boards: false },
    Form { words: 1, longest: 7, serves_wide_boards: false },
    Form { words: 2, longest: 7, serves_wide_boards: true },
    Form { words: 2, longest: LONGEST_NEED, serves_wide_boards: false },
    Form { words: 4, longest: 7, serves_wide_boards: false },
    Form { words: 8, longest: 7, serves_wide_boards: true },
    Form { words: 8, longest: LONGEST_NEED, serves_wide_boards: true },
];
pub const SMALLEST: Form = FORMS[0];
pub const LARGEST: Form = FORMS[FORMS.len() - 1];

impl Form {
    pub const fn most_needs(self) -> usize {
        64 * self.words
    }

    /// Whether it is compiled for sets of numbers of this many words.
    pub const fn serves(self, width: usize) -> bool {
        width == 1 || self.serves_wide_boards
    }

    #[inline(always)]
    pub const fn holds(self, count: usize, longest: usize) -> bool {
        count <= self.most_needs() && longest <= self.longest
    }
}

/// For needs of up to `longest` numbers that are kept in `words` words: the most that fit a form with fewer words,
/// or 0 if there is none.
pub const fn repack_at(width: usize, words: usize, longest: usize) -> usize {
    let mut most = 0;
    let mut place = 0;
    while place < FORMS.len() {
        let form = FORMS[place];
        let is_smaller = form.serves(width) && form.words < words && form.longest >= longest;
        if is_smaller && form.most_needs() > most {
            most = form.most_needs();
        }
        place += 1;
    }
    most
}

/// Evaluates `$body` with `$packed` bound to the first of [`FORMS`] that holds some needs. There must be at most
/// `List::REPACK_AT` of them. It is a macro because each form is a type of its own.
macro_rules! with_packed {
    ($width:ident, $needs:expr, |$packed:ident| $body:expr) => {
        with_packed!($width, $needs, |$packed| $body, places: 0 1 2 3 4 5 6)
    };
    ($width:ident, $needs:expr, |$packed:ident| $body:expr, places: $($place:literal)*) => {{
        use $crate::solver::needs::{FORMS, Incidence, Packed};
        const { assert!([$($place),*].len() == FORMS.len(), "every form needs its place in with_packed!") };
        let count = $needs.count();
        let longest = $needs.iter().map(|need| need.len()).max().unwrap_or(0);
        $(if const { FORMS[$place].serves($width) } && FORMS[$place].holds(count, longest) {
            let mut incidence = Incidence::<$width, { FORMS[$place].words }>::empty();
            let $packed = Packed::<$width, { FORMS[$place].words }, { FORMS[$place].longest }>::new(
                &mut incidence,
                $needs.iter(),
            );
            $body
        } else)* {
            unreachable!("too many needs to pack")
        }
    }};
}
pub(in crate::solver) use with_packed;
