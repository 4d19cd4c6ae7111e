//! What is found in a triangle, and in games that are dealt.

use num_bigint::BigUint;
use proptest::prelude::*;
use turnwise_core::cards::{
    Claim, Deal, Deck, DeckOrder, Detail, Discrepancy, Gasket, PascalSummary, Sample, Selection,
    StoredTriangle, Tally, chances, club_claims,
};
use turnwise_core::task::Task;
use turnwise_core::{CardRules, Ending, triangle};

use crate::cards::{card_rules, rules, values};
use crate::support::{known, seeded};

fn game_1(turns: &[usize]) -> CardRules {
    rules(turns, &vec![1; turns.len()])
}

fn game_2() -> CardRules {
    rules(&[1, 2], &[2, 3])
}

fn stored(rules: CardRules, ending: Ending, rows: usize) -> StoredTriangle {
    let mut triangle = StoredTriangle::new(rules, ending);
    while triangle.rows() < rows {
        triangle.add_row();
    }
    triangle
}

fn detail_in_game_2(ending: Ending, deck: Deck) -> Detail {
    let selection = Selection::new(&stored(game_2(), ending, deck.n), deck).unwrap();
    Task::new(selection.detail()).finish()
}

#[test]
fn known_sums() {
    for row in known("sums.tsv") {
        let expected: Vec<BigUint> = values(&row["terms"]);
        let rows = expected.len();
        let triangle = stored(game_1(&vec![1; row["p"].parse().unwrap()]), Ending::Loses(1), rows);
        let sums: Vec<BigUint> = if row["sum"] == "row" {
            (1..=rows).map(|n| triangle.row_sum(n)).collect()
        } else {
            triangle.diagonal_sums(rows).into_iter().map(|diagonal| diagonal.sum).collect()
        };
        assert_eq!(sums, expected);
    }
}

#[test]
fn the_diagonal_rule_holds_in_game_1_and_fails_with_goals() {
    let sums = stored(game_1(&[1, 2, 3]), Ending::Loses(2), 60).diagonal_sums(60);
    assert_eq!(sums.iter().filter(|sum| sum.prediction.is_some()).count(), 58);
    assert!(!sums.iter().any(|sum| sum.breaks_rule()));
    let sums = stored(game_2(), Ending::Loses(1), 10).diagonal_sums(10);
    assert!(sums.iter().any(|sum| sum.breaks_rule()));
}

#[test]
fn an_exception_says_by_how_much() {
    let discrepancy = |ending, n, m| detail_in_game_2(ending, Deck { n, m }).parents.unwrap().discrepancy;
    let surplus = Discrepancy { orders: 12u8.into(), is_surplus: true, loser: 1, card: 7 };
    assert_eq!(discrepancy(Ending::Loses(1), 7, 4), Some(surplus));
    let shortfall = Discrepancy { orders: 1u8.into(), is_surplus: false, loser: 1, card: 4 };
    assert_eq!(discrepancy(Ending::Draw, 4, 2), Some(shortfall));
    assert_eq!(discrepancy(Ending::Loses(1), 9, 6), None);
}

#[test]
fn a_detail_lists_the_orders_of_a_small_deck_and_every_ending() {
    let detail = |n, m| detail_in_game_2(Ending::Loses(1), Deck { n, m });
    assert_eq!(detail(4, 2).orders, [DeckOrder { reds: vec![true, false, false, true], drawn: 4 }]);
    assert_eq!(detail(7, 4).orders.len(), 22);
    assert_eq!(detail(13, 4).orders, []);
    assert_eq!(detail(4, 4).parents, None);

    let chances: Vec<String> = detail(4, 2).endings.iter().map(|(_, chance)| chance.to_string()).collect();
    assert_eq!(chances, ["1/6", "0/6", "5/6"]);
    assert_eq!(detail(4, 2).together.to_string(), "6/6");
}

#[test]
fn only_the_claim_for_game_2_has_exceptions() {
    let checks = Task::new(club_claims()).finish();
    assert_eq!(checks.len(), 5);
    // There are 36 games, and 20 rows have 171 entries with two parents.
    assert_eq!(checks[0].tally, Tally { entries: 36 * 171, exceptions: 0 });
    for check in checks {
        assert_eq!(check.tally.exceptions > 0, matches!(check.claim, Claim::Game2 { .. }), "{check:?}");
        assert!(check.tally.exceptions < check.tally.entries, "{check:?}");
    }
}

