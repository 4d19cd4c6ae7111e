//! An imitation of Moodle's SCORM 1.2 player, for one student. docs/reference/stored-formats.md lists what it imitates.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use turnwise_app::gradebook::scorm::Api;

pub const STATE: &str = "cmi.suspend_data";
pub const SCORE: &str = "cmi.core.score.raw";
pub const STATUS: &str = "cmi.core.lesson_status";
pub const TOTAL_TIME: &str = "cmi.core.total_time";
const SESSION_TIME: &str = "cmi.core.session_time";

pub type Values = BTreeMap<String, String>;
type Record = Rc<RefCell<Values>>;

/// The ways into the player.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Enter,
    Preview,
    NewAttempt,
}

/// The server's records, one for each attempt.
#[derive(Default)]
pub struct Moodle(Vec<Record>);

impl Moodle {
    pub fn attempts(&self) -> usize {
        self.0.len()
    }

    pub fn record(&self) -> Values {
        self.0.last().map(|record| record.borrow().clone()).unwrap_or_default()
    }

    pub fn value(&self, element: &str) -> String {
        self.record().remove(element).unwrap_or_default()
    }

    pub fn launch(&mut self, way: Way) -> Player {
        if self.0.is_empty() || (way == Way::NewAttempt && self.value(STATUS) == "completed") {
            self.0.push(Record::default());
        }
        let status = self.value(STATUS);
        let mode = match (way, status.as_str()) {
            (Way::Preview, _) => "browse",
            (_, "completed") => "review",
            _ => "normal",
        };
        let entry = match (status.as_str(), self.value("cmi.core.exit").as_str()) {
            ("", _) => "ab-initio",
            (_, "suspend") => "resume",
            _ => "",
        };
        let given = [
            (STATUS, "not attempted"),
            ("cmi.core.student_id", "ada"),
            ("cmi.core.lesson_mode", mode),
            ("cmi.core.entry", entry),
        ];
        let mut cache = Values::from(given.map(|(element, value)| (element.into(), value.into())));
        cache.extend(self.record());
        Player(Rc::new(PlayerPage {
            record: self.0.last().unwrap().clone(),
            counted_as_sent: cache.clone().into(),
            cache: cache.into(),
            losses: RefCell::default(),
        }))
    }
}

#[derive(Clone)]
pub struct Player(pub Rc<PlayerPage>);

pub struct PlayerPage {
    record: Record,
    /// What the server held when the page loaded, and what has been set since.
    cache: RefCell<Values>,
    counted_as_sent: RefCell<Values>,
    /// Whether each of the next requests is lost.
    pub losses: RefCell<VecDeque<bool>>,
}

impl PlayerPage {
    fn commit(&self) {
        let cache = self.cache.borrow().clone();
        let before = self.counted_as_sent.replace(cache.clone());
        let is_changed = |(element, value): &(String, String)| match before.get(element) {
            Some(old) if element.contains(".score.") => old.parse::<f64>() != value.parse(),
            old => old != Some(value) && element != SESSION_TIME,
        };
        let is_lost = self.losses.borrow_mut().pop_front().unwrap_or(false);
        if !is_lost {
            self.record.borrow_mut().extend(cache.into_iter().filter(is_changed));
        }
    }

    fn finish(&self) {
        let mut cache = self.cache.borrow_mut();
        if cache[STATUS] == "not attempted" {
            cache.insert(STATUS.into(), "completed".into());
        }
        let times =
            [TOTAL_TIME, SESSION_TIME].map(|element| cache.get(element).and_then(|time| seconds(time)));
        let total: u32 = times.into_iter().flatten().sum();
        cache.insert(
            TOTAL_TIME.into(),
            format!("{:02}:{:02}:{:02}", total / 3600, total / 60 % 60, total % 60),
        );
        drop(cache);
        self.commit();
    }
}

impl Api for Player {
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        match (method, arguments) {
            ("LMSGetLastError", []) => return Some("0".into()),
            ("LMSGetValue", &[element]) => {
                return Some(self.0.cache.borrow().get(element).cloned().unwrap_or_default());
            }
            ("LMSSetValue", &[element, value]) => {
                assert!(is_allowed(element, value), "Moodle refuses {value:?} for {element}");
                self.0.cache.borrow_mut().insert(element.into(), value.into());
            }
            ("LMSInitialize", [""]) => {}
            ("LMSCommit", [""]) => self.0.commit(),
            ("LMSFinish", [""]) => self.0.finish(),
            _ => panic!("Moodle has no {method}{arguments:?}"),
        }
        Some("true".into())
    }
}

fn seconds(time: &str) -> Option<u32> {
    let parts: Vec<u32> =
        time.split(':').map(|part| part.parse().ok().filter(|_| part.len() >= 2)).collect::<Option<_>>()?;
    let [hours, minutes @ 0..60, seconds @ 0..60] = parts[..] else { return None };
    Some(hours * 3600 + minutes * 60 + seconds)
}

fn is_allowed(element: &str, value: &str) -> bool {
    let is_one_of = |words: &str| words.split(' ').any(|word| word == value);
    let length = value.encode_utf16().count();
    match element.rsplit('.').next().unwrap() {
        "suspend_data" => length <= 4096,
        "student_response" => length <= 255,
        "id" => length <= 255 && value.bytes().all(|byte| byte.is_ascii_graphic()),
        "raw" | "min" | "max" => {
            !value.contains('e') && value.parse().is_ok_and(|score: f64| (0.0..=100.0).contains(&score))
        }
        "lesson_status" | "status" => is_one_of("passed completed failed incomplete browsed"),
        "exit" => is_one_of("time-out suspend logout "),
        "type" => is_one_of("true-false choice fill-in matching performance sequencing likert numeric"),
        "result" => is_one_of("correct wrong unanticipated neutral"),
        "session_time" => seconds(value).is_some(),
        _ => false,
    }
}
