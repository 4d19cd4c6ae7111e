//! How to count a deck's orders: where to begin, and the whole working.

use turnwise_core::cards::{
    Deck, DeckOrder, FirstStep, Share, Term, drawn_shares, losses_by_card, small_chances,
};
use turnwise_core::{CardRules, Ending};

use super::exercise::loser_or_zero;
use super::steps::{Bar, Hand, ParentsSum, Picture, ShownCard, Step};
use crate::assignment::OrderCount;
use crate::catalogue::{and_list, grouped, join, sentences};
use crate::say;

/// More rows of cards than this add nothing to the pattern.
const MOST_HANDS: usize = 6;
const MOST_CARDS_LISTED: usize = 12;

pub fn where_to_begin(first: Option<FirstStep>, rules: &CardRules, ending: Ending) -> Step {
    let player = loser_or_zero(ending);
    match first {
        Some(FirstStep::FirstLoss(loss)) => {
            Step::new(say!(begin_first_loss, player, card = loss.card), patterns(rules, player, &loss.terms))
        }
        Some(FirstStep::SmallCase { deck, orders, total }) => {
            let hand = |DeckOrder { reds, drawn }: &DeckOrder| {
                let face = |card: usize| Some(reds[card - 1]);
                Hand { caption: String::new(), cards: cards(rules, player, deck.n, *drawn, face) }
            };
            let words = sentences([
                say!(begin_small_case, deck),
                happens_in(player, orders.len() as u64, total),
                say!(begin_same_way),
            ]);
            Step::new(words, Picture::Hands(orders.iter().map(hand).collect()))
        }
        None => say!(begin_by_listing).into(),
    }
}

/// Shows the cards that each player takes.
pub fn whose_cards(rules: &CardRules, deck: Deck) -> Step {
    let hand = |player| Hand {
        caption: say!(cards_player, player),
        cards: cards(rules, player, deck.n, deck.n, |_| None),
    };
    Step::new(say!(seat_compare), Picture::Hands((1..=rules.players()).take(MOST_HANDS).map(hand).collect()))
}

fn happens_in(player: usize, count: u64, total: u64) -> String {
    say!(working_happens_in, player, count = grouped(count), total = grouped(total))
}

/// A deck of `n` cards, of which the first `drawn` are taken. `face` is given each card's number.
fn cards(
    rules: &CardRules,
    player: usize,
    n: usize,
    drawn: usize,
    face: impl Fn(usize) -> Option<bool>,
) -> Vec<ShownCard> {
    let own: Vec<usize> = rules.cards_of(player, drawn).collect();
    (1..=n)
        .map(|card| ShownCard { is_red: face(card), is_taken: card <= drawn, is_own: own.contains(&card) })
        .collect()
}

/// A row of cards for each term of a sum by the losing card.
fn patterns(rules: &CardRules, player: usize, terms: &[Term]) -> Picture {
    let hand = |term: &Term| {
        let &Term { card, ref ways, cards_left: left, reds_left: reds, reds_before } = term;
        let before = term.colours_before(rules);
        let unplaced = reds_before - before.iter().filter(|&&colour| colour == Some(true)).count();
        let after = [(0, false), (left, true)].into_iter().find(|&(count, _)| count == reds);
        let face = |place: usize| match place {
            _ if place < card => before[place - 1],
            _ if place > card => after.map(|(_, is_red)| is_red),
            _ => Some(true),
        };
        let (orders, rest) = (term.orders().to_string(), (term.orders() / ways).to_string());
        let lost = match reds_before {
            0 => say!(working_card, card, orders),
            _ => say!(working_card_after, card, before = reds_before, orders),
        };
        let how = match (unplaced, after) {
            (0, Some(_)) => String::new(),
            (0, None) => say!(working_rest, reds, left),
            (_, Some(_)) => say!(working_start, reds = unplaced),
            (_, None) => say!(working_both, ways = ways.to_string(), reds, left, rest),
        };
        Hand { caption: sentences([lost, how]), cards: cards(rules, player, card + left, card, face) }
    };
    Picture::Hands(terms.iter().take(MOST_HANDS).map(hand).collect())
}

/// The whole count of one ending. It is empty if the deck is too large to count.
pub fn whole_count(rules: &CardRules, ending: Ending, deck: Deck) -> Vec<Step> {
    let Some((counts, total)) = small_chances(rules, deck) else { return Vec::new() };
    let all = say!(working_total, m = deck.m, n = deck.n, total = grouped(total));
    let Ending::Loses(player) = ending else {
        let (draws, losses) = counts.split_last().expect("a draw is the last ending");
        if let Some(shares) = drawn_shares(rules, deck) {
            let plan =
                Step { words: sentences([all, hands_in_words(rules, deck)]), ..whose_cards(rules, deck) };
            let sum = (shares.len() > 1).then(|| {
                say!(
                    working_sum,
                    sum = format!("{} = {draws}", join(shares.iter().map(Share::orders), " + "))
                )
            });
            let result = sentences(sum.into_iter().chain([happens_in(0, *draws, total)]));
            return [plan]
                .into_iter()
                .chain(shares.iter().map(share_in_words).chain([result]).map(Step::from))
                .collect();
        }
        let sum = format!("{total} − {} = {draws}", join(losses, " − "));
        let workings = by_card(rules, 1, deck, OrderCount { count: losses[0], total });
        let plan = Step::new(sentences([all, say!(working_draws)]), seats(losses, total));
        let result =
            sentences([say!(working_other_players), say!(working_sum, sum), happens_in(0, *draws, total)]);
        return [plan].into_iter().chain(workings).chain([result.into()]).collect();
    };
    let mut steps = by_card(rules, player, deck, OrderCount { count: counts[player - 1], total });
    steps[0].words = sentences([all, steps[0].words.clone()]);
    steps.extend(by_pascal(rules, player, deck, counts[player - 1]).map(Step::from));
    steps
}

