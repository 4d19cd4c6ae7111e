//! The commonest mistakes in one exercise, in the words and pictures that the students got.

use std::rc::Rc;

use turnwise_app::assignment::{Answer, AnswerKey, Question};
use turnwise_app::explaining::{Asked, CommonMistake, WrongAnswers};
use turnwise_app::in_words::assignment::{answer_in_words, summary};
use turnwise_app::in_words::steps::{Line, Picture};
use turnwise_app::jobs::teaching::FindMistakes;
use turnwise_app::marking::MarkSheet;
use turnwise_app::say;
use yew::prelude::*;

use crate::exercises::{beneath_reason, picture_view};
use crate::figures::gapped::gapped_triangle;
use crate::widgets::{inline, waiting};
use crate::worker::use_job;

#[derive(Properties)]
pub struct Props {
    pub sheet: Rc<MarkSheet>,
    pub exercise: usize,
}

/// Comparing two sheets of a large class would cost more than drawing this again.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.sheet, &other.sheet) && self.exercise == other.exercise
    }
}

#[component]
pub fn Mistakes(&Props { ref sheet, exercise }: &Props) -> Html {
    let wrong = WrongAnswers::of(sheet, exercise);
    let students = wrong.students;
    let state = use_job((students > 0).then_some(FindMistakes(wrong)));
    match state.answer.as_deref() {
        _ if students == 0 => Html::default(),
        None => waiting(state.status),
        Some(found) => html! {
            <div class="stack marks-mistakes">
                if found.read < students { <p class="quiet">{say!(mistakes_sample, read = found.read, students)}</p> }
                {for found.mistakes.iter().map(mistake)}
            </div>
        },
    }
}

fn mistake(common: &CommonMistake) -> Html {
    let CommonMistake { students, asked, answer, reason } = common;
    let instance =
        say!(mistakes_instance, question = summary(&asked.question), answer = answer_in_words(answer));
    html! {
        <div class="stack mistake">
            <p><b>{say!(mistakes_students, students)}</b><br /><span class="quiet">{instance}</span></p>
            {own_figure(common)}
            <p>{inline(&reason.feedback.words)}</p>
            {beneath_reason(reason)}
        </div>
    }
}

/// The exercise's own board or triangle, where the reason was drawn on that.
fn own_figure(CommonMistake { asked, answer, reason, .. }: &CommonMistake) -> Html {
    match (asked, answer) {
        (Asked { question: Question::FindMove(game), .. }, &Answer::Move(number)) => {
            picture_view(&Picture::Line(Box::new(Line {
                game: game.clone(),
                start: game.moves().len(),
                explanation: reason.feedback.explanation.clone(),
                pointed: reason.feedback.pointed.iter().copied().chain([number]).collect(),
            })))
        }
        (Asked { key: AnswerKey::Triangle(rows), gaps, .. }, Answer::Tops(tops)) => {
            gapped_triangle(rows, gaps, &reason.parents, |place| html! { {tops[place]} })
        }
        _ => Html::default(),
    }
}
