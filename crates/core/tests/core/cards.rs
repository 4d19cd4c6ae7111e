use proptest::prelude::*;
use turnwise_app::link::Page;
use turnwise_app::words::join;
use turnwise_core::cards::{Deck, Notation, Region, StoredTriangle};
use turnwise_core::{CardRules, Ending, Entry, triangle};

use crate::support::{known, page, seeded};

pub fn card_rules() -> impl Strategy<Value = CardRules> {
    prop::collection::vec((1..4usize, 1..4usize), 1..5).prop_map(|players| {
        let (turns, goals) = players.into_iter().unzip();
        CardRules::new(turns, goals).unwrap()
    })
}

fn entry(link: &str, n: usize, m: usize) -> Entry {
    let Page::Triangle(setup) = page(link) else { panic!("{link}") };
    triangle(&setup.rules, setup.ending).unwrap().nth(n - 1).unwrap().remove(m - 1)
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
    for row in known("triangles.tsv") {
        let (link, n) = (format!("s={}&g={}&v={}", row["s"], row["g"], row["v"]), row["n"].parse().unwrap());
        let counts = (1..=n).map(|m| entry(&link, n, m).chance.count().clone());
        assert_eq!(join(counts, ","), row["counts"], "{link}, row {n}");
    }
}

#[test]
fn fractions_stay_unreduced_and_round_exactly() {
    let chance = entry("p=4", 6, 2).chance;
    assert_eq!([chance.to_string(), chance.reduced().to_string()], ["6/15", "2/5"]);
    assert_eq!(entry("p=4", 16, 1).chance.decimal(1), "0.3");
    assert_eq!(entry("s=1-2&g=2-3", 9, 6).chance.decimal(3), "0.560");
    assert_eq!(entry("p=1", 200, 100).chance.total().to_string().len(), 59);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn agrees_with_listing_every_deck(rules in card_rules(), n in 1..13usize) {
        for ending in rules.endings() {
            for entry in triangle(&rules, ending).unwrap().nth(n - 1).unwrap() {
                let decks = (0..1u32 << n).filter(|reds| reds.count_ones() as usize == entry.m);
                let endings: Vec<Ending> = decks.map(|reds| play(&rules, n, reds)).collect();
                let count = endings.iter().filter(|&&other| other == ending).count();
                prop_assert_eq!(entry.chance.to_string(), format!("{count}/{}", endings.len()));
                prop_assert_eq!(entry.draw_possible, endings.contains(&Ending::Draw));
            }
        }
    }

    #[test]
    fn a_window_shows_the_streamed_entries_and_obeys_the_theorem(rules in card_rules(), left in -40..40i32) {
        let mut stored = StoredTriangle::new(rules.clone(), Ending::Loses(1));
        for row in triangle(&rules, Ending::Loses(1)).unwrap().take(40) {
            stored.add_row();
            let columns = left..=left + 30;
            let cells = stored.cells(row.len(), &columns, Notation::Fractions);
            let expected =
                row.iter().filter(|entry| columns.contains(&Deck { n: entry.n, m: entry.m }.half_column()));
            prop_assert_eq!(cells.len(), expected.clone().count());
            for (cell, entry) in cells.into_iter().zip(expected) {
                prop_assert_eq!(format!("{}/{}", cell.top, cell.bottom.unwrap()), entry.chance.to_string());
                prop_assert_eq!(cell.pascal_like, entry.pascal_like);
                prop_assert!(cell.region != Region::NoDraws || cell.pascal_like != Some(false));
            }
        }
    }
}
