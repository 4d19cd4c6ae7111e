//! Lets another student take over a shared device.

use std::rc::Rc;

use turnwise_app::assignment::{Assignment, Progress};
use turnwise_app::say;
use yew::prelude::*;

use super::progress::fresh_progress;
use crate::widgets::{button, unfolding_button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub assignment: Rc<Assignment>,
    pub set_aside: Vec<Progress>,
    pub switch_student: Callback<Progress>,
}

#[component]
pub fn OtherStudents(Props { assignment, set_aside, switch_student }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let toggle = Callback::from({
        let is_open = is_open.clone();
        move |()| is_open.set(!*is_open)
    });
    let switch_student = switch_student.reform({
        let is_open = is_open.setter();
        move |progress| {
            is_open.set(false);
            progress
        }
    });
    let way_back = |progress: &Progress| {
        let label = match progress.name() {
            "" => say!(students_unnamed, count = progress.exercises_begun()),
            name => say!(students_named, name),
        };
        let progress = progress.clone();
        button(&label, switch_student.reform(move |()| progress.clone()))
    };
    let assignment = assignment.clone();
    html! {
        <>
            {unfolding_button(&say!(students_other), *is_open, toggle)}
            if *is_open {
                <div class="card other-students">
                    <p>{say!(students_kept)}</p>
                    <div class="row">
                        {button(&say!(students_afresh), switch_student.reform(move |()| fresh_progress(&assignment)))}
                        {for set_aside.iter().map(way_back)}
                    </div>
                </div>
            }
        </>
    }
}
