//! What an entry is called, for those who cannot see it.

use turnwise_app::catalogue::{Gap, Piece, pieces};
use turnwise_app::say;
use turnwise_app::triangle::{Cell, Notation};
use turnwise_core::cards::{Deck, Region};

/// What sets an entry apart, beside what its cell says.
#[derive(Clone, Copy)]
pub struct Highlights {
    pub is_lit: bool,
    pub is_parent: bool,
}

/// The names of entries for a screen reader. A drawing has hundreds of entries, so each message is translated once,
/// with gaps for what varies.
pub struct EntryNames {
    list: String,
    /// The message for the value as it is displayed, if that is neither the fraction nor its numerator.
    shown_as: Option<String>,
    exception: String,
    starting: String,
    no_draw: String,
    lit: String,
    parent: String,
}

impl EntryNames {
    /// If `tells_rule` is false, no name gives Pascal's rule away.
    pub fn new(show: Notation, tells_rule: bool) -> Self {
        Self {
            list: say!(list_comma, others = Gap(0), last = Gap(1)),
            shown_as: match show {
                Notation::Reduced => Some(say!(cell_reduced, fraction = Gap(0))),
                Notation::Decimals => Some(say!(cell_about, decimal = Gap(0))),
                _ => None,
            },
            exception: if tells_rule { say!(cell_breaks_rule) } else { say!(cell_exception) },
            starting: say!(cell_starting),
            no_draw: say!(cell_no_draw),
            lit: say!(cell_lit),
            parent: say!(cell_parent),
        }
    }

    /// "n=7, m=3: 16/35", and then a list of notes.
    pub fn of(&self, cell: &Cell, highlights: Highlights) -> String {
        let Deck { n, m } = cell.deck;
        let mut name = format!("n={n}, m={m}: {}", cell.fraction);
        if let Some(shown_as) = &self.shown_as {
            name = fill(&self.list, &[&name, &fill(shown_as, &[&cell.written.on_one_line()])]);
        }
        let notes = [
            (cell.is_exception, &self.exception),
            (cell.region == Region::StartingValue, &self.starting),
            (cell.region != Region::Draws, &self.no_draw),
            (highlights.is_lit, &self.lit),
            (highlights.is_parent, &self.parent),
        ];
        for (applies, note) in notes {
            if applies {
                name = fill(&self.list, &[&name, note]);
            }
        }
        name
    }
}

fn fill(message: &str, parts: &[&str]) -> String {
    let text = |piece| match piece {
        Piece::Text(text) => text,
        Piece::Gap(gap) => parts.get(usize::from(gap)).copied().unwrap_or_default(),
    };
    pieces(message).into_iter().map(text).collect()
}
