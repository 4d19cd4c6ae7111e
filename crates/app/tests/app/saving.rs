//! What comes back when a link is opened again.

use std::collections::BTreeMap;

use turnwise_app::page::{Hints, Page, Topic};
use turnwise_app::store::{Storage, StoreError};
use turnwise_app::work::SessionAction::{Redo, SetHints, StepTo, Undo};
use turnwise_app::work::{
    Action, CaseTrial, ExerciseId, ExperimentAction, GameAction, HistoryUpdate, PracticeAction, SavedWork,
    Tick, game_result,
};
use turnwise_core::random::Random;
use turnwise_core::sequence::GameResult;
use turnwise_core::{Board, Player, Rules};

use crate::support::{Device, Tab, page, read};

const PUZZLE: &str = "view=learn&puzzle=2&n=12&k=4&moves=5-8-2-11";

fn puzzle() -> ExerciseId {
    let Page::Play(setup) = page("n=12&k=4&moves=5-8-2-11") else { panic!() };
    ExerciseId::find_move(&setup.game)
}

fn try_answer(tab: &mut Tab, answer: &str) {
    tab.act(Action::Practice(puzzle(), PracticeAction::Try(answer.into())));
}

fn line_of(n: usize) -> Rules {
    Rules::new(n, 3, Board::Line, Player::Creator).unwrap()
}

#[test]
fn embeds_and_locked_exercises_resume_and_other_links_show_what_they_say() {
    for (flags, expected) in [("embed=1", &[7, 6][..]), ("lock=1", &[7, 6]), ("theme=dark", &[])] {
        let device = Device::new();
        device.open(&format!("n=13&k=4&{flags}")).play(&[7, 6]);
        let mut again = device.open(&format!("K=4&n=13&utm_source=mail&{flags}"));
        assert_eq!(again.moves(), expected, "{flags}");
        again.game(GameAction::GetLastGameBack);
        assert_eq!(again.moves(), [7, 6]);
        assert_eq!(device.open(&format!("n=14&k=4&{flags}")).moves(), [0; 0]);
    }
}

#[test]
fn a_locked_exercise_is_the_same_one_in_a_frame_and_out_of_it() {
    let device = Device::new();
    device.open("n=13&k=4&lock=1&embed=1").play(&[7, 6]);
    device.open("n=13&k=4&lock=1").play(&[9, 11]);
    assert_eq!(device.open("n=13&k=4&lock=1&embed=1").moves(), [7, 6, 9, 11]);
}

#[test]
fn going_back_shows_an_embeds_latest_work_and_a_full_pages_earlier_link() {
    for (flags, expected) in [("embed=1", &[7, 6][..]), ("lock=1", &[])] {
        let mut tab = Device::new().open(&format!("n=13&k=4&{flags}"));
        tab.play(&[7, 6]);
        assert_eq!(tab.gone_back().moves(), expected, "{flags}");
    }
}

#[test]
fn the_computers_moves_alone_are_not_resumed_and_an_untouched_link_saves_nothing() {
    let device = Device::new();
    let link = "creator=easy&breaker=easy&embed=1";
    let mut tab = device.open(link);
    assert_eq!(device.keys(), [""; 0]);
    tab.play(&[1, 2]);
    assert_eq!(device.open(link).moves(), [0; 0]);
}

#[test]
fn every_try_counts_once_and_a_plain_link_opens_unsolved() {
    let device = Device::new();
    let mut tab = device.open(PUZZLE);
    for answer in ["4", "4", "3"] {
        try_answer(&mut tab, answer);
    }
    assert_eq!(tab.reloaded().work.practice.of(&puzzle()).shown_try(), Some("3"));

    let mut again = device.open(PUZZLE);
    assert_eq!(again.work.practice.of(&puzzle()).shown_try(), None);
    try_answer(&mut again, "3");
    assert_eq!(again.work.practice.of(&puzzle()).tries, ["4", "3"]);
}

#[test]
fn two_tabs_on_one_link_keep_each_others_work() {
    let device = Device::new();
    let mut tabs = [device.open("n=13&k=4"), device.open("n=13&k=4")];
    for (tab, (number, answer)) in tabs.iter_mut().zip([(7, "4"), (1, "3")]) {
        tab.play(&[number]);
        try_answer(tab, answer);
        tab.act(Action::Experiment(ExperimentAction::Note(line_of(number + 2), CaseTrial::OpenAfter(1))));
    }
    let mut last = device.open("n=13&k=4");
    last.act(Action::Experiment(ExperimentAction::GetBack));
    assert!([9, 3].iter().all(|&n| last.work.experiment.trial_of(line_of(n)).is_some()));
    assert_eq!(last.work.practice.of(&puzzle()).tries, ["4", "3"]);
    for expected in [1, 7] {
        last.game(GameAction::GetLastGameBack);
        assert_eq!(last.moves(), [expected]);
    }
}

