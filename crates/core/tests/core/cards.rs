use proptest::prelude::*;
use turnwise_core::cards::{Deck, Region, StoredTriangle};
use turnwise_core::{CardRules, Ending, Entry, triangle};

use crate::support::{known, seeded};

pub fn card_rules() -> impl Strategy<Value = CardRules> {
    prop::collection::vec((1..4usize, 1..4usize), 1..5).prop_map(|players| {
        let (turns, goals) = players.into_iter().unzip();
        CardRules::new(turns, goals).unwrap()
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
    let seats = (0..rules.players()).flat_map(|seat| vec![seat; rules.turns()[seat]]).cycle();
    let mut held = vec![0; rules.players()];
    for (card, seat) in seats.take(n).enumerate() {
        held[seat] += (reds >> card & 1) as usize;
        if held[seat] == rules.goals()[seat] {
            return Ending::Loses(seat + 1);
        }
    }
    Ending::Draw
}

#[test]
fn known_triangles() {
    for known in known("triangles.tsv") {
        let rules = rules(&values(&known["s"]), &values(&known["g"]));
        let ending =
            if known["v"] == "draw" { Ending::Draw } else { Ending::Loses(known["v"].parse().unwrap()) };
        let entries = row(&rules, ending, known["n"].parse().unwrap());
        let counts: Vec<_> = entries.iter().map(|entry| entry.chance.count().clone()).collect();
        assert_eq!(counts, values(&known["counts"]), "{known:?}");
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
