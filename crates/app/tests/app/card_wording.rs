//! How the findings of the red card games are worded.

use turnwise_app::in_words::cards::{claims, describe, pascal_summary, sample_report, sums};
use turnwise_core::cards::{Claim, ClaimCheck, Deck, PascalSummary, Sample, Selection, Tally, chances};
use turnwise_core::task::Task;
use turnwise_core::{CardRules, Ending};

use crate::triangle::{setup, stored};

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{text}");
}

#[test]
fn the_pascal_summary_counts_and_names_rows() {
    let said = |entries, rows: &[usize]| {
        let exceptions = rows.iter().map(|&n| Deck { n, m: 2 }).collect();
        pascal_summary(&PascalSummary { entries, exceptions, breaks_theorem: false })
    };
    assert_says(&said(0, &[]), "No entry has two above it yet.");
    assert_says(&said(1, &[]), "holds everywhere:** 1 entry with two above it");
    assert_eq!(
        said(1, &[3]),
        "**Pascal’s rule has 1 exception** among 1 entry with two above, in row 3. \
         It holds wherever someone must lose in the entry above on the left."
    );
    assert_says(
        &said(1176, &[4, 4, 7]),
        "3 exceptions** among 1,176 entries with two above, in rows 4 and 7.",
    );
    assert_says(&said(36, &[3, 4, 5, 6, 7, 8, 9]), "in 7 rows.");
}

#[test]
fn the_sums_show_their_working() {
    let said = |link| sums(&stored(&setup(link)), &setup(link));
    assert_says(&said("p=2&diagonal=7"), "B(7) = 4 + 9 + 7 + 1 = 21");
    assert_says(&said("p=2"), "diagonal=7) | ✓ 12 + 8 + 1 = 21 |");
    assert_says(&said("s=1-2-3&v=2&rows=60"), "holds for all 58 terms");
    assert_says(&said("s=1-2&g=2-3"), "fails for");
}

#[test]
fn an_entry_is_described_with_its_exception() {
    let described = |link, n, m| {
        let selection = Selection::new(&stored(&setup(link)), Deck { n, m }).unwrap();
        describe(&Task::new(selection.detail()).finish())
    };
    let surplus = described("s=1-2&g=2-3", 7, 4);
    assert_eq!(surplus.headline, "22/35 ≈ 0.629");
    assert_says(&surplus.text, "= 10**, not 22");
    assert_says(&surplus.text, "An exception: 12 more");
    let shortfall = described("s=1-2&g=2-3&v=draw", 4, 2);
    assert_says(&shortfall.text, "Nobody loses in 5 of the 6 orders of the deck.");
    assert_says(&shortfall.text, "An exception: 1 fewer");
    let certain = &described("p=1&rows=50", 50, 25).endings[0];
    assert_eq!((&*certain.name, &*certain.chance, certain.per_thousand), ("Player 1 loses", "1.000", 1000));
    assert_says(&described("p=3&rows=7", 7, 3).sum, "lost on card 1 or 4: **18 = C(6,2) + C(3,2)**");
    assert_says(&described("p=2&g=2&rows=5", 5, 2).sum, "card 3 or 5: **3 = C(2,0) + 2 × C(0,0)**");
    assert_says(&described("p=1&rows=50", 50, 25).sum, "or later: **C(49,24) + C(48,24) + ");

    let many = described("p=1", 10, 5);
    assert_eq!([many.orders.len(), many.more_orders], [60, 252 - 60]);
}

#[test]
fn a_claim_holds_fails_or_holds_in_part() {
    let said = |exceptions| {
        claims(&[ClaimCheck { claim: Claim::AnyPlayer, tally: Tally { entries: 2000, exceptions } }])
    };
    assert_says(&said(0), "**Holds** for all 2,000 entries.");
    assert_says(&said(7), "**Holds in part:** 7 exceptions in 2,000 entries.");
    assert_says(&said(2000), "**Fails** for all 2,000 entries.");
}

#[test]
fn a_sample_shows_the_exact_chances_only_when_it_is_given_them() {
    let rules = CardRules::default();
    let deck = Deck { n: 7, m: 3 };
    let exact = Task::new(chances(&rules, deck)).finish();
    let mut sample = Sample::new(rules, deck, 7);
    sample.deal_towards(1);

    let open = sample_report(&sample, Some(&exact), None);
    assert_says(&open.text, "**1 game dealt.**");
    assert_says(&open.text, "16/35 ≈ 0.457");
    assert_eq!(open.plot.unwrap().series.iter().filter(|series| series.is_dashed).count(), 4);

    let locked = sample_report(&sample, None, None);
    assert!(!locked.text.contains("/35"));
    assert!(!locked.plot.unwrap().series.iter().any(|series| series.is_dashed));
}

#[test]
fn a_sample_names_who_lost_most_and_how_the_guess_did() {
    let said = |goal, guess| {
        let rules = CardRules::new(vec![1; 2], vec![goal; 2]).unwrap();
        let mut sample = Sample::new(rules, Deck { n: 2, m: 2 }, 7);
        sample.deal_towards(1);
        sample_report(&sample, None, Some(guess)).text
    };
    assert_says(
        &said(1, Ending::Loses(2)),
        "Player 1 lost most often. Your guess, Player 2, lost 0 of them.",
    );
    assert_says(&said(2, Ending::Draw), "dealt.** You guessed nobody, and nobody lost in 1 of them.");
}
