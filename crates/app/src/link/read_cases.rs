//! The parameters of the Cases view.

use std::ops::RangeInclusive;

use super::reader::Reader;
use super::values::{items, tidy, whole_number};
use super::{Cause, read_list};
use crate::page::{CasesSetup, Keyword};
use turnwise_core::cases::CaseRange;
use turnwise_core::sequence::{Board, K_RANGE, N_RANGE, Player, Rules, Variant};

impl Reader<'_> {
    pub fn cases(&mut self) -> CasesSetup {
        let variant = self.variant();
        let default = CasesSetup::default();
        let n = self.range("n", N_RANGE);
        let k = self.range("k", K_RANGE);
        let k = match (&n, k) {
            (Some(n), Some(k)) if k.start() > n.end() => {
                self.reject("k", Cause::MoreThan { other: "n", value: *n.end() })
            }
            (_, k) => k,
        };
        let n = n.unwrap_or(default.range.n);
        let k = k.unwrap_or(*default.range.k.start().min(n.end())..=*default.range.k.end().min(n.end()));
        CasesSetup {
            range: CaseRange {
                variant,
                n,
                k,
                board: self.one_or_both("board"),
                first: self.one_or_both("first"),
            },
            is_blank: self.is_on_unless_clearly_off("blank"),
            seconds: self.number("seconds", CasesSetup::SECONDS_RANGE).unwrap_or(default.seconds),
            strategy: self.strategy(variant),
        }
    }

    fn strategy(&mut self, variant: Variant) -> Option<Rules> {
        let rules =
            board(self.fields.get("strategy")?).or_else(|| self.reject("strategy", Cause::NotABoard))?;
        Some(rules.with_variant(variant))
    }

    fn range(&mut self, name: &'static str, limits: RangeInclusive<usize>) -> Option<RangeInclusive<usize>> {
        let text = tidy(self.fields.get(name)?).replace("..", "-").replace("to", "-");
        let cause = Cause::NotARange { least: *limits.start(), most: *limits.end() };
        match read_list(name, &text, limits).as_deref() {
            Ok(&[only]) => Some(only..=only),
            // "3,5" is not 3 to 5, but "3,4" is 3 to 4.
            Ok(&[from, to]) if from <= to && (text.contains('-') || from + 1 == to) => Some(from..=to),
            _ => self.reject(name, cause),
        }
    }

    fn one_or_both<K: Keyword>(&mut self, name: &'static str) -> Option<K> {
        if tidy(self.fields.get(name)?) == "both" { None } else { self.keyword(name) }
    }
}

fn board(text: &str) -> Option<Rules> {
    let parts = items(&tidy(text));
    let number = |place: usize| usize::try_from(whole_number(parts.get(place)?)?).ok();
    let board = parts.get(2).map_or(Some(Board::Line), |word| Board::from_word(word))?;
    let first = parts.get(3).map_or(Some(Player::Creator), |word| Player::from_word(word))?;
    Rules::new(number(0)?, number(1)?, board, first).ok().filter(|_| parts.len() <= 4)
}
