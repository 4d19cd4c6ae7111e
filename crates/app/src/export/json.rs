//! One JSON object on one line. Counts are strings, since they outgrow every JSON reader's numbers.

use serde::Serialize;
use serde_json::Value;
use turnwise_core::cards::SignedEntry;
use turnwise_core::{CardRules, Ending};

use super::writer::{Writer, sign};
use crate::page::{Keyword, TriangleSetup};

/// What closes the rows, and then the document.
const END: &str = "]}";

#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    game: Game<'a>,
    /// Only a difference has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    minus: Option<Game<'a>>,
    /// This field comes last and is empty, so that the rows can be written into it as they are computed.
    rows: [(); 0],
}

#[derive(Serialize)]
struct Game<'a> {
    p: usize,
    s: &'a [usize],
    g: &'a [usize],
    /// Only a custom game has `order` and `lose`.
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<&'a [usize]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lose: Option<&'static str>,
    v: Value,
}

impl<'a> Game<'a> {
    fn new(rules: &'a CardRules, ending: Ending) -> Self {
        Self {
            p: rules.players(),
            s: rules.turns(),
            g: rules.goals(),
            order: rules.is_custom().then(|| rules.order()),
            lose: rules.is_custom().then(|| rules.loss().word()),
            v: match ending {
                Ending::Loses(player) => player.into(),
                Ending::Draw => "draw".into(),
            },
        }
    }
}

#[derive(Serialize)]
struct JsonEntry {
    count: String,
    total: String,
    n: usize,
    m: usize,
    pascal_like: Option<bool>,
    draw_possible: bool,
}

impl From<&SignedEntry> for JsonEntry {
    fn from(entry: &SignedEntry) -> Self {
        Self {
            count: format!("{}{}", sign(entry), entry.chance.count()),
            total: entry.chance.total().to_string(),
            n: entry.n,
            m: entry.m,
            pascal_like: entry.pascal_like,
            draw_possible: entry.draw_possible,
        }
    }
}

pub struct Json<'a>(pub &'a TriangleSetup);

impl Writer for Json<'_> {
    fn head(&self) -> String {
        let subtracted = self.0.subtracted();
        let minus = subtracted.as_ref().map(|other| Game::new(&other.rules, other.ending));
        let document = to_json(&Document { game: Game::new(&self.0.rules, self.0.ending), minus, rows: [] });
        document.strip_suffix(END).expect("the rows come last").to_owned()
    }

    fn row(&self, entries: &[SignedEntry]) -> String {
        let row = to_json(&entries.iter().map(JsonEntry::from).collect::<Vec<_>>());
        let is_first = entries.len() == 1;
        if is_first { row } else { format!(",{row}") }
    }

    fn foot(&self, _: bool) -> String {
        format!("{END}\n")
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and text are always JSON")
}
