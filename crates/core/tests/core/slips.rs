//! What is said of a wrong count, against dealing every order of the deck.

use std::collections::HashSet;
use std::mem::discriminant;
use std::num::NonZeroU64;

use turnwise_core::cards::{
    CountJudgement, Deal, Deck, FirstStep, Given, Guess, Share, drawn_shares, first_step, judge_count,
    losses_by_card, small_chances,
};
use turnwise_core::random::Random;
use turnwise_core::{CardRules, Ending, Loss};

fn chance(top: u64, bottom: u64) -> Guess {
    Guess::Chance(top, NonZeroU64::new(bottom).unwrap())
}

#[test]
fn the_usual_slips_are_named() {
    let deck = Deck { n: 7, m: 3 };
    let judge =
        |guess, given| judge_count(&CardRules::default(), Ending::Loses(1), deck, guess, given).unwrap();
    for (guess, expected) in [
        (chance(32, 70), CountJudgement::Right { count: 16, total: 35, parents: Some([6, 10]) }),
        (chance(3, 7), CountJudgement::StopsAt(1)),
        (Guess::Decimal(29, 2), CountJudgement::OtherEnding(Ending::Loses(2))),
        (Guess::Decimal(543, 3), CountJudgement::TheOthers),
        (chance(1, 8), CountJudgement::OutOfColourings),
        (chance(16, 5040), CountJudgement::OutOfShuffles),
        (chance(16, 19), CountJudgement::Odds),
        (Guess::Orders(16 * 6 * 24), CountJudgement::CountsShuffles),
        (Guess::Decimal(25, 2), CountJudgement::EqualShares),
        (chance(1, 2), CountJudgement::ParentsChance(Deck { n: 6, m: 3 })),
        (chance(4, 7), CountJudgement::TooMany),
        (Guess::Orders(35), CountJudgement::AllOrMore { total: 35 }),
        (chance(1, 3), CountJudgement::ImpossibleChance { total: 35 }),
    ] {
        assert_eq!(judge(guess, Given::Deck), expected, "{guess:?}");
    }
    assert_eq!(judge(Guess::Orders(10), Given::Triangle), CountJudgement::OnlyBlackLast);
}

#[test]
fn a_deck_that_cannot_be_counted_is_not_judged() {
    for (n, m) in [(5, 0), (5, 6), (100, 50)] {
        let judged = judge_count(
            &CardRules::default(),
            Ending::Loses(1),
            Deck { n, m },
            Guess::Orders(1),
            Given::Deck,
        );
        assert_eq!(judged, None);
    }
}

/// Every order of a deck, with how it is played.
struct Dealt(Vec<(Vec<bool>, Deal)>);

impl Dealt {
    fn new(rules: &CardRules, Deck { n, m }: Deck) -> Self {
        let orders = (0..1u32 << n).filter(|bits| bits.count_ones() as usize == m);
        let orders = orders.map(|bits| (0..n).map(|card| bits >> card & 1 == 1).collect::<Vec<_>>());
        Self(orders.map(|reds| (reds.clone(), Deal::of(rules, reds))).collect())
    }

    fn count(&self, ending: Ending, also: impl Fn(&[bool], usize) -> bool) -> u64 {
        self.0.iter().filter(|(reds, deal)| deal.ending == ending && also(reds, deal.cards.len())).count()
            as u64
    }

    fn all(&self, ending: Ending) -> u64 {
        self.count(ending, |_, _| true)
    }

    fn total(&self) -> u64 {
        self.0.len() as u64
    }
}

fn any_question(random: &mut Random) -> (CardRules, Ending, Deck) {
    let mut from_one = |most: usize| 1 + random.below(most as u32) as usize;
    let (players, n) = (from_one(4), 2 + from_one(7));
    let (turns, goals) = (0..players).map(|_| (from_one(2), from_one(2))).unzip();
    let loss = [Loss::InAll, Loss::InOneTurn, Loss::InARow][from_one(3) - 1];
    let rules = CardRules::new(turns, goals).unwrap().with_loss(loss);
    let ending = rules.endings().nth(from_one(players + 1) - 1).unwrap();
    (rules, ending, Deck { n, m: from_one(n) })
}

fn factorial(n: usize) -> u64 {
    (1..=n as u64).product()
}

