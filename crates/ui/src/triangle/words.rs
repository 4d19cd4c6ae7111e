//! The caption, the task and the key, each in words that fit the notation.

use turnwise_app::link::TriangleSetup;
use turnwise_app::triangle::Notation;
use turnwise_app::words::LONGEST_NUMBER;
use turnwise_core::cards::digits_in_row;
use yew::prelude::*;

/// What an entry is.
pub fn caption(&TriangleSetup { ending, show, modulus, .. }: &TriangleSetup) -> String {
    match show {
        Notation::Fractions => format!("Each entry is the chance that {ending}."),
        Notation::Reduced => format!("Each entry is the chance that {ending}, in lowest terms."),
        Notation::Decimals => {
            format!("Each entry is the chance that {ending}, to {} decimal places.", Notation::PLACES)
        }
        Notation::Numerators => format!("Each entry counts the orders of the deck in which {ending}."),
        Notation::Gasket => format!(
            "Each spot counts the orders of the deck in which {ending}. Its colour is the remainder when that \
             count is divided by {modulus}."
        ),
    }
}

/// Whether the counts, which the Pascal rule is about, cannot be read from an entry.
pub fn hides_the_counts(show: Notation) -> bool {
    matches!(show, Notation::Reduced | Notation::Decimals)
}

/// What a locked triangle asks. Reducing and rounding hide the rule, so those ask something else.
pub fn task(show: Notation) -> &'static str {
    match show {
        Notation::Fractions | Notation::Numerators => "Find out how an entry comes from the two above it.",
        Notation::Reduced | Notation::Decimals => {
            "Find out how the chance changes along a row, and from row to row."
        }
        Notation::Gasket => "Describe the pattern, and find out where it repeats.",
    }
}

fn rule(show: Notation) -> &'static str {
    match show {
        Notation::Fractions => {
            "Take two neighbours inside, add the tops and add the bottoms: you get the entry below."
        }
        Notation::Numerators | Notation::Gasket => "Add two neighbours inside: you get the entry below.",
        Notation::Reduced | Notation::Decimals => {
            "Choose Fractions to see how an entry there comes from the two above it."
        }
    }
}

fn exception(show: Notation, locked: bool) -> &'static str {
    match show {
        Notation::Reduced | Notation::Decimals => {
            "An exception to a pattern that the unreduced fractions follow."
        }
        _ if locked => "An exception to the pattern.",
        Notation::Fractions => "The tops above give another number.",
        Notation::Numerators | Notation::Gasket => "The two entries above give another number.",
    }
}

/// In a set exercise, the key does not give the rule away.
pub fn legend(&TriangleSetup { show, rows, .. }: &TriangleSetup, locked: bool) -> Html {
    let has_long_numbers = show != Notation::Decimals && digits_in_row(rows) > LONGEST_NUMBER;
    let names_a_control = hides_the_counts(show);
    html! {
        <section class="card legend" aria-label="Key">
            <p class="quiet">{"Row n is a deck of n cards. Along it, m = 1 to n of them are red."}</p>
            if show != Notation::Gasket {
                <p>
                    <b class="red">{"Red outline: "}</b>{"no draw is possible. "}
                    if !locked { <span class={names_a_control.then_some("not-printed")}>{rule(show)}</span> }
                </p>
                <p><span class="swatch starting" aria-hidden="true" />
                    {"A starting value: it has no draw, but its left parent does."}</p>
                <p><span class="swatch exception" aria-hidden="true">{"≠"}</span>{exception(show, locked)}</p>
                if has_long_numbers {
                    <p class="quiet">
                        {format!("Numbers of over {LONGEST_NUMBER} digits are rounded to three figures.")}</p>
                }
            }
        </section>
    }
}
