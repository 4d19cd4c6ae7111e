//! The variants in the page: their challenges, their turns, and what is kept of them.

use turnwise_app::assignment::{Kind, Question};
use turnwise_app::challenges::{Challenge, VariantChallenge};
use turnwise_app::jobs::variants::ChooseTurn;
use turnwise_app::link::{Link, Page, VariantSetup};
use turnwise_app::opponent::{MEMORY, choose_turn};
use turnwise_app::wording::variant::{last_turn, left_in_turn};
use turnwise_app::work::{Action, History, Session, SessionAction, Tick};
use turnwise_core::solver::{Allowance, Level};
use turnwise_core::task::Task;
use turnwise_core::variants::{Turn, VariantGame, VariantSolver, Verdict};
use turnwise_core::{Number, Player};

use crate::support::{Device, page};

fn setup(link: &str) -> VariantSetup {
    page(link).variant_setup().unwrap().clone()
}

fn turn(game: &VariantGame, level: Level, seed: u64) -> Turn {
    Task::new(choose_turn(&ChooseTurn { game: game.clone(), level, seed })).finish()
}

/// The person plays as well as the computer does.
fn played_out(setup: VariantSetup) -> Session<VariantGame> {
    let mut session = Session::new(setup, 0);
    while session.game.ending().is_none() {
        let turn = turn(&session.game, Level::Perfect, 0);
        match session.computer_job() {
            Some(job) => session.take_turn(&job, &turn),
            None => session.apply(SessionAction::Pick(turn.numbers[0])),
        }
    }
    session
}

#[test]
fn every_challenge_can_be_won_and_opens_by_a_link_that_names_its_rules() {
    for challenge in VariantChallenge::all() {
        let (name, game) = (challenge.name(), challenge.game());
        let solver = VariantSolver::new(&game, MEMORY);
        let verdict = Task::new(solver.verdict(&mut Allowance::steps(u64::MAX))).finish();
        assert_eq!(verdict, Some(Verdict::Wins(challenge.side())), "{name}");

        assert_eq!(Challenge::named(name), None);
        let link = format!("?view=challenges&rules={}&challenge={name}", game.variant().name());
        assert_eq!(Link::from(page(&format!("?challenge={name}"))).to_string(), link);
        assert_eq!(page(&link), challenge.into());
    }
    let problems = Link::read("?challenge=three-in-nine&rules=both").problems;
    assert_eq!(problems[0].to_string(), "Cannot use rules=both: rules must be standard.");
}

#[test]
fn only_a_win_that_was_played_earns_its_tick() {
    let tick = Tick::variant_challenge(VariantChallenge::named("outrun-two").unwrap());
    for (link, earns_it) in [("?challenge=outrun-two", true), ("?challenge=outrun-two&moves=7", false)] {
        let session = played_out(setup(link));
        assert!(session.person_has_won());
        let device = Device::new();
        device.open(link).act(Action::from(&session));
        assert_eq!(device.open("").work.ticks.has(&tick), earns_it);
    }
}

#[test]
fn after_a_reload_only_a_game_that_was_played_here_is_known_to_be_fair() {
    for (link, is_fair) in [("?challenge=outrun-two", true), ("?challenge=outrun-two&moves=7", false)] {
        let mut tab = Device::new().open(link);
        tab.act(Action::from(&played_out(setup(link))));
        let work = tab.reloaded().work;
        assert_eq!(work.fair_variant, is_fair.then_some(work.page));
    }
}

#[test]
fn undo_takes_back_a_whole_turn_of_the_computer_and_one_number_of_a_person() {
    let mut session = Session::new(setup("?rules=breaker-3&n=20&moves=9-1-2-3-10-4-5-6"), 0);
    assert_eq!(last_turn(&session.game), Some((Player::Breaker, "4, 5 and 6".into())));
    session.apply(SessionAction::Undo);
    assert_eq!(session.shown(), 4);

    let mut session = Session::new(setup("?rules=breaker-3&creator=perfect&breaker=human&moves=5-1-2"), 0);
    assert_eq!(left_in_turn(&session.game, session.seats), "You have 1 number left this turn.");
    session.apply(SessionAction::Undo);
    assert_eq!(left_in_turn(&session.game, session.seats), "You have 2 numbers left this turn.");
}

#[test]
fn a_late_turn_is_never_played() {
    let mut session = Session::new(setup("?rules=breaker-2&moves=5"), 0);
    let job = session.computer_job().unwrap();
    session.apply(SessionAction::Undo);
    session.apply(SessionAction::Pick(Number::new(1).unwrap()));
    session.take_turn(&job, &turn(&job.game, Level::Perfect, 0));
    assert_eq!(session.shown(), 1);
}

#[test]
fn the_easier_levels_take_a_win_and_medium_blocks_every_threat() {
    let taken = |link, level, seed| -> Vec<usize> {
        turn(&setup(link).game, level, seed).numbers.into_iter().map(Number::get).collect()
    };
    for seed in 0..8 {
        for level in [Level::Easy, Level::Medium] {
            assert_eq!(taken("?rules=both&n=20&moves=20-1-15-2-14", level, seed), [3]);
        }
        assert_eq!(taken("?rules=breaker-2&n=20&moves=9-1-2-10", Level::Medium, seed), [8, 11]);
    }
}

#[test]
fn a_variant_is_saved_and_got_back_and_never_becomes_a_standard_game() {
    let device = Device::new();
    let (link, played) = ("?rules=both&embed=1", "?rules=both&moves=5-4");
    let mut tab = device.open(link);
    tab.act(Action::Variant { setup: setup(played), is_fair: true, is_won: false });
    assert_eq!(device.open(link).work.page, page(played));
    assert_eq!(device.open("?embed=1").work.page, Page::default());
    assert_eq!(tab.moves(), [0; 0]);
    assert!(Question::about(Kind::FindMove, &tab.work.page, 0).is_err());

    tab.act(Action::Open(page(link), History::Push));
    let mut tab = tab.reloaded();
    tab.act(Action::GetPageBack);
    assert_eq!(tab.work.page, page(played));
}

#[test]
fn the_computers_opening_alone_is_not_progress() {
    let link = "?rules=breaker-2&first=breaker";
    let mut tab = Device::new().open(link);
    for (moves, is_progress) in [("5-4", false), ("5-4-7", true)] {
        tab.act(Action::Variant {
            setup: setup(&format!("{link}&moves={moves}")),
            is_fair: true,
            is_won: false,
        });
        assert_eq!(tab.work.has_progress_from(&page(link)), is_progress);
    }
}
