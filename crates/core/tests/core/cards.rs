use proptest::prelude::*;
use turnwise_core::cards::{Deal, Deck, Gasket, Region, StoredTriangle, chances};
use turnwise_core::random::Random;
use turnwise_core::task::Task;
use turnwise_core::{CardRules, Ending, Entry, Loss, triangle};

use crate::support::{known, seeded};

pub fn card_rules() -> impl Strategy<Value = CardRules> {
    let players = prop::collection::vec((1..4usize, 1..4usize), 1..5);
    let loss = prop::sample::select(vec![Loss::InAll, Loss::InOneTurn, Loss::InARow]);
    let more_turns = prop::option::of((prop::collection::vec(0..4usize, 0..4), any::<u64>()));
    (players, loss, more_turns).prop_map(|(players, loss, more_turns)| {
        let mut order: Vec<usize> = (1..=players.len()).collect();
        if let Some((seats, seed)) = more_turns {
            order.extend(seats.iter().map(|seat| seat % players.len() + 1));
            Random::new(seed, 0).shuffle(&mut order);
        }
        let (turns, goals) = players.into_iter().unzip();
        CardRules::new(turns, goals).unwrap().with_order(order).unwrap().with_loss(loss)
    })
}

pub fn rules(turns: &[usize], goals: &[usize]) -> CardRules {
    CardRules::new(turns.to_vec(), goals.to_vec()).unwrap()
}

/// The values in a cell of a file of known answers.
pub fn values<T: std::str::FromStr<Err: std::fmt::Debug>>(cell: &str) -> Vec<T> {
    cell.split([',', '-']).map(|value| value.parse().unwrap()).collect()
}

fn row(rules: &CardRules, ending: Ending, n: usize) -> Vec<Entry> {
    triangle(rules, ending).unwrap().nth(n - 1).unwrap()
}

/// Plays one deck, whose red cards are the set bits.
fn play(rules: &CardRules, n: usize, reds: u32) -> Ending {
    let mut hands: Vec<Vec<bool>> = vec![Vec::new(); rules.players()];
    let mut deck = (0..n).map(|card| reds >> card & 1 == 1);
    for &player in rules.order().iter().cycle() {
        let hand = &mut hands[player - 1];
        let goal = rules.goals()[player - 1];
        for in_turn in 1..=rules.turns()[player - 1] {
            let Some(card) = deck.next() else { return Ending::Draw };
            hand.push(card);
            let counted = match rules.loss() {
                Loss::InOneTurn => in_turn,
                Loss::InARow => goal,
                _ => hand.len(),
            };
            if hand.iter().rev().take(counted).filter(|&&is_red| is_red).count() == goal {
                return Ending::Loses(player);
            }
        }
    }
    unreachable!("the deck runs out")
}

#[test]
fn known_triangles() {
    for known in known("triangles.tsv").into_iter().chain(known("card-variants.tsv")) {
        let mut rules = rules(&values(&known["s"]), &values(&known["g"]));
        if let Some(order) = known.get("order") {
            let loss = match known["lose"].as_str() {
                "turn" => Loss::InOneTurn,
                "run" => Loss::InARow,
                _ => Loss::InAll,
            };
            rules = rules.with_order(values(order)).unwrap().with_loss(loss);
        }
        let ending =
            if known["v"] == "draw" { Ending::Draw } else { Ending::Loses(known["v"].parse().unwrap()) };
        let entries = row(&rules, ending, known["n"].parse().unwrap());
        let counts: Vec<_> = entries.iter().map(|entry| entry.chance.count().clone()).collect();
        assert_eq!(counts, values(&known["counts"]), "{known:?}");
    }
}

