//! Who wins each empty board under a variant's rules.

use std::collections::BTreeMap;

use super::record::VariantRecord;
use super::rules::{Variant, Verdict};
use crate::cases::{GameKind, How, Threshold};
use crate::sequence::{Board, N_RANGE, Player, Rules};

/// The results that `turnwise cases` wrote, one to a line. `scripts/rebuild-variants` works them out afresh.
pub const STORED_VARIANTS: &str = include_str!("../../data/variants.jsonl");

/// What is known of the least n on which a sequence can be forced.
pub type LeastWin = Threshold;

/// Solved cases, and what follows from them under the same rules.
#[derive(Clone, Debug, Default)]
pub struct VariantTable {
    /// By variant, since nothing follows from one to another.
    solved: BTreeMap<Variant, Vec<VariantRecord>>,
}

impl VariantTable {
    /// The results that come with Turnwise.
    pub fn stored() -> Self {
        let mut table = Self::default();
        STORED_VARIANTS
            .lines()
            .filter_map(|line| VariantRecord::parse(line).ok()?)
            .for_each(|record| table.insert(record));
        table
    }

    /// Whether the record is news. It fails with the record that it contradicts.
    pub fn add(&mut self, record: VariantRecord) -> Result<bool, VariantRecord> {
        let by_count = VariantRecord { verdict: record.variant.without_a_sequence(), ..record };
        if record != by_count && has_too_few_sequences(record.variant, record.rules) {
            return Err(by_count);
        }
        match self.settled_by(record.variant, record.rules) {
            Some(known) if known.verdict != record.verdict => Err(known),
            Some(known) if known == record => Ok(false),
            _ => {
                self.insert(record);
                Ok(true)
            }
        }
    }

    fn insert(&mut self, record: VariantRecord) {
        let records = self.solved.entry(record.variant).or_default();
        records.push(record);
        if record.variant == Variant::BOTH {
            records.push(with_names_swapped(record));
        }
    }

    /// The solved case that settles this one: itself, or another with the same result.
    pub fn settled_by(&self, variant: Variant, rules: Rules) -> Option<VariantRecord> {
        let records = self.solved.get(&variant)?;
        let settles = |record: &&VariantRecord| match record.verdict {
            // A larger board helps both builders, so nothing follows.
            _ if variant == Variant::BOTH => false,
            Verdict::Wins(Player::Creator) => is_no_harder(rules, record.rules),
            _ => is_no_harder(record.rules, rules),
        };
        let itself = records.iter().find(|record| record.rules == rules);
        itself.or_else(|| records.iter().find(settles)).copied()
    }

    /// The result and its grounds, from the solved cases or from the count of sequences.
    pub fn known(&self, variant: Variant, rules: Rules) -> Option<(Verdict, How)> {
        match self.settled_by(variant, rules) {
            Some(record) if record.rules == rules => Some((record.verdict, How::Solved)),
            Some(record) => Some((record.verdict, How::Implied(record.rules))),
            None => has_too_few_sequences(variant, rules)
                .then_some((variant.without_a_sequence(), How::ErdosSelfridge)),
        }
    }

    /// The least board of a kind on which a sequence of `k` can be forced.
    pub fn least_win(&self, variant: Variant, kind: GameKind, k: usize) -> LeastWin {
        let boards = || N_RANGE.filter_map(|n| kind.case(n, k));
        let is_forced = |rules| Some(self.known(variant, rules)?.0 != variant.without_a_sequence());
        LeastWin {
            at_least: boards()
                .find(|&rules| is_forced(rules) != Some(false))
                .map_or(N_RANGE.end() + 1, Rules::n),
            at_most: boards().find(|&rules| is_forced(rules) == Some(true)).map(Rules::n),
        }
    }
}

/// Beck's form of the Erdős–Selfridge count. Against q numbers a turn, a builder fails with fewer than (q + 1)^(k - 1)
/// sequences, or moving second with fewer than (q + 1)^k. Where both build, only the first player could win.
fn has_too_few_sequences(variant: Variant, rules: Rules) -> bool {
    let builder_starts = variant.builds(rules.first());
    let power = rules.k() - usize::from(builder_starts);
    let too_many = (variant.breaker_takes() + 1).saturating_pow(power as u32);
    // A start and a step name a sequence, so most boards need no counting.
    rules.n().pow(2) < too_many || rules.sequences().take(too_many).count() < too_many
}

/// Whether Creator, against a Breaker who only blocks, wins `case` by winning `other`: each of the other's
/// sequences holds one of its own, and Creator starts no later.
fn is_no_harder(case: Rules, other: Rules) -> bool {
    let has_its_sequences = match other.board() {
        Board::Line => case.n() >= other.n(),
        Board::Wrap => case.board() == Board::Wrap && case.n() == other.n(),
    };
    has_its_sequences
        && case.k() <= other.k()
        && (case.first() == Player::Creator || other.first() == Player::Breaker)
}

/// Where both build, the sides differ only in name.
fn with_names_swapped(record: VariantRecord) -> VariantRecord {
    let VariantRecord { variant, rules, verdict } = record;
    let kind = GameKind { board: rules.board(), first: rules.first().opponent() };
    let verdict = match verdict {
        Verdict::Wins(side) => Verdict::Wins(side.opponent()),
        Verdict::Tie => Verdict::Tie,
    };
    VariantRecord {
        variant,
        rules: kind.case(rules.n(), rules.k()).expect("it has the same n and k"),
        verdict,
    }
}
