//! The person's work, as views see it. The shell holds it, and saves it.

use std::rc::Rc;

use turnwise_app::work::{Action, Work};
use yew::prelude::*;

#[derive(Clone)]
pub struct WorkHandle {
    pub work: Rc<Work>,
    pub act: Callback<Action>,
}

impl PartialEq for WorkHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.work, &other.work)
    }
}

#[hook]
pub fn use_work() -> WorkHandle {
    use_context().expect("the shell provides the work")
}
