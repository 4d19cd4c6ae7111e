//! The many characters that students type or paste for the few that a formula has.

use std::ops::RangeInclusive;

use crate::link::to_plain;

/// The ranges of Unicode's superscripts and subscripts. Making them plain would change their meaning: 2ᵐ is not 2m.
const SUPERSCRIPTS_AND_SUBSCRIPTS: &[RangeInclusive<char>] =
    &['²'..='³', '¹'..='º', 'ª'..='ª', 'ʰ'..='˿', 'ᴬ'..='ᶿ', '⁰'..='ₜ', 'ⱼ'..='ⱽ', 'ꟲ'..='ꟴ'];

/// The small forms of [`FULL_SIZE`], in its order.
#[derive(Clone, Copy)]
pub struct SmallLetters(&'static str);

const FULL_SIZE: &str = "0123456789+-()nmnm";
/// The superscripts. The last two are the capitals N and M.
pub const RAISED: SmallLetters = SmallLetters("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵐᴺᴹ");
pub const LOWERED: SmallLetters = SmallLetters("₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙₘ");

impl SmallLetters {
    pub fn has(self, letter: char) -> bool {
        self.0.contains(letter)
    }

    pub fn in_full_size(self, run: &str) -> String {
        let full_size = |letter| self.0.chars().zip(FULL_SIZE.chars()).find(|&(small, _)| small == letter);
        run.chars().filter_map(full_size).map(|(_, full)| full).collect()
    }
}

/// Converts a character to its plain form. It is always one character, so that a place in the plain text is the same
/// place in what was typed.
pub fn plain_letter(letter: char) -> char {
    if SUPERSCRIPTS_AND_SUBSCRIPTS.iter().any(|block| block.contains(&letter)) {
        return letter;
    }
    let plain: Vec<char> = to_plain(&letter.to_string()).chars().collect();
    match plain[..] {
        [] => ' ',
        ['×' | '·' | '⋅' | '∙' | '・' | '∗'] => '*',
        [':'] => '/',
        ['「'] => '[',
        ['」'] => ']',
        [';'] => ',',
        [plain] => plain,
        _ => letter,
    }
}
