//! The slides' claims, each with its verdict and the evidence.

use turnwise_core::cases::{Growth, Reversal, SlideClaims, StrategyTwoWin};
use turnwise_core::{Board, Player, Rules};

use super::cases_thresholds::ratio;
use crate::catalogue::{and_list, comma_list, or_list, sentences};
use crate::in_words::report::Report;
use crate::link::Link;
use crate::page::Page;
use crate::say;

pub fn report(claims: &SlideClaims) -> Report {
    let items = [
        three(claims),
        four(claims),
        tripling(&claims.moving_first, Player::Creator),
        tripling(&claims.moving_second, Player::Breaker),
        moving_second(claims),
        quick_growth(&claims.moving_first),
    ];
    let list: String = items.iter().map(|item| format!("- {item}\n")).collect();
    format!("{}\n\n{list}\n{}", say!(claims_source), circles(&claims.reversals)).into()
}

fn verdict(holds: bool) -> String {
    if holds { say!(claim_holds) } else { say!(claim_fails) }
}

fn link_to(rules: Rules) -> String {
    Link::from(Page::from(rules)).to_string()
}

/// The shortest line on which Creator wins when moving first.
fn least_line(claims: &SlideClaims, k: usize) -> Option<Rules> {
    Rules::new(claims.moving_first.least_for(k)?, k, Board::Line, Player::Creator).ok()
}

fn three(claims: &SlideClaims) -> String {
    let mut parts = vec![say!(claim_three), verdict(claims.three_needs_five())];
    if let Some(rules) = least_line(claims, 3) {
        parts.push(say!(claim_three_least, n = rules.n(), link = link_to(rules)));
    }
    sentences(parts)
}

fn four(claims: &SlideClaims) -> String {
    let mut parts = vec![say!(claim_four)];
    parts.push(match &claims.strategy_two {
        Some(win) => by_strategy_two(win, claims.strategy_two_needs_fifteen()),
        None => verdict(false),
    });
    if let Some(rules) = least_line(claims, 4) {
        parts.push(say!(claim_four_least, n = rules.n(), link = link_to(rules)));
    }
    sentences(parts)
}

fn by_strategy_two(win: &StrategyTwoWin, holds: bool) -> String {
    let n = win.rules.n();
    let link = link_to(win.rules);
    let openings = or_list(&win.openings);
    if holds { say!(claim_four_holds, n, link, openings) } else { say!(claim_four_fails, n, link, openings) }
}

fn tripling(growth: &Growth, first: Player) -> String {
    let sizes = comma_list(&growth.least_n);
    let ratios = and_list(growth.least_n.windows(2).map(|pair| ratio(pair[1], pair[0])));
    sentences([say!(claim_triples, first), verdict(growth.triples()), say!(claim_ratios, sizes, ratios)])
}

fn moving_second(claims: &SlideClaims) -> String {
    let pair = |k| {
        let first = claims.moving_first.least_for(k)?;
        let second = claims.moving_second.least_for(k)?;
        Some(say!(claim_pair, first, second, k))
    };
    let pairs = and_list(claims.moving_first.known_k().filter_map(pair));
    sentences([say!(claim_second), verdict(claims.second_needs_more()), say!(claim_pairs, pairs)])
}

fn quick_growth(growth: &Growth) -> String {
    let k = growth.next_k();
    let least = growth.next.at_least;
    let next = match growth.next.at_most {
        Some(most) => say!(claim_next_between, k, least, most),
        None => say!(claim_next_or_more, k, least),
    };
    let so_far = say!(claim_sizes, sizes = comma_list(&growth.least_n));
    sentences([say!(claim_grows), verdict(growth.at_least_doubles()), so_far, next])
}

fn circles(reversals: &[Reversal]) -> String {
    let example = |&Reversal { won, lost }: &Reversal| {
        say!(
            claim_reversal,
            k = won.k(),
            first = won.first(),
            won = won.n(),
            won_link = link_to(won),
            lost = lost.n(),
            lost_link = link_to(lost),
        )
    };
    let mut parts = vec![say!(claim_circles)];
    parts.extend(reversals.iter().map(example));
    sentences(parts)
}
