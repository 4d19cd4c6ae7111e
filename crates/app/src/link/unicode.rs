//! Plain ASCII in place of what keyboards, editors and chat programs put for it.

// DIGITS, DASHES and INVISIBLE, which build/unicode.rs takes from Unicode's tables.
include!(concat!(env!("OUT_DIR"), "/unicode.rs"));

/// Lower-case ASCII for any script's digits, any dash or space, and the compatibility (NFKC) forms of letters
/// and numbers. Invisible marks go, and all else stays.
pub fn to_plain(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') {
        return text.to_ascii_lowercase();
    }
    // Beside ordinary digits, ² or ½ means something else: 10² is not 102.
    let has_digits = text.chars().any(|letter| digit(letter).is_some());
    let mut plain = String::new();
    for letter in text.chars().filter(|&letter| place_in(INVISIBLE, letter).is_none()) {
        if let Some(ascii) = digit(letter).or_else(|| punctuation(letter)) {
            plain.push(ascii);
            continue;
        }
        match ascii_form(letter) {
            Some(form) if !(has_digits && form.starts_with(|first: char| first.is_ascii_digit())) => {
                plain.push_str(&form)
            }
            _ => plain.push(letter.to_ascii_lowercase()),
        }
    }
    plain
}

pub fn is_dash(letter: char) -> bool {
    // A Japanese keyboard's minus key types the long vowel mark.
    place_in(DASHES, letter).is_some() || matches!(letter, 'ー' | 'ｰ')
}

fn place_in(runs: &[(char, char)], letter: char) -> Option<u32> {
    let (first, _) = runs.iter().find(|&&(first, last)| (first..=last).contains(&letter))?;
    Some(letter as u32 - *first as u32)
}

/// Unicode promises that each script's digits stand together, from 0 to 9.
fn digit(letter: char) -> Option<char> {
    char::from_digit(place_in(DIGITS, letter)? % 10, 10)
}

fn punctuation(letter: char) -> Option<char> {
    match letter {
        '、' | '､' | '،' => Some(','),
        '。' | '｡' | '٫' | '…' => Some('.'),
        '⁄' | '∕' | '÷' => Some('/'),
        '’' | '٬' => Some('\''),
        _ if is_dash(letter) => Some('-'),
        _ if letter.is_whitespace() => Some(' '),
        _ => None,
    }
}

/// The NFKC form in lower case, if that is one ASCII character, a number or a fraction.
fn ascii_form(letter: char) -> Option<String> {
    let form = nfkc(letter).replace('⁄', "/").to_ascii_lowercase();
    let is_number = form.bytes().all(|byte| byte.is_ascii_digit() || byte == b'/');
    (form.len() == 1 || is_number).then_some(form)
}

/// Normalises with the browser's own Unicode tables, so that the page need not carry any.
#[cfg(target_family = "wasm")]
fn nfkc(letter: char) -> String {
    js_sys::JsString::from(letter).normalize("NFKC").into()
}

#[cfg(not(target_family = "wasm"))]
fn nfkc(letter: char) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(letter).collect()
}