#[test]
fn a_game_that_one_tab_replaced_outlasts_a_move_in_another() {
    let device = Device::new();
    let [mut one_tab, mut another_tab] = [device.open("n=13&k=4"), device.open("n=13&k=4")];
    one_tab.play(&[7]);
    one_tab.game(GameAction::StartOver);
    one_tab.play(&[1]);
    another_tab.play(&[3]);

    let mut last = device.open("n=13&k=4");
    for expected in [3, 1, 7] {
        last.game(GameAction::GetLastGameBack);
        assert_eq!(last.moves(), [expected]);
    }
}

#[test]
fn a_reload_after_any_seeded_run_of_actions_changes_nothing() {
    for seed in 0..200 {
        let mut random = Random::new(seed, 0);
        let link = random.pick(&["n=7", "n=7&breaker=human", "n=7&moves=4-3&lock=1", "n=7&embed=1"]).unwrap();
        let mut tab = Device::new().open(link);
        for _ in 0..30 {
            match random.below(12) {
                0 => tab.press(Undo),
                1 => tab.press(Redo),
                2 => tab.press(StepTo(random.below(5) as usize)),
                3 => tab.press(SetHints(Hints::Threats)),
                4 => tab.game(GameAction::StartOver),
                5 => tab.game(GameAction::GetLastGameBack),
                _ => tab.play(&[1 + random.below(7) as usize]),
            }
            if link.contains("embed") && !tab.work.has_progress_from(&page(link)) {
                continue;
            }
            let seen = |tab: &Tab| {
                let session = tab.session();
                let last_replaced = tab.work.games.last_replaced().cloned();
                (
                    session.setup(),
                    session.whole_game.clone(),
                    game_result(session, |_| String::new()),
                    last_replaced,
                )
            };
            assert_eq!(seen(&tab.reloaded()), seen(&tab), "seed {seed}");
        }
    }
}

#[test]
fn a_damaged_entry_is_reported_and_kept_and_the_other_parts_still_open() {
    let device = Device::new();
    let mut tab = device.open("n=13&k=4&lock=1");
    tab.play(&[7, 6]);
    try_answer(&mut tab, "4");
    let key = device.keys().into_iter().find(|key| key.contains(":games:")).unwrap();
    let text = device.get(&key).unwrap();
    for damaged in [&text[..text.len() / 2], &text.replace("[7,6]", "[7,7]"), &text.replace("\"human\",", "")]
    {
        device.set(&key, damaged);
        let mut tab = device.open("n=13&k=4&lock=1");
        assert_eq!(tab.saved.troubles()[0].error, StoreError::Damaged);
        assert_eq!(tab.work.practice.of(&puzzle()).tries, ["4"]);

        tab.play(&[1]);
        assert_eq!((tab.reloaded().moves(), tab.saved.troubles()), (vec![1], vec![]));
        assert!(device.entries.borrow().values().any(|kept| kept == damaged), "{damaged} was overwritten");
    }
}

/// The file is what version 1 wrote, and is never to be edited.
#[test]
fn work_saved_in_version_1_opens_whole() {
    let device = Device::new();
    let entries: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../../tests/data/saved-work-1.json")).unwrap();
    device.entries.replace(entries);
    let mut tab = device.open("n=9&breaker=easy&seed=5&embed=1");
    assert_eq!(tab.work.page, page("view=cards&seed=2&drawn=1"));
    tab.act(Action::GetPageBack);
    assert_eq!(tab.work.page, page("view=cards&seed=1&deals=1000"));

    let attempt = tab.work.practice.of(&puzzle());
    assert_eq!(
        (attempt.tries.join(","), attempt.has_used_hint, attempt.shown_try()),
        ("4,3".into(), true, Some("3"))
    );
    assert_eq!(
        tab.work.experiment.trial_of(line_of(5)),
        Some(CaseTrial::Solved(GameResult::Wins(Player::Creator)))
    );
    assert_eq!(tab.work.experiment.trial_of(line_of(6)), Some(CaseTrial::OpenAfter(2)));

    let game = tab.work.last_page_of(turnwise_app::page::View::Play).unwrap().clone();
    tab.act(Action::Open(game, HistoryUpdate::Push));
    assert_eq!(tab.moves(), [5, 1, 6, 2]);
    tab.press(Redo);
    let result = game_result(tab.session(), |_| String::new()).unwrap();
    assert!(result.contains("Breaker: computer, easy.\nHints: threats. Undos: 1. Attempt: 2."), "{result}");
    tab.game(GameAction::GetLastGameBack);
    assert_eq!(tab.moves(), [9, 8]);
}

#[test]
fn the_computer_goes_on_with_the_seed_that_it_began_with() {
    let mut tab = Device::new().open("n=28&k=5");
    tab.game(GameAction::StartOver);
    tab.play(&[14, 15, 12]);
    assert!(tab.session().computer_job().is_some());
    assert_eq!(tab.reloaded().session().computer_job(), tab.session().computer_job());
}