#[test]
fn a_seeded_deal_never_changes() {
    let deal = Deal::shuffled(&rules(&[1], &[20]), Deck { n: 10, m: 3 }, 7);
    let reds: Vec<u8> = deal.cards.iter().map(|card| card.is_red.into()).collect();
    assert_eq!(reds, [1, 0, 0, 1, 1, 0, 0, 0, 0, 0]);
}

fn decks(most_cards: usize, most_reds: usize) -> impl Strategy<Value = Deck> {
    (1..=most_cards, 0..most_reds).prop_map(|(n, m)| Deck { n, m: m % n + 1 })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_chances_are_the_triangles_and_add_up_to_one(rules in card_rules(), deck in decks(60, 60)) {
        let chances = Task::new(chances(&rules, deck)).finish();
        let together: BigUint = chances.iter().map(|chance| chance.count()).sum();
        prop_assert_eq!(&together, chances[0].total());
        for (ending, chance) in rules.endings().zip(chances) {
            let row = triangle(&rules, ending).unwrap().nth(deck.n - 1).unwrap();
            prop_assert_eq!(&row[deck.m - 1].chance, &chance);
        }
    }

    #[test]
    fn the_theorem_holds_and_every_exception_is_counted(rules in card_rules()) {
        const ROWS: usize = 30;
        let draws: Vec<_> = triangle(&rules, Ending::Draw).unwrap().take(ROWS).collect();
        for ending in rules.endings() {
            let mut expected = PascalSummary::default();
            for entry in triangle(&rules, ending).unwrap().take(ROWS).flatten() {
                expected.entries += usize::from(entry.pascal_like.is_some());
                if entry.pascal_like == Some(false) {
                    expected.exceptions.push(Deck { n: entry.n, m: entry.m });
                    let left_parent = &draws[entry.n - 2][entry.m - 2];
                    prop_assert_ne!(left_parent.chance.count(), &BigUint::ZERO);
                }
            }
            let stored = stored(rules.clone(), ending, ROWS);
            let mut summary = PascalSummary::default();
            for n in 1..=ROWS {
                summary.add_row(&stored, n);
            }
            prop_assert_eq!(summary, expected);
        }
    }

    #[test]
    fn the_gasket_has_the_remainders_of_the_tops(rules in card_rules(), v in 0..5usize, modulus in 2..=36u8) {
        let ending = rules.endings().nth(v).unwrap_or(Ending::Draw);
        let mut gasket = Gasket::new(rules.clone(), ending, modulus);
        for entry in triangle(&rules, ending).unwrap().take(70).flatten() {
            let residue = gasket.row(entry.n)[entry.m - 1];
            prop_assert_eq!(BigUint::from(residue), entry.chance.count() % modulus);
        }
    }

    #[test]
    fn dealt_games_approach_the_exact_chances(rules in card_rules(), deck in decks(20, 8), seed: u64) {
        const GAMES: usize = 10_000;
        /// Five standard deviations of a fair coin's share.
        const TOLERANCE: f64 = 0.025;
        let mut sample = Sample::new(rules.clone(), deck, seed);
        while sample.score().dealt < GAMES {
            sample.deal_towards(GAMES);
        }
        prop_assert_eq!(sample.score().dealt, GAMES);
        prop_assert_eq!(sample.history().last(), Some(sample.score()));

        let shuffle = |game| Deal::shuffled(&rules, deck, seed.wrapping_add(game)).ending;
        let shuffled: Vec<Ending> = (0..GAMES as u64).map(shuffle).collect();
        let chances = Task::new(chances(&rules, deck)).finish();
        for (place, ending) in rules.endings().enumerate() {
            let exact: f64 = chances[place].decimal(6).parse().unwrap();
            let when_shuffled = shuffled.iter().filter(|&&other| other == ending).count();
            for count in [sample.score().counts[place], when_shuffled] {
                prop_assert!((count as f64 / GAMES as f64 - exact).abs() < TOLERANCE);
            }
        }
    }
}