/// The first step in counting draws: how many cards each player takes.
pub fn hands_in_words(rules: &CardRules, deck: Deck) -> String {
    let hands = (1..=rules.players()).map(|player| rules.cards_of(player, deck.n).count());
    say!(working_hands, hands = and_list(hands))
}

fn share_in_words(share: &Share) -> String {
    let product = format!("{} = {}", join(&share.ways, " × "), share.orders());
    say!(working_share, reds = and_list(&share.reds), product)
}

/// A player's losses, added up by the card that loses.
fn by_card(
    rules: &CardRules,
    player: usize,
    deck: Deck,
    OrderCount { count, total }: OrderCount,
) -> Vec<Step> {
    let losses = losses_by_card(rules, Ending::Loses(player), deck);
    let terms: Vec<Term> = losses.iter().flat_map(|loss| loss.terms.clone()).collect();
    let result = happens_in(player, count, total);
    if terms.is_empty() {
        return vec![sentences([say!(working_never, player), result]).into()];
    }
    let (listed, later) = losses.split_at(losses.len().min(MOST_CARDS_LISTED));
    let later = later.iter().map(|loss| loss.orders).reduce(|sum, orders| sum + orders);
    let rest = later.map(|orders| say!(working_later, orders = orders.to_string()));
    let cards = and_list(listed.iter().map(|loss| loss.card));
    let each_card = (terms.len() > listed.len().min(MOST_HANDS)).then(|| {
        say!(working_each_card, cards, orders = and_list(listed.iter().map(|loss| grouped(loss.orders))))
    });
    let sum = format!("{} = {count}", join(listed.iter().map(|loss| loss.orders).chain(later), " + "));
    let sum = (losses.len() > 1).then(|| say!(working_sum, sum));
    vec![
        Step::new(say!(working_by_card, player), patterns(rules, player, &terms)),
        sentences(each_card.into_iter().chain(rest).chain(sum).chain([result])).into(),
    ]
}

/// Each player's losses.
pub fn seats(losses: &[u64], total: u64) -> Picture {
    let bar = |(player, &count): (usize, _)| Bar { name: say!(cards_player, player), count, total };
    Picture::Bars((1..).zip(losses).map(bar).collect())
}

/// How the top of an entry inside a triangle comes from its parents.
pub fn parents_sum(rows: &[Vec<OrderCount>], deck: Deck) -> ParentsSum {
    let top = |Deck { n, m }| rows[n - 1][m - 1].count;
    let parents = deck.parents().expect("a gap has two parents").map(top);
    ParentsSum { name: say!(working_gap, n = deck.n, m = deck.m), parents, top: top(deck) }
}

/// The sum for each gap, and then the orders behind each correction.
pub fn filled_gaps(rules: &CardRules, ending: Ending, rows: &[Vec<OrderCount>], gaps: &[Deck]) -> Vec<Step> {
    let sums: Vec<ParentsSum> = gaps.iter().map(|&gap| parents_sum(rows, gap)).collect();
    let has_exception = sums.iter().any(|sum| sum.parents[0] + sum.parents[1] != sum.top);
    let words = [say!(working_pascal)].into_iter().chain(has_exception.then(|| say!(working_exception)));
    // If no gap needs a correction, the first entry that does shows where the rule breaks.
    let inner = (3..=rows.len()).flat_map(|n| (2..n).map(move |m| Deck { n, m }));
    let correct = |deck: Deck| lost_on_last_card(rules, ending, deck);
    let corrections: Vec<Step> = if has_exception {
        gaps.iter().copied().filter_map(correct).collect()
    } else {
        inner.filter_map(correct).take(1).collect()
    };
    [Step::new(sentences(words), Picture::Sums(sums))].into_iter().chain(corrections).collect()
}

/// The orders that Pascal's rule misses, if there are any.
fn lost_on_last_card(rules: &CardRules, ending: Ending, deck: Deck) -> Option<Step> {
    let last = losses_by_card(rules, ending, deck).pop().filter(|loss| loss.card == deck.n)?;
    let (Deck { n, m }, player) = (deck, loser_or_zero(ending));
    Some(Step::new(say!(working_last_card, n, m, player), patterns(rules, player, &last.terms)))
}

/// The same count by Pascal's rule, where that holds.
fn by_pascal(rules: &CardRules, player: usize, deck: Deck, top: u64) -> Option<String> {
    let count = |deck| Some(small_chances(rules, deck)?.0[player - 1]);
    let [red, black] = deck.parents()?.map(count);
    let (red, black) = red.zip(black).filter(|(red, black)| red + black == top)?;
    Some(say!(
        working_by_pascal,
        n = deck.n - 1,
        fewer = deck.m - 1,
        m = deck.m,
        sum = format!("{red} + {black} = {top}")
    ))
}
