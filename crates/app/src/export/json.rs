//! One JSON object on one line. Counts are strings, since they outgrow every JSON reader's numbers.

use super::Writer;
use crate::link::TriangleSetup;
use crate::words::join;
use turnwise_core::cards::{Ending, Entry};

pub struct Json<'a>(pub &'a TriangleSetup);

impl Writer for Json<'_> {
    fn head(&mut self) -> String {
        let rules = &self.0.rules;
        let (p, s, g) = (rules.players(), join(rules.turns(), ","), join(rules.goals(), ","));
        let v = match self.0.ending {
            Ending::Loses(player) => player.to_string(),
            Ending::Draw => r#""draw""#.to_owned(),
        };
        format!(r#"{{"p":{p},"s":[{s}],"g":[{g}],"v":{v},"rows":["#)
    }

    fn row(&mut self, entries: &[Entry]) -> String {
        let object = |Entry { n, m, chance, pascal_like, draw_possible, .. }: &Entry| {
            let (count, total) = (chance.count(), chance.total());
            let pascal_like = pascal_like.map_or("null".to_owned(), |like| like.to_string());
            format!(
                r#"{{"count":"{count}","total":"{total}","n":{n},"m":{m},"pascal_like":{pascal_like},"draw_possible":{draw_possible}}}"#
            )
        };
        format!("{}[{}]", if entries.len() == 1 { "" } else { "," }, join(entries.iter().map(object), ","))
    }

    fn foot(&mut self, _: bool) -> String {
        "]}\n".to_owned()
    }
}
