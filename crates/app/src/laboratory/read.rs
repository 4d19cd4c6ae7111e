//! Reads a formula, with the signs that students use and the ones that they leave out. What could be meant in
//! two ways is refused.

use std::fmt;

use turnwise_core::cards::{Formula, Operation};
use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, cut_err, delimited, eof, fail, not, opt, peek, preceded, repeat, terminated};
use winnow::error::{ContextError, ErrMode};
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::letters::{LOWERED, RAISED, SmallLetters, plain_letter};
use crate::page::LONGEST_FORMULA;
use crate::say;

const DEEPEST: usize = 12;
/// What may follow the name in `U(n,m) = …`, without its brackets and underscore.
const ARGUMENTS: &[&str] = &["", "n", "m", "n,m", "m,n", "ₙ,ₘ", "ₙₘ"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormulaFault {
    TooLong,
    TooDeep,
    NeedsValue,
    NeedsSign,
    NeedsClosing(char),
    NeedsComma,
    NeedsBrackets,
    /// The left side of the equals sign is something other than a name for the numerator.
    NotAName,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormulaError {
    pub fault: FormulaFault,
    /// The place of the character at fault, counted from 1.
    pub place: usize,
    /// The character at fault, or `None` at the end of the text.
    pub found: Option<char>,
}

impl fmt::Display for FormulaError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match self.found {
            Some(found) => say!(formula_at, place = self.place, found = found.to_string()),
            None => say!(formula_at_end),
        };
        formatter.write_str(&match self.fault {
            FormulaFault::TooLong => say!(formula_too_long, most = LONGEST_FORMULA),
            FormulaFault::TooDeep => say!(formula_too_deep, place, most = DEEPEST),
            FormulaFault::NeedsValue => say!(formula_needs_value, place),
            FormulaFault::NeedsSign => say!(formula_needs_sign, place),
            FormulaFault::NeedsClosing(bracket) => {
                say!(formula_needs_closing, place, bracket = bracket.to_string())
            }
            FormulaFault::NeedsComma => say!(formula_needs_comma, place),
            FormulaFault::NeedsBrackets => say!(formula_needs_brackets, place),
            FormulaFault::NotAName => say!(formula_not_a_name, place),
        })
    }
}

type Failure = ErrMode<ContextError<FormulaFault>>;
type Read<T> = Result<T, Failure>;

pub fn read_formula(text: &str) -> Result<Formula, FormulaError> {
    let error_at =
        |fault, index: usize| FormulaError { fault, place: index + 1, found: text.chars().nth(index) };
    if text.chars().nth(LONGEST_FORMULA).is_some() {
        return Err(error_at(FormulaFault::TooLong, LONGEST_FORMULA));
    }
    let plain: String = text.chars().map(plain_letter).collect();
    if let Some(index) = too_deep_at(&plain) {
        return Err(error_at(FormulaFault::TooDeep, index));
    }
    if let Some(index) = unclear_choose_at(&plain) {
        return Err(error_at(FormulaFault::NeedsBrackets, index));
    }
    let (left_side, mut rest) = plain.split_once('=').unwrap_or(("", &plain));
    if !is_name(left_side) {
        return Err(error_at(FormulaFault::NotAName, left_side.chars().count()));
    }
    whole_formula(&mut rest).map_err(|failure| {
        let fault = failure.into_inner().ok().and_then(|error| error.context().next().copied());
        error_at(fault.unwrap_or(FormulaFault::NeedsValue), plain.chars().count() - rest.chars().count())
    })
}

/// Whether the left side of an equation only names the top, as `top`, `U(n,m)` or nothing at all does.
fn is_name(left_side: &str) -> bool {
    let name = left_side.trim().trim_start_matches("the ");
    let arguments = name.trim_start_matches(|letter: char| letter.is_alphabetic() && !LOWERED.has(letter));
    let arguments = arguments.replace([' ', '_', '(', ')', '[', ']', '{', '}'], "");
    let is_formula = whole_formula(&mut { left_side }).is_ok();
    ARGUMENTS.contains(&arguments.as_str()) && !is_formula
}

/// The place of the C in `n-1Cm`, which may mean C(n − 1, m) or n − C(1, m).
fn unclear_choose_at(plain: &str) -> Option<usize> {
    let is_unclear = |&(index, _): &(usize, &str)| {
        let before = &plain[..index];
        let before_number = before.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let follows_sum = ["n-", "n+", "m-", "m+"].iter().any(|start| before_number.ends_with(start));
        follows_sum && before_number != before && choose_call(&mut &plain[index..]).is_err()
    };
    plain.match_indices('c').find(is_unclear).map(|(index, _)| plain[..index].chars().count())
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

/// Makes a parser compulsory: if it fails, `fault` is reported, and no other reading of the text is tried.
fn needed<'a, T>(
    parser: impl Parser<&'a str, T, Failure>,
    fault: FormulaFault,
) -> impl Parser<&'a str, T, Failure> {
    spaced(cut_err(parser).context(fault))
}

fn of(operation: Operation, a: Formula, b: Formula) -> Formula {
    Formula::Of(operation, Box::new(a), Box::new(b))
}

