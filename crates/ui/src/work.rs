//! The person's work, as views see it.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::store::{StorageArea, StoreError};
use turnwise_app::work::{Action, SaveProblem, SavedWork, Work};
use yew::prelude::*;

use crate::{browser, presses};

#[derive(Clone)]
pub struct WorkHandle {
    /// The work as it was when the view was rendered.
    pub work: Rc<Work>,
    /// Applies an action that can change the page or its link.
    pub act: Callback<Action>,
    troubles: Rc<[SaveProblem]>,
    saved: Rc<RefCell<SavedWork>>,
    redraw: Callback<()>,
}

impl PartialEq for WorkHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.work, &other.work) && self.troubles == other.troubles
    }
}

impl WorkHandle {
    pub fn new(saved: &Rc<RefCell<SavedWork>>, act: Callback<Action>, redraw: Callback<()>) -> Self {
        let (work, troubles) = (saved.borrow().work().clone(), saved.borrow().troubles().into());
        Self { work, act, troubles, saved: saved.clone(), redraw }
    }

    /// Changes the latest work and saves it. Use this for what no link shows, such as a draft or a student's answers.
    pub fn change<T>(&self, change: impl FnOnce(&mut Work) -> T) -> T {
        let outcome = self.saved.borrow_mut().change(browser::now(), change);
        // Firefox puts the question to the person, who should first have done something worth keeping.
        if presses::was_just_pressed() {
            browser::ask_to_keep_storage();
        }
        self.redraw.emit(());
        outcome
    }

    /// Why an entry could not be read, or is not being saved.
    pub fn trouble(&self, area: StorageArea, name: &str) -> Option<StoreError> {
        self.troubles
            .iter()
            .find(|trouble| trouble.area == area && trouble.name == name)
            .map(|trouble| trouble.error)
    }
}

#[hook]
pub fn use_work() -> WorkHandle {
    use_context().expect("the shell provides the work")
}