#[test]
fn every_slip_that_is_named_is_true() {
    let mut random = Random::new(24, 0);
    let (mut kinds, mut wrong) = (HashSet::new(), 0);
    for _ in 0..400 {
        let (rules, ending, deck @ Deck { n, m }) = any_question(&mut random);
        let dealt = Dealt::new(&rules, deck);
        let (count, total) = (dealt.all(ending), dealt.total());
        let shuffles = count * factorial(m) * factorial(n - m);
        for _ in 0..20 {
            let any = random.below(total as u32 + 1).into();
            let top = random.pick(&[any, any, count, 1, m as u64, shuffles]).unwrap();
            let bottoms =
                [total, total, total - count, 1 << n, factorial(n), n as u64, rules.players() as u64];
            let bottom = random.pick(&bottoms).unwrap().max(1);
            let decimal = Guess::Decimal((top * 1000 + bottom / 2) / bottom, 3);
            let guess = random.pick(&[Guess::Orders(top), chance(top, bottom), decimal]).unwrap();
            let (value, slack) = match guess {
                Guess::Orders(orders) => (orders as f64 / total as f64, 1e-12),
                Guess::Chance(..) => (top as f64 / bottom as f64, 1e-12),
                Guess::Decimal(digits, _) => (digits as f64 / 1000.0, 1e-3),
            };
            let is = |top: u64, bottom: u64| (value - top as f64 / bottom as f64).abs() < slack;
            let parents =
                deck.parents().map(|parents| parents.map(|deck| Dealt::new(&rules, deck).all(ending)));

            let given = random.pick(&[Given::Deck, Given::Triangle]).unwrap();
            let judgement = judge_count(&rules, ending, deck, guess, given).unwrap();
            let is_true = match judgement {
                CountJudgement::Right { .. } => {
                    is(count, total) && judgement == CountJudgement::Right { count, total, parents }
                }
                _ if value == count as f64 / total as f64 => false,
                CountJudgement::MisledByPascal => is(parents.unwrap().iter().sum(), total),
                CountJudgement::ImpossibleChance { total: told } => {
                    told == total && told != count && (0..=total).all(|orders| !is(orders, total))
                }
                CountJudgement::AllOrMore { total: told } => told == total && told != count && value >= 1.0,
                CountJudgement::OnlyRedLast => is(dealt.count(ending, |reds, _| reds[n - 1]), total),
                CountJudgement::OnlyBlackLast => is(dealt.count(ending, |reds, _| !reds[n - 1]), total),
                CountJudgement::ParentsChance(parent) => {
                    let smaller = Dealt::new(&rules, parent);
                    parent.n == n - 1 && is(smaller.all(ending), smaller.total())
                }
                CountJudgement::TheOthers => is(total - count, total),
                CountJudgement::OtherEnding(other) => other != ending && is(dealt.all(other), total),
                CountJudgement::StopsAt(card) => {
                    let early = dealt.count(ending, |_, drawn| drawn <= card);
                    early < count && is(early, total)
                }
                CountJudgement::OutOfColourings => is(count, 1 << n) || guess == chance(top, 1 << n),
                CountJudgement::OutOfShuffles => is(count, factorial(n)),
                CountJudgement::Odds => is(count, total - count),
                CountJudgement::CountsShuffles => guess == Guess::Orders(shuffles),
                CountJudgement::EqualShares => {
                    is(1, rules.players() as u64)
                        && (1..=rules.players()).any(|player| dealt.all(Ending::Loses(player)) != count)
                }
                CountJudgement::OneCardRed => is(m as u64, n as u64),
                CountJudgement::TooFew => value < count as f64 / total as f64,
                CountJudgement::TooMany => value > count as f64 / total as f64,
            };
            assert!(is_true, "{judgement:?} of {guess:?}: {rules}, {ending}, {deck:?}");
            kinds.insert(discriminant(&judgement));
            wrong += usize::from(!judgement.is_right());
        }
    }
    assert_eq!(kinds.len(), 18, "every kind of judgement is met");
    assert!(wrong > 5000, "{wrong}");
}

#[test]
fn a_first_step_is_true_and_is_never_an_answer() {
    let mut random = Random::new(24, 1);
    let (mut losses, mut cases) = (0, 0);
    for _ in 0..2000 {
        let (rules, ending, deck) = any_question(&mut random);
        let dealt = Dealt::new(&rules, deck);
        let (count, hidden) = (dealt.all(ending), [Deck { n: 4, m: 2 }, Deck { n: 5, m: 2 }]);
        match first_step(&rules, ending, deck, &hidden) {
            Some(FirstStep::FirstLoss(loss)) => {
                assert_eq!(dealt.count(ending, |_, drawn| drawn < loss.card), 0);
                assert_eq!(dealt.count(ending, |_, drawn| drawn == loss.card), loss.orders);
                assert!((1..count).contains(&loss.orders));
                losses += 1;
            }
            Some(FirstStep::SmallCase { deck: small, orders, total }) => {
                let (smaller, listed) = (Dealt::new(&rules, small), orders.len() as u64);
                assert_eq!((listed, total), (smaller.all(ending), smaller.total()));
                assert!(small.n < deck.n && !hidden.contains(&small));
                assert!(listed != count && listed * dealt.total() != count * total);
                cases += 1;
            }
            None => {}
        }
    }
    assert!(losses > 200 && cases > 200, "{losses}, {cases}");
}

#[test]
fn the_cards_that_a_loss_forces_are_known() {
    // Two players take two cards a turn, and two reds in one turn lose. Player 2 loses on card 4.
    let rules = CardRules::new(vec![2, 2], vec![2, 2]).unwrap().with_loss(Loss::InOneTurn);
    let losses = losses_by_card(&rules, Ending::Loses(2), Deck { n: 5, m: 3 });
    let colours: Vec<_> = losses[0].terms.iter().map(|term| term.colours_before(&rules)).collect();
    assert_eq!(colours, [[Some(false), Some(false), Some(true)], [None, None, Some(true)]]);
}

#[test]
fn the_shares_of_a_draw_add_up_to_its_count() {
    let mut counted = 0;
    for (turns, goals) in [([1, 1, 1], [2, 2, 2]), ([2, 1, 3], [3, 1, 2])] {
        let rules = CardRules::new(turns.into(), goals.into()).unwrap();
        for deck in (1..=12).flat_map(|n| (1..=n).map(move |m| Deck { n, m })) {
            let Some(shares) = drawn_shares(&rules, deck) else { continue };
            let (counts, _) = small_chances(&rules, deck).unwrap();
            assert_eq!(Some(&shares.iter().map(Share::orders).sum()), counts.last(), "{deck:?}");
            counted += 1;
        }
    }
    assert!(counted > 50, "{counted}");
}