#[test]
fn two_reds_in_one_turn_has_the_exceptions_of_its_closed_form() {
    let rules = rules(&[2, 2], &[2, 2]).with_loss(Loss::InOneTurn);
    let choose = |n: usize, k: usize| {
        (0..k).fold(1u128, |ways, i| ways * n.saturating_sub(i) as u128 / (i + 1) as u128)
    };
    for player in [1, 2] {
        let top = |n: usize, m: usize| {
            u128::try_from(row(&rules, Ending::Loses(player), n)[m - 1].chance.count()).unwrap()
        };
        for (n, m) in (3..=30).flat_map(|n| (2..n).map(move |m| (n, m))) {
            let ends_their_turn = n % 4 == (2 * player) % 4;
            let expected = if ends_their_turn { choose(n / 2 - 1, m - 2) << (m - 2) } else { 0 };
            assert_eq!(top(n, m) - top(n - 1, m - 1) - top(n - 1, m), expected, "n={n}, m={m}");
        }
    }
}

/// Two players who never reach their goals change the method, and no loss.
#[test]
fn both_methods_for_reds_in_a_row_agree() {
    for goals in [[1, 2], [2, 2], [3, 2], [2, 5]] {
        let [few_combinations, many] = [4, 20].map(|unreached| {
            let rules = rules(&[9, 6, 1, 1], &[goals[0], goals[1], unreached, unreached]);
            rules.with_loss(Loss::InARow)
        });
        for ending in many.endings() {
            assert_eq!(row(&few_combinations, ending, 60), row(&many, ending, 60), "{goals:?}, {ending}");
            let remainders = |rules: &CardRules| Gasket::new(rules.clone(), ending, 6).row(60).to_vec();
            assert_eq!(remainders(&few_combinations), remainders(&many));
        }
    }
}

#[test]
fn fractions_stay_unreduced_and_round_exactly() {
    let chance = |rules: &CardRules, n, m: usize| row(rules, Ending::Loses(1), n).remove(m - 1).chance;
    let four_players = CardRules::default();
    assert_eq!(chance(&four_players, 6, 2).to_string(), "6/15");
    assert_eq!(chance(&four_players, 6, 2).reduced().to_string(), "2/5");
    assert_eq!(chance(&four_players, 16, 1).decimal(1), "0.3");
    assert_eq!(chance(&rules(&[1, 2], &[2, 3]), 9, 6).decimal(3), "0.560");
    assert_eq!(chance(&rules(&[1], &[1]), 200, 100).total().to_string().len(), 59);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn agrees_with_listing_every_deck(rules in card_rules(), n in 1..13usize) {
        for ending in rules.endings() {
            for entry in row(&rules, ending, n) {
                let decks = (0..1u32 << n).filter(|reds| reds.count_ones() as usize == entry.m);
                let endings: Vec<Ending> = decks.map(|reds| play(&rules, n, reds)).collect();
                let count = endings.iter().filter(|&&other| other == ending).count();
                prop_assert_eq!(entry.chance.to_string(), format!("{count}/{}", endings.len()));
                prop_assert_eq!(entry.draw_possible, endings.contains(&Ending::Draw));
            }
        }
    }

    #[test]
    fn a_deal_and_the_chances_follow_the_same_rules(rules in card_rules(), n in 1..20usize, reds: u32) {
        let deck = (0..n).map(|card| reds >> card & 1 == 1);
        prop_assert_eq!(Deal::of(&rules, deck).ending, play(&rules, n, reds));
        let m = reds as usize % n + 1;
        let from_triangles: Vec<_> = rules.endings().map(|ending| row(&rules, ending, n).remove(m - 1).chance).collect();
        prop_assert_eq!(Task::new(chances(&rules, Deck { n, m })).finish(), from_triangles);
    }

    #[test]
    fn stored_entries_are_the_streamed_ones_and_obey_the_theorem(rules in card_rules(), skip in 0..40usize) {
        let mut stored = StoredTriangle::new(rules.clone(), Ending::Loses(1));
        for row in triangle(&rules, Ending::Loses(1)).unwrap().take(40) {
            stored.add_row();
            let n = row.len();
            let skipped = skip % n;
            let entries: Vec<Entry> = stored.entries_from(Deck { n, m: skipped + 1 }).collect();
            prop_assert_eq!(&entries[..], &row[skipped..]);
            for entry in entries {
                let region = Region::of(&rules, Deck { n, m: entry.m });
                prop_assert_eq!(region == Region::Draws, entry.draw_possible);
                prop_assert!(region != Region::NoDraws || entry.pascal_like != Some(false));
            }
        }
    }
}
