//! The challenges: each can be won, and only a win that was played earns its tick.

use std::collections::HashSet;

use turnwise_app::challenges::Challenge;
use turnwise_app::link::Link;
use turnwise_app::page::{Page, PlaySetup, Seat};
use turnwise_app::work::{
    Action, GameAction, HistoryUpdate, SessionAction, Tick, easier_game, harder_game, winnable_game,
};
use turnwise_core::cases::CaseTable;
use turnwise_core::sequence::Variant;
use turnwise_core::solver::Level;
use turnwise_core::{Player, solve};

use crate::support::{Device, Tab, page};

const FIRST: &str = "?view=challenges&challenge=three-in-nine";
const A_WIN: [usize; 5] = [5, 4, 7, 6, 3];

fn ticked(tab: &Tab) -> Vec<&'static str> {
    let is_ticked = |challenge: &Challenge| tab.work.ticks.has(&Tick::challenge(*challenge));
    Challenge::all().filter(is_ticked).map(Challenge::name).collect()
}

#[test]
fn every_challenge_can_be_won() {
    for challenge in Challenge::all() {
        assert_eq!(challenge.game().outcome(), None, "{}", challenge.name());
        assert_eq!(solve(&challenge.game(), || true), Some(challenge.side()), "{}", challenge.name());
    }
}

#[test]
fn each_challenge_that_needs_no_book_is_played_to_its_tick() {
    let device = Device::new();
    let played: Vec<_> = Challenge::all().filter(|challenge| challenge.game().rules().k() < 5).collect();
    for challenge in &played {
        let mut tab = device.open(&format!("?view=challenges&challenge={}", challenge.name()));
        tab.play_to_the_end();
        assert!(tab.session().person_has_won(), "{}", challenge.name());
    }
    let names: Vec<_> = played.into_iter().map(Challenge::name).collect();
    assert_eq!(ticked(&device.open("?view=challenges")), names);
}

#[test]
fn each_has_its_own_name_and_game_and_opens_by_its_link() {
    let names: HashSet<_> = Challenge::all().map(Challenge::name).collect();
    assert_eq!(names.len(), Challenge::all().len());
    for challenge in Challenge::all() {
        assert_eq!(PlaySetup::from(challenge).challenge(), Some(challenge));
        let variant = challenge.game().variant();
        let rules = if variant.is_standard() { String::new() } else { format!("&rules={}", variant.name()) };
        let link = format!("?view=challenges{rules}&challenge={}", challenge.name());
        assert_eq!(page(&format!("?challenge={}", challenge.name())), challenge.into());
        assert_eq!(page(&link), challenge.into());
        assert_eq!(Link::from(page(&link)).to_string(), link);
    }
}

#[test]
fn a_faulty_link_is_named_and_shows_what_it_can() {
    let unknown = Link::read("?challenge=three-in-ten");
    assert_eq!(unknown.link.page, Page::Challenges);
    assert!(unknown.problems[0].to_string().contains("must be three-in-nine, three-in-five"));

    let other_rules = Link::read("?challenge=three-in-nine&rules=both");
    assert_eq!(other_rules.problems[0].to_string(), "Cannot use rules=both: rules must be standard.");

    let astray = Link::read("?challenge=Finish-Four&moves=1-2");
    assert_eq!(astray.link.page, page("?challenge=finish-four"));
    assert_eq!(
        astray.problems[0].to_string(),
        "Cannot use moves=1-2: this challenge begins with other moves."
    );
}

#[test]
fn a_win_earns_a_tick_through_a_reload_and_from_the_bare_link_too() {
    for link in [FIRST, ""] {
        let device = Device::new();
        let mut tab = device.open(link);
        tab.play(&A_WIN[..4]);
        assert_eq!(ticked(&tab), [""; 0]);
        tab.reloaded().play(&A_WIN[4..]);
        assert_eq!(ticked(&device.open("?view=challenges")), ["three-in-nine"]);
    }
}

#[test]
fn moves_from_a_link_or_from_an_easier_computer_earn_none() {
    let mut from_a_link = Device::new().open(&format!("{FIRST}&moves=5-4-7-6"));
    from_a_link.play(&[3]);
    assert!(from_a_link.session().person_has_won());
    assert_eq!(ticked(&from_a_link), [""; 0]);

    let mut against_easy = Device::new().open("?breaker=easy");
    against_easy.play(&A_WIN[..4]);
    against_easy.press(SessionAction::SetSeat(Player::Breaker, Seat::Computer(Level::Perfect)));
    against_easy.play(&A_WIN[4..]);
    assert_eq!(ticked(&against_easy), [""; 0]);
}

#[test]
fn the_next_challenge_is_the_next_without_a_tick() {
    let mut tab = Device::new().open("");
    let all: Vec<Challenge> = Challenge::all().collect();
    tab.act(Action::Tick(Tick::challenge(all[1])));
    let next = |last| tab.work.ticks.next_challenge(last);
    assert_eq!(next(None), Some(all[0]));
    assert_eq!(next(Some(all[0])), Some(all[2]));
    assert_eq!(next(all.last().copied()), Some(all[0]));
}

#[test]
fn a_game_and_a_challenge_each_keep_their_record_while_the_other_is_played() {
    let mut tab = Device::new().open(FIRST);
    tab.play(&A_WIN[..4]);
    let challenge = tab.work.page.clone();
    tab.act(Action::Open(page("?n=13&k=4"), HistoryUpdate::Push));
    tab.play(&[7]);
    tab.act(Action::Open(challenge, HistoryUpdate::Push));
    tab.play(&A_WIN[4..]);
    assert_eq!(ticked(&tab), ["three-in-nine"]);

    tab.game(GameAction::GetLastGameBack);
    assert_eq!(tab.work.page, page("?n=13&k=4&moves=7"));
}

#[test]
fn a_loser_is_offered_an_easier_game_and_a_winner_a_harder_one() {
    let offers = |link: &str| {
        let setup = page(link).play_setup().unwrap().clone();
        (easier_game(&setup).unwrap(), harder_game(&setup).unwrap())
    };
    assert_eq!(offers("?n=7&moves=4"), (page("?n=7&breaker=easy"), page("?challenge=finish-four")));
    assert_eq!(offers("?breaker=easy&moves=4"), (page("?n=13&breaker=easy"), page(FIRST)));
    assert_eq!(
        offers("?rules=both&n=9&k=3"),
        (page("?rules=both&breaker=easy"), page("?challenge=race-round-seven"))
    );
    assert_eq!(offers("?rules=breaker-3&n=30").1, page("?rules=breaker-3&n=29"));
    assert_eq!(offers("?n=8&k=4&creator=easy&breaker=human").0, page("?n=7&k=4&creator=easy&breaker=human"));
}

#[test]
fn each_variant_offers_either_player_a_board_that_they_can_win() {
    let table = CaseTable::stored();
    for link in ["?n=4&k=4", "?n=40&creator=easy&breaker=human"] {
        let setup = page(link).play_setup().unwrap().clone();
        for variant in Variant::all().filter(|variant| !variant.is_standard()) {
            let offered = winnable_game(&setup, variant).unwrap();
            let (person, level) = offered.seats.person_and_computer().unwrap();
            let rules = offered.game.rules();
            let winner = table.winner(rules).or_else(|| solve(&offered.game, || true));
            assert_eq!((rules.variant(), winner), (variant, Some(person)), "{rules:?}");
            assert_eq!(level, setup.seats.person_and_computer().unwrap().1);
        }
    }
}
