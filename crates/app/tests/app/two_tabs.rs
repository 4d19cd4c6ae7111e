//! Drafts, progress and hand-ins in two tabs, while storage fills and empties.

use std::collections::BTreeSet;
use std::rc::Rc;

use turnwise_app::assignment::{
    Answer, Assignment, Draft, Progress, ProgressAction, QuestionKind, StudentAction,
};
use turnwise_app::marking::{Decision, ReceivedCode};
use turnwise_app::store::{Storage, StoreError};
use turnwise_core::random::Random;

use crate::assignments::{assignment_of, question, work};
use crate::doing::{DECK, task};
use crate::support::{Device, Tab};

const ID: &str = "7";

fn code(text: impl ToString) -> ReceivedCode {
    ReceivedCode::new(text.to_string(), "", None)
}

fn codes(tab: &Tab) -> BTreeSet<String> {
    tab.work.assignments.inbox(ID).hand_ins().map(|held| held.code.clone()).collect()
}

#[test]
fn no_hand_in_is_lost_or_brought_back_whatever_two_tabs_and_the_storage_do() {
    for seed in 0..200 {
        let mut random = Random::new(seed, 0);
        let device = Device::new();
        let mut tabs = [device.open("view=marks"), device.open("view=teach")];
        let mut expected = BTreeSet::new();
        for step in 0..20 {
            let tab = &mut tabs[random.below(2) as usize];
            match random.below(6) {
                0 => device.set_quota(0),
                1 => device.set_quota(usize::MAX),
                2 => tab.refresh(),
                3 => {
                    let Some(unwanted) = codes(tab).pop_first() else { continue };
                    tab.change(|work| {
                        work.assignments.inbox_mut(ID).decide(&[code(&unwanted)], Some(Decision::Removed))
                    });
                    expected.remove(&unwanted);
                }
                _ => {
                    tab.change(|work| work.assignments.inbox_mut(ID).add(&[code(step)])).unwrap();
                    expected.insert(step.to_string());
                }
            }
        }
        device.set_quota(usize::MAX);
        for tab in &mut tabs {
            tab.change(|_| ());
        }
        assert_eq!(codes(&device.open("")), expected, "seed {seed}");
    }
}

fn titles(tab: &Tab) -> Vec<&str> {
    let drafts = &tab.work.assignments.drafts;
    [&drafts.current]
        .into_iter()
        .chain(&drafts.earlier)
        .map(|draft| draft.assignment.title.as_str())
        .collect()
}

fn set_title(tab: &mut Tab, title: &str) {
    tab.change(|work| work.assignments.drafts_mut().current.assignment.title = title.into());
}

#[test]
fn each_tab_keeps_to_its_own_draft_and_follows_edits_to_it() {
    let device = Device::new();
    let [mut first, mut second] = [device.open("view=teach"), device.open("view=teach")];
    set_title(&mut first, "Week");
    second.refresh();
    set_title(&mut second, "Week 1");
    first.refresh();
    assert_eq!(titles(&first), ["Week 1"]);

    let assignment = Assignment { title: "W".into(), ..Assignment::default() };
    second.change(|work| work.assignments.drafts_mut().take_up(Draft { assignment, edits: Vec::new() }));
    first.refresh();
    set_title(&mut second, "Week 2");
    set_title(&mut first, "Week one");
    second.refresh();
    assert_eq!([titles(&first), titles(&second)], [["Week one", "Week 2"], ["Week 2", "Week one"]]);
}

fn go_on(tab: &mut Tab, action: ProgressAction) {
    let assignment =
        assignment_of([question(QuestionKind::Orders, DECK), question(QuestionKind::Orders, DECK)]);
    tab.change(|saved| {
        let students = saved.assignments.students_mut(ID);
        let id = students.sign_in(Progress::new(&assignment, work(1), "Ana"));
        students.get_mut(id).unwrap().apply(action, 0);
    });
}

fn answer(tab: &mut Tab, place: usize) {
    let task = Rc::new(task(QuestionKind::Orders, DECK, None));
    go_on(tab, ProgressAction::Do(place, task, StudentAction::Give(Answer::Whole(16))));
}

fn progress(tab: &Tab) -> Progress {
    tab.work.assignments.students(ID).latest().cloned().unwrap()
}

#[test]
fn one_tab_does_not_move_another_and_an_answer_that_did_not_fit_is_saved_later() {
    let device = Device::new();
    let mut first = device.open("view=learn");
    go_on(&mut first, ProgressAction::GoTo(0));
    let mut second = device.open("view=learn");
    device.set_quota(0);
    answer(&mut first, 0);
    let task = Rc::new(task(QuestionKind::Orders, DECK, None));
    go_on(&mut first, ProgressAction::Do(1, task, StudentAction::Type(vec!["1".into()])));
    device.set_quota(usize::MAX);
    go_on(&mut second, ProgressAction::GoTo(1));
    answer(&mut second, 1);

    first.change(|_| ());
    assert_eq!((progress(&first).place, first.saved.troubles()), (0, vec![]));
    assert_eq!(progress(&first).draft_answer(1).typed, ["1"]);
    assert_eq!(progress(&device.open("")).hand_in.exercises_begun(), 2);
}

#[test]
fn an_unreadable_entry_is_replaced_only_once_there_is_a_copy_of_it() {
    let device = Device::new();
    let unreadable = r#"{"version":1,"saved_at":0,"work":"half a class's hand-ins"}"#;
    device.set("turnwise:/:hand-ins:7", unreadable);
    let copies = || device.entries.borrow().values().filter(|text| *text == unreadable).count();
    let mut tab = device.open("view=marks");
    assert_eq!(tab.saved.troubles()[0].error, StoreError::Damaged);

    // There is room for the copy, but not for the copy and the new entry, which is longer.
    device.set_quota(2 * unreadable.len());
    tab.change(|work| work.assignments.inbox_mut(ID).add(&[code("new")])).unwrap();
    assert_eq!((copies(), tab.saved.troubles()[0].error), (1, StoreError::Refused));
    device.set_quota(usize::MAX);
    tab.change(|_| ());
    assert_eq!((copies(), codes(&device.open("")).len()), (1, 1));
}

#[test]
fn the_open_game_makes_no_room_and_is_saved_again_if_another_tab_deletes_it() {
    let device = Device::new();
    let mut playing = device.open("n=13&k=4&lock=1");
    playing.play(&[7, 6]);
    device.set_quota(device.entries.borrow().values().map(String::len).sum());
    playing.change(|work| work.assignments.inbox_mut(ID).add(&[code("one")])).unwrap();
    assert_eq!(device.open("n=13&k=4&lock=1").moves(), [7, 6]);

    device.open("view=marks").change(|work| work.assignments.inbox_mut(ID).add(&[code("two")])).unwrap();
    device.set_quota(usize::MAX);
    playing.change(|_| ());
    assert_eq!(device.open("n=13&k=4&lock=1").moves(), [7, 6]);
}
