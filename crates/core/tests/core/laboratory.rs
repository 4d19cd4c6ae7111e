use num_bigint::BigUint;
use proptest::prelude::*;
use turnwise_app::link::{Page, TriangleSetup};
use turnwise_app::words::join;
use turnwise_core::cards::{
    Deal, Deck, Experiment, Gasket, StoredTriangle, Viewport, chances, club_claims, residue_colour,
};
use turnwise_core::task::Task;
use turnwise_core::{CardRules, Ending, triangle};

use crate::cards::card_rules;
use crate::support::{known, page, seeded};

fn stored(link: &str) -> (StoredTriangle, TriangleSetup) {
    let Page::Triangle(setup) = page(link) else { panic!("{link}") };
    let mut triangle = StoredTriangle::new(setup.rules.clone(), setup.ending);
    (0..setup.rows).for_each(|_| triangle.add_row());
    (triangle, setup)
}

#[test]
fn known_sums() {
    for row in known("sums.tsv") {
        let (triangle, _) = stored(&format!("p={}&rows=20", row["p"]));
        let sum = |n| if row["sum"] == "row" { triangle.row_sum(n) } else { triangle.diagonal_sum(n) };
        assert_eq!(join((1..=row["terms"].split(',').count()).map(sum), ","), row["terms"]);
    }
}

#[test]
fn the_diagonal_rule_holds_in_game_1_and_fails_with_goals() {
    for (link, verdict) in [
        ("s=1-2-3&v=2&rows=60", "holds for all 58 terms"),
        ("p=2&diagonal=7", "B(7) = 4 + 9 + 7 + 1 = 21"),
        ("s=1-2&g=2-3", "fails for"),
    ] {
        let (triangle, setup) = stored(link);
        assert!(
            triangle.sums(setup.rows, setup.diagonal, &|n| format!("?diagonal={n}")).contains(verdict),
            "{}",
            triangle.sums(setup.rows, setup.diagonal, &|n| format!("?diagonal={n}"))
        );
    }
}

#[test]
fn an_exception_says_by_how_much() {
    let detail = |link, n, m| Task::new(stored(link).0.select(Deck { n, m }).unwrap().detail()).finish();
    let exception = detail("s=1-2&g=2-3", 7, 4);
    assert!(
        exception.text.contains("not 22") && exception.text.contains("An exception: 12 more"),
        "{}",
        exception.text
    );
    assert_eq!(exception.orders.len(), 22);
    assert!(detail("s=1-2&g=2-3&v=draw", 4, 2).text.contains("An exception: 1 fewer"));
}

#[test]
fn only_the_claim_for_game_2_has_exceptions() {
    let text = Task::new(club_claims()).finish();
    let verdicts: Vec<&str> = text.lines().take(5).map(|line| line.split("**").nth(1).unwrap()).collect();
    assert_eq!(verdicts, ["Holds", "Holds", "Holds", "Holds in part:", "Holds"]);
}

#[test]
fn a_seeded_deal_never_changes() {
    let rules = CardRules::new(vec![1], vec![20]).unwrap();
    let deal = Deal::shuffled(&rules, Deck { n: 10, m: 3 }, 7);
    assert_eq!(join(deal.cards.iter().map(|card| u8::from(card.is_red)), ""), "1001100000");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_chances_are_the_triangles_and_add_up_to_one(rules in card_rules(), n in 1..60usize, m in 0..60usize) {
        let deck = Deck { n, m: m % n + 1 };
        let chances = Task::new(chances(&rules, deck)).finish();
        prop_assert_eq!(&chances.iter().map(|chance| chance.count()).sum::<BigUint>(), chances[0].total());
        for (ending, chance) in rules.endings().zip(chances) {
            prop_assert_eq!(&triangle(&rules, ending).unwrap().nth(n - 1).unwrap()[deck.m - 1].chance, &chance);
        }
    }

    #[test]
    fn the_theorem_holds_and_every_exception_is_counted(rules in card_rules()) {
        let draws: Vec<_> = triangle(&rules, Ending::Draw).unwrap().take(30).collect();
        for ending in rules.endings() {
            let mut stored = StoredTriangle::new(rules.clone(), ending);
            for row in triangle(&rules, ending).unwrap().take(30) {
                stored.add_row();
                let exceptions: Vec<Deck> = row.iter().filter(|entry| entry.pascal_like ==
                    Some(false)).map(|entry| Deck { n: entry.n, m: entry.m }).collect();
                prop_assert!(exceptions.iter().all(|deck| *draws[deck.n - 2][deck.m - 2].chance.count() !=
                    BigUint::ZERO));
                prop_assert_eq!(stored.exceptions_in_row(row.len()).collect::<Vec<_>>(), exceptions);
            }
        }
    }

    #[test]
    fn the_gasket_and_its_picture_are_the_exact_tops(rules in card_rules(), v in 0..5usize, modulus in 2..=36u8) {
        let ending = rules.endings().nth(v).unwrap_or(Ending::Draw);
        let (mut gasket, view) = (Gasket::new(rules.clone(), ending, modulus),
            Viewport { rows: 70, side: 280, left: 0, top: 0, width: 280, height: 280 });
        for entry in triangle(&rules, ending).unwrap().take(70).flatten().step_by(3) {
            let (deck, residue, mut line) = (Deck { n: entry.n, m: entry.m },
                gasket.row(entry.n)[entry.m - 1], Vec::new());
            prop_assert_eq!(BigUint::from(residue), entry.chance.count() % modulus);
            let [x, y] = view.middle_of(deck);
            gasket.paint_line(view, y, &mut line);
            prop_assert_eq!((view.deck_at(x, y), &line[4 * x as usize..][..3]),
                (deck, &residue_colour(residue, modulus)[..]));
        }
    }

    /// The tolerance is five standard deviations of a fair coin's share.
    #[test]
    fn dealt_games_approach_the_exact_chances(rules in card_rules(), n in 1..20usize, m in 0..8usize, seed: u64) {
        const GAMES: usize = 10_000;
        let deck = Deck { n, m: m % n + 1 };
        let mut experiment = Experiment::new(rules.clone(), deck, seed);
        while experiment.dealt < GAMES {
            experiment.deal_towards(GAMES);
        }
        let shuffled: Vec<Ending> =
            (0..GAMES as u64).map(|game| Deal::shuffled(&rules, deck, seed.wrapping_add(game)).ending).collect();
        for ((ending, exact),
            dealt) in rules.endings().zip(Task::new(chances(&rules, deck)).finish()).zip(experiment.counts) {
            for count in [dealt, shuffled.iter().filter(|&&other| other == ending).count()] {
                prop_assert!((count as f64 / GAMES as f64 - exact.decimal(6).parse::<f64>().unwrap()).abs() < 0.025);
            }
        }
    }
}