#[test]
fn ticks_show_from_any_link_and_two_tabs_keep_each_others() {
    let device = Device::new();
    let mut one_tab = device.open("?view=learn");
    let mut another_tab = device.open("?n=13&k=4");
    one_tab.act(Action::Tick(Tick::lesson(Topic::Rules)));
    another_tab.act(Action::Tick(Tick::lesson(Topic::Four)));

    let ticks = device.open("?view=cards").work.ticks;
    let ticked: Vec<Topic> = Topic::lessons().filter(|&topic| ticks.has(&Tick::lesson(topic))).collect();
    assert_eq!(ticked, [Topic::Rules, Topic::Four]);
}

#[test]
fn variants_games_saved_in_version_1_open_and_can_be_got_back() {
    let challenge = "?view=challenges&rules=breaker-2&challenge=outrun-two&moves=7-6-8";
    let replaced =
        "?view=play&rules=both&n=9&k=3&board=line&first=creator&creator=human&breaker=perfect&moves=5-4";
    let released: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../../tests/data/released/42972a4/storage.json")).unwrap();
    let (_, sample) = released.into_iter().find(|(key, _)| key.contains("rules=breaker-2")).unwrap();
    for is_fair in [true, false] {
        let mut entry: serde_json::Value = serde_json::from_str(&sample).unwrap();
        entry["work"]["page"] = challenge.into();
        entry["work"]["replaced_pages"] = vec![replaced].into();
        entry["work"]["fair_variant"] = is_fair.then_some(challenge).into();
        let device = Device::new();
        device.set("turnwise:/:games:?view=challenges&embed=1", &entry.to_string());

        let mut tab = device.open("?view=challenges&embed=1").reloaded();
        assert_eq!((&tab.work.page, tab.session().is_fair()), (&page(challenge), is_fair));
        tab.game(GameAction::GetLastGameBack);
        assert_eq!(tab.work.page, page(replaced));
    }
}

#[test]
fn tries_and_experiments_can_be_got_back_from_any_address_but_a_set_exercises() {
    let device = Device::new();
    let mut tab = device.open("");
    tab.act(Action::Open(page("view=cases"), HistoryUpdate::Push));
    tab.act(Action::Experiment(ExperimentAction::Note(line_of(5), CaseTrial::OpenAfter(1))));
    try_answer(&mut tab, "4");

    for link in ["view=cases", "view=cases&k=3", PUZZLE] {
        let later = device.open(link).reloaded();
        assert!(
            later.work.experiment.can_get_back() && later.work.practice.of(&puzzle()).can_bring_back(),
            "{link}"
        );
    }
    let mut later = device.open("view=cases&k=3");
    later.act(Action::Experiment(ExperimentAction::GetBack));
    later.act(Action::Practice(puzzle(), PracticeAction::BringBack));
    let later = later.reloaded();
    assert!(later.work.experiment.trial_of(line_of(5)).is_some());
    assert_eq!(later.work.practice.of(&puzzle()).shown_try(), Some("4"));

    let set = device.open("view=cases&lock=1").work;
    assert!(!set.experiment.can_get_back() && !set.practice.of(&puzzle()).has_work());
}

#[test]
fn a_game_is_found_again_from_the_address_that_it_showed() {
    let device = Device::new();
    let mut locked = device.open("n=13&k=4&lock=1");
    locked.play(&[7, 6]);
    try_answer(&mut locked, "4");
    let mut later = device.open(&locked.link().to_string());
    assert!(later.session().is_fair());
    later.play(&[9]);
    assert_eq!(later.reloaded().work.practice.of(&puzzle()).tries, ["4"]);

    let mut ordinary = device.open("");
    ordinary.play(&[5, 4]);
    let address = ordinary.link().to_string();
    ordinary.act(Action::Open(page("view=learn"), HistoryUpdate::Push));
    let mut later = device.open(&address);
    assert!(!later.session().is_fair());
    later.game(GameAction::GetLastGameBack);
    assert!(later.moves() == [5, 4] && later.session().is_fair());
}

#[test]
fn with_storage_denied_the_work_lasts_through_other_links_and_a_page_load() {
    let device = Device::with_quota(0);
    let mut tab = device.open("n=13&k=4");
    tab.play(&[7, 6]);
    tab.change(|work| work.assignments.drafts_mut().current.assignment.title = "Week 1".into());
    assert!(
        tab.saved.troubles().iter().all(|trouble| trouble.is_unsaved && trouble.error == StoreError::Refused)
    );

    tab.saved.reopen(read("view=learn"), 0);
    assert_eq!(tab.saved.work().assignments.drafts.current.assignment.title, "Week 1");
    let mut store = device.store("/");
    store.unsaved = tab.saved.store().unsaved.clone();
    let mut next_page = SavedWork::open(store, read("n=13&k=4"), 0);
    assert_eq!(next_page.work().page, page("n=13&k=4&moves=7-6"));

    next_page.forget(0);
    assert_eq!(next_page.work().page, page("n=13&k=4"));
}
