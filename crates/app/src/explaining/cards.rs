//! Wrong answers about a card game.

use std::mem::discriminant;

use turnwise_core::cards::CountJudgement::{EqualShares, OneCardRed, OnlyBlackLast, OnlyRedLast};
use turnwise_core::cards::{CountJudgement, Deck, Given, Guess, drawn_shares, first_step, judge_count};
use turnwise_core::{CardRules, Ending};

use super::reason::{Mistake, Reason};
use crate::assignment::OrderCount;
use crate::catalogue::{grouped, sentences};
use crate::in_words::counting::{hands_in_words, parents_sum, where_to_begin, whose_cards};
use crate::in_words::exercise::count_feedback;
use crate::in_words::steps::Step;
use crate::say;

pub fn wrong_count(rules: &CardRules, ending: Ending, deck: Deck, guess: Guess) -> Option<Reason> {
    let judgement = judge_count(rules, ending, deck, guess, Given::Deck)?;
    // An answer often matches a last card's count by chance, so that slip comes with a way to begin too.
    let has_no_method = judgement.is_unexplained()
        || matches!(judgement, EqualShares | OneCardRed | OnlyRedLast | OnlyBlackLast);
    let reason = match ending {
        Ending::Loses(player)
            if has_no_method && guess == Guess::Orders(rules.cards_of(player, deck.n).count() as u64) =>
        {
            Reason::wrong(Mistake::CountsCards, say!(slip_counts_cards, player))
        }
        _ => {
            let words = count_feedback(judgement, guess, rules, ending, deck.n).words;
            Reason::wrong(Mistake::Count(discriminant(&judgement)), words)
        }
    };
    let step = has_no_method.then(|| match drawn_shares(rules, deck).filter(|_| ending == Ending::Draw) {
        Some(_) => Step { words: hands_in_words(rules, deck), ..whose_cards(rules, deck) },
        None => where_to_begin(first_step(rules, ending, deck, &[]), rules, ending),
    });
    Some(Reason { step, ..reason })
}

/// `count` is the student's count for the seat, if one was asked for.
pub fn wrong_seat(
    rules: &CardRules,
    deck: Deck,
    seats: &[OrderCount],
    player: usize,
    count: Option<u64>,
) -> Option<Reason> {
    let (own, ending) = (*seats.get(player.checked_sub(1)?)?, Ending::Loses(player));
    let Some((worse, _)) = (1..).zip(seats).find(|(_, seat): &(usize, _)| seat.count > own.count) else {
        let mut reason = wrong_count(rules, ending, deck, Guess::Orders(count?))?;
        reason.feedback.words = sentences([say!(seat_is_right, player), reason.feedback.words]);
        return Some(reason);
    };
    // One player's count can give away another's, so it is told only to a student who has it, or needs none.
    let said = match count {
        Some(count) if count != own.count => say!(seat_is_wrong, player),
        _ if seats[worse - 1].count == own.total => say!(working_never, player),
        _ => say!(reason_other_seat, player, count = grouped(own.count), total = grouped(own.total)),
    };
    Some(Reason { step: Some(whose_cards(rules, deck)), ..Reason::wrong(Mistake::Seat, said) })
}

/// Explains the highest wrong top, and says a word on each other. Any gap above the highest is filled in correctly, so
/// marking its parents gives nothing away.
pub fn wrong_top(
    rules: &CardRules,
    ending: Ending,
    rows: &[Vec<OrderCount>],
    gaps: &[Deck],
    tops: &[u64],
) -> Option<Reason> {
    let right = |deck: Deck| rows[deck.n - 1][deck.m - 1].count;
    let given =
        |deck: Deck| gaps.iter().position(|&gap| gap == deck).map_or(right(deck), |place| tops[place]);
    let mut wrong = gaps.iter().copied().filter(|&gap| given(gap) != right(gap));
    let highest = wrong.next()?;
    let mut reason = highest_wrong_top(rules, ending, rows, gaps, highest, given(highest))?;
    let about_another = |deck: Deck| {
        let (n, top) = (deck.n, grouped(given(deck)));
        let parents = deck.parents().expect("a gap has two parents");
        let sum = |of: &dyn Fn(Deck) -> u64| of(parents[0]).saturating_add(of(parents[1]));
        if sum(&right) != right(deck) {
            say!(top_also_last_card, n, top)
        } else if sum(&given) == given(deck) {
            say!(top_follows, n, top)
        } else {
            say!(top_also, n, top)
        }
    };
    reason.feedback.words = sentences([reason.feedback.words].into_iter().chain(wrong.map(about_another)));
    Some(reason)
}

fn highest_wrong_top(
    rules: &CardRules,
    ending: Ending,
    rows: &[Vec<OrderCount>],
    gaps: &[Deck],
    deck: Deck,
    top: u64,
) -> Option<Reason> {
    let guess = Guess::Orders(top);
    let judgement = judge_count(rules, ending, deck, guess, Given::Triangle)?;
    let slip = count_feedback(judgement, guess, rules, ending, deck.n).words;
    let said = [say!(top_given, n = deck.n, m = deck.m, top = grouped(top)), slip];
    let kind = Mistake::Count(discriminant(&judgement));
    let sum = parents_sum(rows, deck);
    if sum.parents[0] + sum.parents[1] == sum.top {
        let kind = if judgement.is_unexplained() { Mistake::ParentsNotAdded } else { kind };
        let words = sentences(said.into_iter().chain([say!(top_add_parents)]));
        return Some(Reason { parents: deck.parents()?.to_vec(), ..Reason::wrong(kind, words) });
    }
    if let Ending::Loses(player) = ending {
        let words = sentences(said.into_iter().chain([say!(top_add_last_card, player, card = deck.n)]));
        return Some(Reason { parents: deck.parents()?.to_vec(), ..Reason::wrong(kind, words) });
    }
    let warning = (judgement != CountJudgement::MisledByPascal).then(|| say!(top_no_pascal));
    Some(Reason {
        step: Some(where_to_begin(first_step(rules, ending, deck, gaps), rules, ending)),
        ..Reason::wrong(kind, sentences(said.into_iter().chain(warning)))
    })
}
