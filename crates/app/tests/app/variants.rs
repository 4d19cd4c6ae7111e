//! A variant's game has all that a standard one has: turns to undo, games to get back, ticks and results.

use turnwise_app::assignment::{Question, QuestionKind};
use turnwise_app::challenges::Challenge;
use turnwise_app::in_words::game::left_in_turn;
use turnwise_app::page::{Page, PlaySetup};
use turnwise_app::work::{Action, GameAction, HistoryUpdate, Session, SessionAction, Tick, game_result};
use turnwise_core::solver::Level;
use turnwise_core::{Number, Player};

use crate::assignments::numbers;
use crate::support::{Device, Tab, page, turn};

const TWO_PEOPLE: &str = "?rules=both&n=13&k=4&breaker=human";
const OUTRUN_TWO: &str = "?challenge=outrun-two";

fn setup(link: &str) -> PlaySetup {
    page(link).play_setup().unwrap().clone()
}

fn has_outrun_two(tab: &Tab) -> bool {
    tab.work.ticks.has(&Tick::challenge(Challenge::named("outrun-two").unwrap()))
}

#[test]
fn only_a_win_that_was_played_earns_its_tick() {
    for (link, earns_it) in [(OUTRUN_TWO, true), ("?challenge=outrun-two&moves=7", false)] {
        let device = Device::new();
        let mut tab = device.open(link).reloaded();
        tab.play_to_the_end();
        assert!(tab.session().person_has_won());
        assert_eq!(has_outrun_two(&device.open("")), earns_it);
    }
}

#[test]
fn a_challenge_earns_its_tick_after_another_variants_game_and_a_reload() {
    let mut tab = Device::new().open(OUTRUN_TWO);
    let opening = turn(&tab.session().shown_game, Level::Perfect, 1).numbers[0];
    tab.play(&[opening.get()]);
    let challenge = tab.work.page.clone();
    tab.act(Action::Open(page(TWO_PEOPLE), HistoryUpdate::Push));
    tab.play(&[7]);
    tab.act(Action::Open(challenge, HistoryUpdate::Push));
    let mut tab = tab.reloaded();
    tab.play_to_the_end();
    assert!(has_outrun_two(&tab));
}

#[test]
fn a_game_can_be_got_back_whatever_replaced_it() {
    let replacements: [fn(Tab, &Device) -> Tab; 4] = [
        |mut tab, _| {
            tab.act(Action::Open(page("?view=cases&rules=both"), HistoryUpdate::Push));
            tab.act(Action::Open(page("?rules=both&n=15&k=4"), HistoryUpdate::Push));
            tab
        },
        |mut tab, _| {
            tab.press(SessionAction::StepTo(0));
            tab.play(&[1]);
            tab
        },
        |tab, _| tab.gone_back(),
        |_, device| device.open(TWO_PEOPLE),
    ];
    for replace in replacements {
        let device = Device::new();
        let mut tab = device.open(TWO_PEOPLE);
        tab.play(&[7, 6]);
        let mut tab = replace(tab, &device).reloaded();
        assert_ne!(tab.moves(), [7, 6]);
        tab.game(GameAction::GetLastGameBack);
        assert_eq!(tab.session().whole_game, setup(&format!("{TWO_PEOPLE}&moves=7-6")).game);
    }
}

#[test]
fn a_result_names_the_rules_and_can_be_a_tie_or_breakers_sequence() {
    let result = |link, moves: &[usize]| {
        let mut tab = Device::new().open(link);
        tab.play(moves);
        game_result(tab.session(), |_| String::new()).unwrap()
    };
    let tie = result("?rules=both&n=4&breaker=human", &[2, 3]);
    assert!(tie.contains("Creator first (Both players build)") && tie.contains("Result: a tie"), "{tie}");
    assert!(
        result("?rules=both&breaker=human", &[1, 4, 2, 5, 9, 6])
            .contains("Result: Breaker wins with 4, 5, 6")
    );
}

#[test]
fn undo_takes_back_a_whole_turn_of_the_computer_and_one_number_of_a_person() {
    let mut session = Session::new(setup("?rules=breaker-3&n=20&moves=9-1-2-3-10-4-5-6"), 0);
    assert_eq!(session.shown_game.last_turn(), Some((Player::Breaker, &numbers(&[4, 5, 6])[..])));
    session.apply(SessionAction::Undo);
    assert_eq!(session.moves_shown(), 4);

    let mut session = Session::new(setup("?rules=breaker-3&creator=perfect&breaker=human&moves=5-1-2"), 0);
    assert_eq!(left_in_turn(&session.shown_game, session.seats), "You have 1 number left this turn.");
    session.apply(SessionAction::Undo);
    assert_eq!(left_in_turn(&session.shown_game, session.seats), "You have 2 numbers left this turn.");
}

#[test]
fn a_late_turn_is_never_played() {
    let mut session = Session::new(setup("?rules=breaker-2&moves=5"), 0);
    let job = session.computer_job().unwrap();
    session.apply(SessionAction::Undo);
    session.apply(SessionAction::Pick(Number::new(1).unwrap()));
    session.apply(SessionAction::ComputerChose(job.clone(), turn(&job.game, Level::Perfect, 0)));
    assert_eq!(session.moves_shown(), 1);
}

#[test]
fn the_easier_levels_take_a_win_and_medium_blocks_every_threat() {
    let taken = |link, level, seed| turn(&setup(link).game, level, seed).numbers;
    for seed in 0..8 {
        for level in [Level::Easy, Level::Medium] {
            assert_eq!(taken("?rules=both&n=20&moves=20-1-15-2-14", level, seed), numbers(&[3]));
        }
        assert_eq!(taken("?rules=breaker-2&n=20&moves=9-1-2-10", Level::Medium, seed), numbers(&[8, 11]));
    }
}

#[test]
fn a_variant_resumes_in_its_embed_and_never_becomes_a_standard_game() {
    let device = Device::new();
    let mut tab = device.open("?rules=both&embed=1");
    tab.play(&[5, 4]);
    assert_eq!(device.open("?rules=both&embed=1").work.page, page("?rules=both&moves=5-4"));
    assert_eq!(device.open("?embed=1").work.page, Page::default());
    let question = Question::about(QuestionKind::FindMove, &tab.work.page, 0).unwrap();
    assert_eq!(question.game().unwrap().rules().variant().name(), "both");
}

#[test]
fn the_computers_opening_alone_is_not_progress() {
    let link = "?rules=breaker-2&first=breaker";
    let mut tab = Device::new().open(link);
    tab.play(&[5, 4]);
    assert!(!tab.work.has_progress_from(&page(link)));
    tab.play(&[7]);
    assert!(tab.work.has_progress_from(&page(link)));
}
