//! Reads a formula, with the signs that students use and the ones that they leave out.

use std::fmt;

use num_bigint::BigInt;
use turnwise_core::cards::{Formula, Operation};
use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, cut_err, delimited, eof, opt, preceded, repeat, terminated};
use winnow::error::{ContextError, ErrMode};
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use crate::link::{LONGEST_FORMULA, to_plain};
use crate::say;

const DEEPEST: usize = 12;
const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLong,
    TooDeep,
    NeedsValue,
    NeedsSign,
    NeedsClosing(char),
    NeedsComma,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misreading {
    pub fault: Fault,
    /// Of the character, from 1.
    pub place: usize,
    /// `None` at the end of the text.
    pub found: Option<char>,
}

impl fmt::Display for Misreading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match self.found {
            Some(found) => say!(formula_at, place = self.place, found = found.to_string()),
            None => say!(formula_at_end),
        };
        formatter.write_str(&match self.fault {
            Fault::TooLong => say!(formula_too_long, most = LONGEST_FORMULA),
            Fault::TooDeep => say!(formula_too_deep, place, most = DEEPEST),
            Fault::NeedsValue => say!(formula_needs_value, place),
            Fault::NeedsSign => say!(formula_needs_sign, place),
            Fault::NeedsClosing(bracket) => say!(formula_needs_closing, place, bracket = bracket.to_string()),
            Fault::NeedsComma => say!(formula_needs_comma, place),
        })
    }
}

type Failure = ErrMode<ContextError<Fault>>;
type Read<T> = Result<T, Failure>;

pub fn read_formula(text: &str) -> Result<Formula, Misreading> {
    let misreading =
        |fault, index: usize| Misreading { fault, place: index + 1, found: text.chars().nth(index) };
    if text.chars().nth(LONGEST_FORMULA).is_some() {
        return Err(misreading(Fault::TooLong, LONGEST_FORMULA));
    }
    let plain: String = text.chars().map(plain_letter).collect();
    if let Some(index) = too_deep_at(&plain) {
        return Err(misreading(Fault::TooDeep, index));
    }
    // As in "U(n,m) = …".
    let mut rest = plain.split_once('=').map_or(&plain[..], |(_, right_side)| right_side);
    terminated(sum, needed(eof, Fault::NeedsSign)).parse_next(&mut rest).map_err(|failure| {
        let fault = failure.into_inner().ok().and_then(|error| error.context().next().copied());
        misreading(fault.unwrap_or(Fault::NeedsValue), plain.chars().count() - rest.chars().count())
    })
}

/// One letter for each, so that a place in the plain text is a place in what was typed.
fn plain_letter(letter: char) -> char {
    if RAISED_DIGITS.contains(&letter) {
        return letter;
    }
    let plain: Vec<char> = to_plain(&letter.to_string()).chars().collect();
    match plain[..] {
        [] => ' ',
        ['x' | '×' | '·' | '⋅' | '∙' | '・' | '∗'] => '*',
        [':'] => '/',
        ['「'] => '[',
        ['」'] => ']',
        [';'] => ',',
        [plain] => plain,
        _ => letter,
    }
}

fn too_deep_at(plain: &str) -> Option<usize> {
    let mut depth = 0usize;
    plain.chars().position(|letter| {
        match letter {
            '(' | '[' | '{' | '⌊' => depth += 1,
            ')' | ']' | '}' | '⌋' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > DEEPEST
    })
}

fn spaced<'a, T>(parser: impl Parser<&'a str, T, Failure>) -> impl Parser<&'a str, T, Failure> {
    preceded(space0, parser)
}

/// Without it there is no other way to read the text.
fn needed<'a, T>(parser: impl Parser<&'a str, T, Failure>, fault: Fault) -> impl Parser<&'a str, T, Failure> {
    spaced(cut_err(parser).context(fault))
}

fn of(operation: Operation, a: Formula, b: Formula) -> Formula {
    Formula::Of(operation, Box::new(a), Box::new(b))
}

