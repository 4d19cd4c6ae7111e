//! A browser in miniature: a device's storage, and a tab that works and saves as the shell does.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use turnwise_app::link::Link;
use turnwise_app::page::Page;
use turnwise_app::store::{Storage, Store};
use turnwise_app::work::{Action, Arrival, GameAction, Saver, Session, SessionAction, Work};
use turnwise_core::engine::{USUAL_VARIANT_MEMORY, engine_for};
use turnwise_core::solver::{Choice, Level, Turn};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number};

#[derive(Clone)]
pub struct Device {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// In bytes of values.
    pub quota: usize,
}

impl Device {
    pub fn new() -> Self {
        Self { entries: Rc::default(), quota: usize::MAX }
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
        let fits = others + value.len() <= self.quota;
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
    saver: Saver,
}

impl Tab {
    fn new(device: &Device, opened: Link, link: &Link, arrival: Arrival) -> Self {
        let mut work = Work::new(opened.page.clone(), 0);
        let (saver, _) = Saver::load(&device.store("/"), &opened, &mut work);
        work.arrive(link, arrival);
        let mut tab = Self { work, device: device.clone(), opened, saver };
        tab.save();
        tab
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
        self.work.apply(action);
        self.save();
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
        while !self.session().game.is_over() {
            let turn = turn(&self.session().game, Level::Perfect, 1);
            self.play(&turn.numbers.into_iter().map(Number::get).collect::<Vec<_>>());
        }
    }

    pub fn session(&self) -> &Session {
        &self.work.games.current
    }

    /// The moves on the board.
    pub fn moves(&self) -> Vec<usize> {
        self.session().game.moves().iter().map(|number| number.get()).collect()
    }

    fn save(&mut self) {
        let _ = self.saver.save(&self.device.store("/"), &mut self.work, 0);
    }
}
