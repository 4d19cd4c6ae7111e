//! The words that differ from one variant to another.

use turnwise_core::cases::{CaseRange, GameKind, published_bounds};
use turnwise_core::sequence::Variant;
use turnwise_core::{Board, Rules};

use crate::catalogue::sentences;
use crate::say;

/// The published bounds for a Breaker who takes several numbers are for this k.
const PUBLISHED_K: usize = 3;

/// The rule that sets a variant apart from the standard game, or `None` for the standard game. `count` is the length of
/// a sequence, in words or as a letter.
pub fn rule(variant: Variant, count: &str) -> Option<String> {
    match variant {
        Variant::Standard => None,
        Variant::BothBuild => Some(say!(goal_both, count)),
        Variant::BreakerTakes(count) => Some(say!(goal_breaker_takes, count = usize::from(count))),
    }
}

/// The [`rule`], for a game's own k.
pub fn rule_of(rules: Rules) -> Option<String> {
    rule(rules.variant(), &say!(count_in_words, count = rules.k()))
}

/// The question that the least winning n answers.
pub fn least_title(variant: Variant) -> String {
    if variant == Variant::BothBuild { say!(least_title_both) } else { say!(least_title) }
}

/// The sentence that introduces the least winning n for one kind of game.
pub fn least_lead(GameKind { variant, board, first }: GameKind) -> String {
    match (variant, board) {
        (Variant::BothBuild, Board::Wrap) => say!(least_lead_both_circle),
        (Variant::BothBuild, _) => say!(least_lead_both_line),
        (_, Board::Wrap) => say!(least_lead_circle, first),
        _ => say!(least_lead_line, first),
    }
}

/// What a reader of a variant's least n must be told, in plain text.
pub fn least_notes(range: &CaseRange) -> String {
    let has_circles = range.kinds().any(|kind| kind.board == Board::Wrap);
    sentences([say!(least_open)].into_iter().chain(has_circles.then(|| say!(least_larger_circles))))
}

/// What others have published of a variant's least n.
pub fn published(variant: Variant) -> Option<String> {
    match variant {
        Variant::Standard => None,
        Variant::BothBuild => Some(say!(least_published_both)),
        Variant::BreakerTakes(q) => {
            let bounds = published_bounds(q);
            Some(say!(least_published, least = bounds.start(), most = bounds.end()))
        }
    }
}

/// The title of the least winning n in a file.
pub fn file_title(variant: Variant) -> String {
    match variant {
        Variant::Standard => say!(cases_file_title),
        Variant::BothBuild => say!(variant_file_title_both),
        Variant::BreakerTakes(q) => say!(variant_file_title_breaker, q = usize::from(q)),
    }
}

/// The paragraphs that explain the grids in a file.
pub fn file_key(range: &CaseRange) -> Vec<String> {
    match range.variant {
        Variant::Standard => vec![say!(cases_file_key)],
        Variant::BothBuild => vec![say!(variant_file_key_both), least_notes(range)],
        Variant::BreakerTakes(q) => {
            let bounds = published_bounds(q);
            let published = say!(variant_file_bounds, least = bounds.start(), most = bounds.end());
            let published = range.k.contains(&PUBLISHED_K).then_some(published);
            [Some(say!(variant_file_key_breaker)), published, Some(least_notes(range))]
                .into_iter()
                .flatten()
                .collect()
        }
    }
}