fn from_the_left((first, others): (Formula, Vec<(Operation, Formula)>)) -> Formula {
    others.into_iter().fold(first, |so_far, (operation, next)| of(operation, so_far, next))
}

fn sum(text: &mut &str) -> Read<Formula> {
    let sign = spaced(alt(('+'.value(Operation::Add), '-'.value(Operation::Subtract))));
    (product, repeat(0.., (sign, product))).map(from_the_left).parse_next(text)
}

fn product(text: &mut &str) -> Read<Formula> {
    let sign = spaced(alt(('*'.value(Operation::Multiply), '/'.value(Operation::Divide))));
    // As in 2n or n(n+1). A bare number is more likely a slip, as in "n2".
    let unsigned = spaced(|text: &mut &str| with_exponent(name_or_bracket(text)?, text));
    let next = alt(((sign, signed), unsigned.map(|factor| (Operation::Multiply, factor))));
    (signed, repeat(0.., next)).map(from_the_left).parse_next(text)
}

fn signed(text: &mut &str) -> Read<Formula> {
    match opt(spaced(one_of(['-', '+']))).parse_next(text)? {
        Some('-') => Ok(Formula::Negative(Box::new(signed(text)?))),
        Some(_) => signed(text),
        None => with_exponent(value(text)?, text),
    }
}

fn value(text: &mut &str) -> Read<Formula> {
    needed(alt((number, name_or_bracket)), Fault::NeedsValue).parse_next(text)
}

/// What may follow a value: ^2, **2 or ², or the rest of nCm.
fn with_exponent(base: Formula, text: &mut &str) -> Read<Formula> {
    let raised = take_while(1.., RAISED_DIGITS).map(|digits: &str| {
        let lowered =
            digits.chars().filter_map(|digit| RAISED_DIGITS.iter().position(|&raised| raised == digit));
        Formula::Constant(lowered.fold(BigInt::ZERO, |so_far, digit| so_far * 10 + digit))
    });
    let exponent = alt((preceded(spaced(alt(("^", "**"))), signed), raised));
    let taken = preceded(spaced('c'), spaced(alt((number, variable))));
    let rest = alt((exponent.map(|b| (Operation::Power, b)), taken.map(|b| (Operation::Choose, b))));
    Ok(from_the_left((base, opt(rest).parse_next(text)?.into_iter().collect())))
}

fn number(text: &mut &str) -> Read<Formula> {
    let (whole, places): (&str, Option<&str>) = (digit1, opt(preceded('.', digit1))).parse_next(text)?;
    let constant = |digits: String| Formula::Constant(digits.parse().expect("they are digits"));
    Ok(match places {
        Some(places) => of(
            Operation::Divide,
            constant(format!("{whole}{places}")),
            constant(format!("1{}", "0".repeat(places.len()))),
        ),
        None => constant(whole.to_owned()),
    })
}

fn variable(text: &mut &str) -> Read<Formula> {
    alt(('n'.value(Formula::N), 'm'.value(Formula::M))).parse_next(text)
}

fn name_or_bracket(text: &mut &str) -> Read<Formula> {
    let between =
        |opening: char, closing: char| delimited(opening, sum, needed(closing, Fault::NeedsClosing(closing)));
    // Schools in Japan and Spain write the floor as [x], which leaves a whole number as it is.
    let floor = alt((preceded("floor", spaced(between('(', ')'))), between('⌊', '⌋'), between('[', ']')));
    let pair = (sum, preceded(needed(',', Fault::NeedsComma), sum));
    let choose = delimited(
        (alt(("choose", "comb", "binomial", "binom", "ncr", "c")), spaced('(')),
        pair,
        needed(')', Fault::NeedsClosing(')')),
    );
    alt((
        floor.map(|inner| Formula::Floor(Box::new(inner))),
        choose.map(|(from, taken)| of(Operation::Choose, from, taken)),
        variable,
        between('(', ')'),
        between('{', '}'),
    ))
    .parse_next(text)
}
