//! The exercises that the class found hardest.

use turnwise_app::in_words::assignment::{heading, summary};
use turnwise_app::marking::{Difficulty, MarkSheet};
use turnwise_app::say;
use yew::prelude::*;

use crate::widgets::progress;

const HARDEST_SHOWN: usize = 3;

pub fn hardest(sheet: &MarkSheet) -> Html {
    let students = sheet.counted().count();
    let item = |Difficulty { exercise, right, right_at_once }| {
        let question = &sheet.assignment.exercises[exercise].question;
        let words = say!(marks_difficulty, right, students, right_at_once);
        html! {
            <li>
                <p>
                    <b>{say!(marks_exercise, number = exercise + 1, heading = heading(question))}</b><br />
                    <span class="quiet">{summary(question)}</span>
                </p>
                <p>{&words}{progress(&words, right, students)}</p>
            </li>
        }
    };
    let hard = sheet.hardest().into_iter().filter(|difficulty| difficulty.right_at_once < students);
    let items: Vec<Html> = hard.take(HARDEST_SHOWN).map(item).collect();
    html! {
        if !items.is_empty() {
            <section class="card">
                <h3>{say!(marks_hardest)}</h3>
                <ol class="marks-list marks-hardest">{items}</ol>
            </section>
        }
    }
}
