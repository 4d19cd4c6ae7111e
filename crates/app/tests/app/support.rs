//! A browser in miniature: a device's storage, and a tab that works and saves as the shell does.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use turnwise_app::link::Link;
use turnwise_app::page::Page;
use turnwise_app::store::{Storage, Store};
use turnwise_app::work::{Action, Arrival, GameAction, SavedWork, Session, SessionAction, Work};
use turnwise_core::engine::{USUAL_VARIANT_MEMORY, engine_for};
use turnwise_core::solver::{Choice, Level, Turn};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number};

#[derive(Clone)]
pub struct Device {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// In bytes of values.
    quota: Rc<Cell<usize>>,
}

impl Device {
    pub fn new() -> Self {
        Self { entries: Rc::default(), quota: Rc::new(usize::MAX.into()) }
    }

    /// With none, storage is as good as denied.
    pub fn with_quota(quota: usize) -> Self {
        Self { quota: Rc::new(quota.into()), ..Self::new() }
    }

    pub fn set_quota(&self, quota: usize) {
        self.quota.set(quota);
    }

    pub fn store(&self, folder: &str) -> Store {
        Store::new(self.clone(), folder)
    }

    pub fn open(&self, link: &str) -> Tab {
        Tab::new(self, read(link), &read(link), Arrival::Opened)
    }
}

impl Storage for Device {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let mut entries = self.entries.borrow_mut();
        let others: usize =
            entries.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len()).sum();
        let fits = others + value.len() <= self.quota.get();
        if fits {
            entries.insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }
}

pub fn read(link: &str) -> Link {
    let reading = Link::read(link);
    assert_eq!(reading.problems, [], "{link}");
    reading.link
}

pub fn page(link: &str) -> Page {
    read(link).page
}

pub fn turn(game: &Game, level: Level, seed: u64) -> Turn {
    let engine = engine_for(game.rules(), &Rc::default(), USUAL_VARIANT_MEMORY);
    Task::new(engine.choose_turn(game, level, seed)).finish()
}

pub struct Tab {
    pub work: Work,
    device: Device,
    opened: Link,
    pub saved: SavedWork,
}

impl Tab {
    fn new(device: &Device, opened: Link, link: &Link, arrival: Arrival) -> Self {
        let mut saved = SavedWork::open(device.store("/"), opened.clone(), 0);
        saved.include_assignments();
        let mut tab = Self { work: Work::clone(saved.work()), device: device.clone(), opened, saved };
        tab.change(|work| work.arrive(link, arrival));
        tab
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Work) -> T) -> T {
        let outcome = self.saved.change(0, change);
        self.work = Work::clone(self.saved.work());
        outcome
    }

    /// As when the browser says that another tab has written.
    pub fn refresh(&mut self) {
        self.saved.refresh();
        self.work = Work::clone(self.saved.work());
    }

    pub fn link(&self) -> Link {
        Link { page: self.work.page.clone(), ..self.opened.clone() }
    }

    pub fn reloaded(&self) -> Self {
        Self::new(&self.device, self.opened.clone(), &read(&self.link().to_string()), Arrival::Returned)
    }

    /// By Back, to the link as it was opened.
    pub fn gone_back(&self) -> Self {
        Self::new(&self.device, self.opened.clone(), &self.opened, Arrival::Returned)
    }

    pub fn act(&mut self, action: Action) {
        self.change(|work| work.apply(action));
    }

    pub fn game(&mut self, action: GameAction) {
        self.act(Action::Game(action));
    }

    pub fn press(&mut self, action: SessionAction) {
        self.game(GameAction::Session(action));
    }

    /// Each number is taken by whoever is to move: the person or the computer.
    pub fn play(&mut self, numbers: &[usize]) {
        for &number in numbers {
            let number = Number::new(number).unwrap();
            match self.session().computer_job() {
                Some(job) => {
                    self.press(SessionAction::ComputerChose(job, Choice { number, proved: true }.into()))
                }
                None => self.press(SessionAction::Pick(number)),
            }
        }
    }

    /// The person plays as well as the computer does.
    pub fn play_to_the_end(&mut self) {
        while !self.session().shown_game.is_over() {
            let turn = turn(&self.session().shown_game, Level::Perfect, 1);
            self.play(&turn.numbers.into_iter().map(Number::get).collect::<Vec<_>>());
        }
    }

    pub fn session(&self) -> &Session {
        &self.work.games.current
    }

    /// The moves on the board.
    pub fn moves(&self) -> Vec<usize> {
        self.session().shown_game.moves().iter().map(|number| number.get()).collect()
    }
}