fn from_the_left((first, others): (Formula, Vec<(Operation, Formula)>)) -> Formula {
    others.into_iter().fold(first, |so_far, (operation, next)| of(operation, so_far, next))
}

fn whole_formula(text: &mut &str) -> Read<Formula> {
    terminated(sum, needed(eof, FormulaFault::NeedsSign)).parse_next(text)
}

fn sum(text: &mut &str) -> Read<Formula> {
    let sign = spaced(alt(('+'.value(Operation::Add), '-'.value(Operation::Subtract))));
    (product, repeat(0.., (sign, product))).map(from_the_left).parse_next(text)
}

fn product(text: &mut &str) -> Read<Formula> {
    let mut factors = vec![];
    let first = signed(text)?;
    loop {
        let factor = match opt(spaced(times_or_divide)).parse_next(text)? {
            Some(operation) => (operation, signed(text)?),
            None => {
                // n!/m!(n-m)! is usually meant to divide by both factors, and 1/2n(n+1) only by 2.
                let follows_divisor =
                    matches!(factors.last(), Some((Operation::Divide, divisor)) if !is_number(divisor));
                if follows_divisor && opt(peek(spaced(factor_without_sign))).parse_next(text)?.is_some() {
                    return needed(fail, FormulaFault::NeedsBrackets).parse_next(text);
                }
                let Some(factor) = opt(spaced(factor_without_sign)).parse_next(text)? else { break };
                (Operation::Multiply, factor)
            }
        };
        factors.push(factor);
    }
    Ok(from_the_left((first, factors)))
}

fn is_number(formula: &Formula) -> bool {
    matches!(formula, Formula::Constant(_))
}

fn times_or_divide(text: &mut &str) -> Read<Operation> {
    // In 3x+1, the x is meant as an unknown.
    let letter_x = terminated('x', not(spaced(one_of(['+', '-']))));
    alt((alt(('*', letter_x)).value(Operation::Multiply), '/'.value(Operation::Divide))).parse_next(text)
}

/// Reads a factor with no multiplication sign, as in 2n or n(n+1). A bare number is not one, since "n2" is likely a
/// slip.
fn factor_without_sign(text: &mut &str) -> Read<Formula> {
    with_ending(name_or_bracket(text)?, text)
}

fn signed(text: &mut &str) -> Read<Formula> {
    match opt(spaced(one_of(['-', '+']))).parse_next(text)? {
        Some('-') => Ok(Formula::Negative(Box::new(signed(text)?))),
        Some(_) => signed(text),
        None => with_ending(value(text)?, text),
    }
}

fn value(text: &mut &str) -> Read<Formula> {
    needed(alt((number, name_or_bracket)), FormulaFault::NeedsValue).parse_next(text)
}

/// Reads what may follow a value: a factorial sign, and then ^2, **2 or ², or the rest of nCm.
fn with_ending(mut base: Formula, text: &mut &str) -> Read<Formula> {
    if opt(spaced('!')).parse_next(text)?.is_some() {
        base = Formula::Factorial(Box::new(base));
    }
    // In 2ⁿCₘ, the raised letter belongs to the C.
    let raised = terminated(in_small_letters(RAISED), not(('c', in_small_letters(LOWERED))));
    let exponent = alt((preceded(spaced(alt(("^", "**"))), signed), raised));
    // With a comma, as in nC(n,2), the C is a factor of its own.
    let bracketed = delimited('(', sum, spaced(')'));
    let taken = preceded(spaced('c'), spaced(alt((number, variable, bracketed))));
    let rest = alt((exponent.map(|b| (Operation::Power, b)), taken.map(|b| (Operation::Choose, b))));
    Ok(from_the_left((base, opt(rest).parse_next(text)?.into_iter().collect())))
}

/// A run of raised or lowered letters that is a formula in itself, as ⁿ⁻¹ is.
fn in_small_letters<'a>(letters: SmallLetters) -> impl Parser<&'a str, Formula, Failure> {
    take_while(1.., move |letter| letters.has(letter))
        .verify_map(move |run: &str| whole_formula(&mut letters.in_full_size(run).as_str()).ok())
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
    let between = |opening: char, closing: char| {
        delimited(opening, sum, needed(closing, FormulaFault::NeedsClosing(closing)))
    };
    // Schools in Japan and Spain write the floor as [x], which leaves a whole number as it is.
    let floor = alt((preceded("floor", spaced(between('(', ')'))), between('⌊', '⌋'), between('[', ']')));
    let from = alt((in_small_letters(LOWERED), in_small_letters(RAISED)));
    let choose = alt((choose_call, (from, preceded('c', in_small_letters(LOWERED)))));
    alt((
        floor.map(|inner| Formula::Floor(Box::new(inner))),
        choose.map(|(from, taken)| of(Operation::Choose, from, taken)),
        variable,
        between('(', ')'),
        between('{', '}'),
    ))
    .parse_next(text)
}

/// The two values in C(a, b).
fn choose_call(text: &mut &str) -> Read<(Formula, Formula)> {
    delimited(
        (alt(("choose", "comb", "binomial", "binom", "ncr", "c")), spaced('(')),
        (sum, preceded(needed(',', FormulaFault::NeedsComma), sum)),
        needed(')', FormulaFault::NeedsClosing(')')),
    )
    .parse_next(text)
}
