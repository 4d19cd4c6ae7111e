//! A formula with every sign written out, so that a student sees how it was read.

use turnwise_core::cards::{Formula, Operation};

/// How tightly a formula holds together, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Sum,
    Quotient,
    Product,
    Power,
    Whole,
}

fn binding(formula: &Formula) -> Binding {
    match formula {
        Formula::Of(Operation::Add | Operation::Subtract, ..) | Formula::Negative(_) => Binding::Sum,
        Formula::Of(Operation::Divide, ..) => Binding::Quotient,
        Formula::Of(Operation::Multiply, ..) => Binding::Product,
        Formula::Of(Operation::Power, ..) | Formula::Factorial(_) => Binding::Power,
        _ => Binding::Whole,
    }
}

/// Writes a part of a formula, in brackets if it binds less tightly than `least`.
fn part(formula: &Formula, least: Binding) -> String {
    let written = write_formula(formula);
    if binding(formula) < least { format!("({written})") } else { written }
}

pub fn write_formula(formula: &Formula) -> String {
    match formula {
        Formula::Constant(whole) => whole.to_string(),
        Formula::N => "n".to_owned(),
        Formula::M => "m".to_owned(),
        Formula::Negative(inner) => format!("−{}", part(inner, Binding::Power)),
        Formula::Floor(inner) => format!("⌊{}⌋", write_formula(inner)),
        Formula::Factorial(inner) => format!("{}!", part(inner, Binding::Whole)),
        Formula::Of(operation, a, b) => match operation {
            Operation::Add => format!("{} + {}", write_formula(a), part(b, Binding::Quotient)),
            Operation::Subtract => format!("{} − {}", write_formula(a), part(b, Binding::Quotient)),
            Operation::Multiply => format!("{} × {}", part(a, Binding::Product), part(b, Binding::Power)),
            Operation::Divide => format!("{} ÷ {}", part(a, Binding::Product), part(b, Binding::Power)),
            Operation::Power => format!("{}^{}", part(a, Binding::Whole), part(b, Binding::Whole)),
            Operation::Choose => format!("C({}, {})", write_formula(a), write_formula(b)),
        },
    }
}
