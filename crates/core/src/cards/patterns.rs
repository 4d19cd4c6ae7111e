//! What a whole triangle shows: where the Pascal rule holds, and its row and diagonal sums.

use num_bigint::BigUint;

use super::{Deck, Ending, Region, StoredTriangle};
use crate::words::{LONGEST_NUMBER, count, grouped, join, list, shortened};

const ROWS_NAMED: usize = 6;
const SUMS_LISTED: usize = 20;

impl StoredTriangle {
    /// Beyond the orders that can last until the final card, an entry was worked out as its parents' sum.
    pub fn exceptions_in_row(&self, n: usize) -> impl Iterator<Item = Deck> {
        let decks = (2..n.min(self.rules.most_reds_in_a_draw(n - 1) + 2)).map(move |m| Deck { n, m });
        decks.filter(|&deck| self.is_pascal_like(deck) == Some(false))
    }

    /// One line on the first `rows` rows, given their exceptions.
    pub fn pascal_summary(&self, rows: usize, exceptions: &[Deck]) -> String {
        let with_parents = (rows - 1) * rows.saturating_sub(2) / 2;
        let entries = format!(
            "{} with two parents",
            if with_parents == 1 {
                "1 entry".into()
            } else {
                format!("{} entries", grouped(with_parents as u64))
            }
        );
        let mut in_rows: Vec<usize> = exceptions.iter().map(|deck| deck.n).collect();
        in_rows.dedup();
        let place = match in_rows[..] {
            [] if with_parents == 0 => {
                return "No entry has two parents yet. Add some rows to see the Pascal rule.".into();
            }
            [] => return format!("**The Pascal rule holds everywhere:** {entries}, and no exception."),
            [row] => format!("row {row}"),
            _ if in_rows.len() <= ROWS_NAMED => format!("rows {}", list(&in_rows, "and")),
            _ => count(in_rows.len(), "row"),
        };
        let is_clear = exceptions.iter().all(|&deck| self.rules.region(deck) != Region::NoDraws);
        format!(
            "**The Pascal rule has {}** among {entries}, in {place}.{}",
            count(exceptions.len(), "exception"),
            if is_clear { " It holds wherever the left parent has no draw." } else { "" }
        )
    }

    pub fn row_sum(&self, n: usize) -> BigUint {
        self.counts[n][1..].iter().sum()
    }

    /// B(n) = U(n,1) + U(n-1,2) + ...
    pub fn diagonal_sum(&self, n: usize) -> BigUint {
        self.diagonal(n).sum()
    }

    fn diagonal(&self, n: usize) -> impl Iterator<Item = &BigUint> {
        (1..=n.div_ceil(2)).map(move |m| &self.counts[n + 1 - m][m])
    }

    /// The sums of a stored triangle, with Game 1's rule checked for each, and links that light each diagonal.
    pub fn sums(&self, rows: usize, diagonal: Option<usize>, link_to: &dyn Fn(usize) -> String) -> String {
        let sums: Vec<BigUint> = (0..=rows).map(|n| self.diagonal_sum(n)).collect();
        let bonus = |n: usize| u8::from(self.ending == Ending::Loses(self.rules.seat_of_card(n - 1) + 1));
        let by_rule = |n: usize| &sums[n - 1] + &sums[n - 2] + bonus(n);
        let short = |value: &BigUint| shortened(&value.to_string());
        let sign = |value: &BigUint| if value.to_string().len() > LONGEST_NUMBER { '≈' } else { '=' };
        let failures = (3..=rows).filter(|&n| by_rule(n) != sums[n]).count();
        let (terms, rule) = (
            count(rows.saturating_sub(2), "term"),
            "Game 1’s rule is B(n) = B(n−1) + B(n−2), plus 1 when card n is player v’s.",
        );
        let verdict = if failures == 0 {
            format!("Here it holds for all {terms}.")
        } else {
            format!("Here it fails for {failures} of {terms}.")
        };
        let lit = diagonal.map_or("Pick a diagonal to light it up in the triangle.".into(), |n| {
            let more = if self.diagonal(n).count() > SUMS_LISTED { " + …" } else { "" };
            format!(
                "Lit up: **B({n}) {sign} {}{more} {sign} {}**",
                join(self.diagonal(n).take(SUMS_LISTED).map(short), " + "),
                short(&sums[n]),
                sign = sign(&sums[n])
            )
        });
        let row = |n: usize| {
            let link = link_to(n);
            let check = if n < 3 {
                "a first term".into()
            } else {
                let (extra, mark) =
                    (if bonus(n) == 1 { " + 1" } else { "" }, if by_rule(n) == sums[n] { "✓" } else { "✕" });
                format!(
                    "{mark} {} + {}{extra} {} {}",
                    short(&sums[n - 1]),
                    short(&sums[n - 2]),
                    sign(&by_rule(n)),
                    short(&by_rule(n))
                )
            };
            format!(
                "| {n} | {} | [B({n}) {} {}]({link}) | {check} |",
                short(&self.row_sum(n)),
                sign(&sums[n]),
                short(&sums[n])
            )
        };
        let last = (diagonal.unwrap_or(0) + SUMS_LISTED / 2).max(SUMS_LISTED).min(rows);
        format!(
            "The diagonal sum B(n) adds the tops from the start of row n, going up and to the right. \
             {rule} **{verdict}**\n\n{lit}\n\n\
             | n | Row sum | Diagonal sum | By the rule |\n{}",
            join((last.saturating_sub(SUMS_LISTED) + 1..=last).map(row), "\n")
        )
    }
}
