//! The exercises that the class found hardest, and the commonest mistakes in each.

use std::rc::Rc;

use turnwise_app::catalogue::sentences;
use turnwise_app::in_words::assignment::{heading, summary};
use turnwise_app::marking::{Difficulty, MarkSheet};
use turnwise_app::say;
use yew::prelude::*;

use super::mistakes::Mistakes;
use crate::widgets::{Fold, progress};

/// The others are folded away, and so cost nothing until they are asked for.
const HARDEST_SHOWN: usize = 3;

pub fn hardest(sheet: &Rc<MarkSheet>) -> Html {
    let students = sheet.counted().count();
    let item = |Difficulty { exercise, right, right_at_once, untried }| {
        let question = &sheet.assignment.exercises[exercise].question;
        let words = say!(marks_difficulty, right, students, right_at_once);
        let words = sentences([words].into_iter().chain((untried > 0).then(|| say!(marks_untried, untried))));
        html! {
            <li key={exercise}>
                <p>
                    <b>{say!(marks_exercise, number = exercise + 1, heading = heading(question))}</b><br />
                    <span class="quiet">{summary(question)}</span>
                </p>
                <p>{&words}{progress(&words, right, students)}</p>
                <Mistakes {sheet} {exercise} />
            </li>
        }
    };
    let hard = sheet.hardest().into_iter().filter(|difficulty| difficulty.right_at_once < students);
    let mut items: Vec<Html> = hard.map(item).collect();
    let others = items.split_off(items.len().min(HARDEST_SHOWN));
    html! {
        if !items.is_empty() {
            <section class="card">
                <h3>{say!(marks_hardest)}</h3>
                <ol class="marks-list marks-hardest">{items}</ol>
            </section>
            if !others.is_empty() {
                <Fold title={say!(mistakes_others)}><ol class="marks-list marks-hardest">{others}</ol></Fold>
            }
        }
    }
}
