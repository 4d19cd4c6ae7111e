//! One student's answers, each on the board or the triangle that the student had.

use std::rc::Rc;

use turnwise_app::assignment::{Answer, AnswerKey, PosedQuestion, Question};
use turnwise_app::in_words::assignment::{answer_in_words, heading, key_in_words, task};
use turnwise_app::marking::{
    AnswerOutcome, Decision, Inbox, MarkSheet, MarkedAnswer, MarkedHandIn, Student, student_name,
    tries_in_words,
};
use turnwise_app::say;
use turnwise_core::Game;
use yew::prelude::*;

use super::change::{InboxChange, decide};
use super::corrections::Corrections;
use super::table::outcome_class;
use crate::figures::board::{Annotations, BoardView};
use crate::figures::gapped::gapped_triangle;
use crate::navigation::use_page_context;
use crate::widgets::{button, plain_button, sign_button, use_modal};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Rc<MarkSheet>,
    pub student: Rc<Student>,
    pub inbox: Rc<Inbox>,
    pub on_close: Callback<()>,
    pub change: Callback<InboxChange>,
}

#[component]
pub fn Replay(Props { sheet, student, inbox, on_close, change }: &Props) -> Html {
    let may_see_key = use_page_context().may.see_answers;
    let (node, close) = use_modal();
    let name = student_name(&student.name);
    let closing = |decision| {
        let on_close = on_close.clone();
        decide(change, student.work_received(), decision).reform(move |()| on_close.emit(()))
    };
    let is_accepted =
        student.work.as_ref().is_some_and(|work| work.received.decision == Some(Decision::Accepted));
    html! {
        <dialog class="marks-replay" ref={node} aria-label={say!(marks_replay_of, name)}
            onclose={on_close.reform(|_| ())}>
            <div class="row spread">
                <h2 class="headline"><bdi translate="no">{&name}</bdi></h2>
                {button(&say!(marks_close), close)}
            </div>
            if !student.note().is_empty() { <p>{student.note()}</p> }
            <Corrections {student} {sheet} {inbox} {change} on_moved={on_close} />
            if let Some(work) = &student.work {
                <div class="row spread">
                    <p>
                        {say!(marks_out_of, total = work.total(), marks = sheet.assignment.marks())}{" "}
                        <bdi class="quiet marks-source" translate="no">{&work.received.source}</bdi>
                    </p>
                    if is_accepted { {plain_button(&say!(marks_stop_counting_copy), closing(None))} }
                    {plain_button(&say!(marks_remove_this), closing(Some(Decision::Removed)))}
                </div>
                {answers(sheet, work, may_see_key)}
            }
        </dialog>
    }
}

fn answers(sheet: &MarkSheet, work: &MarkedHandIn, may_see_key: bool) -> Html {
    let exercise = |place: usize| {
        let marked = &work.answers[place];
        let posed = &sheet.assignment.posed_after(work.work.seed, place, marked.attempt.earlier_tries());
        let key = &sheet.keys[posed.key_index];
        let title = say!(marks_exercise, number = place + 1, heading = heading(&posed.question));
        let answer = marked.attempt.answer.as_ref();
        let has_key = !matches!(posed.question, Question::Beat { .. });
        html! {
            <section class="stack" aria-label={title.clone()}>
                <div class="row spread"><h3>{title}</h3>{verdict(marked)}</div>
                <p class="quiet">{task(&posed.question)}</p>
                {figure(posed, key, answer)}
                if let Some(answer) = answer { <p>{answer_line(answer)}</p> }
                if may_see_key && has_key && marked.outcome != AnswerOutcome::Right {
                    <p>{say!(marks_key, answer = key_in_words(posed, key))}</p>
                }
            </section>
        }
    };
    sheet.marked_exercises().map(exercise).collect()
}

fn answer_line(given: &Answer) -> String {
    let answer = answer_in_words(given);
    if given.moves().is_some() { say!(marks_game, answer) } else { say!(marks_answer, answer) }
}

fn verdict(MarkedAnswer { attempt, outcome, .. }: &MarkedAnswer) -> Html {
    html! {
        <p>
            <b class={outcome_class(*outcome)}>{outcome.in_words()}</b>
            if attempt.tries > 0 { {" "}<span class="quiet">{tries_in_words(attempt.tries)}</span> }
        </p>
    }
}

fn figure(posed: &PosedQuestion, key: &AnswerKey, answer: Option<&Answer>) -> Html {
    match (posed.question.game(), key) {
        (Some(set), _) => {
            let game = answer.and_then(|answer| posed.replay(answer)).unwrap_or_else(|| set.clone());
            html! { <Moves {game} start={set.moves().len()} /> }
        }
        (_, AnswerKey::Triangle(rows)) => {
            let tops = if let Some(Answer::Tops(tops)) = answer { &tops[..] } else { &[] };
            gapped_triangle(rows, &posed.gaps, &[], |gap| html! { <b>{tops.get(gap).copied()}</b> })
        }
        _ => Html::default(),
    }
}

#[derive(Properties, PartialEq)]
struct MovesProps {
    game: Game,
    /// How many of the game's first moves were set by the teacher.
    start: usize,
}

/// A game to step through. It opens at the last move, which shows the result.
#[component]
fn Moves(&MovesProps { ref game, start }: &MovesProps) -> Html {
    let end = game.moves().len();
    let shown = use_state(|| end);
    let at = *shown;
    let step_to = |moves| {
        let shown = shown.setter();
        Callback::from(move |()| shown.set(moves))
    };
    let so_far = game.rewound(at);
    let last_move = so_far.moves()[start..].last().copied();
    let words = match last_move {
        Some(number) => {
            say!(marks_move, place = at - start, moves = end - start, side = game.mover(at - 1), number)
        }
        None => say!(marks_as_set),
    };
    html! {
        <>
            <BoardView position={so_far.position()} {last_move} annotations={Annotations::of(&so_far, false)} />
            if end > start {
                <div class="row marks-steps">
                    {sign_button("«", &say!(marks_to_start), at > start, step_to(start))}
                    {sign_button("‹", &say!(moves_previous), at > start, step_to(at.saturating_sub(1)))}
                    {sign_button("›", &say!(moves_next), at < end, step_to(at + 1))}
                    <span aria-live="polite">{words}</span>
                </div>
            }
        </>
    }
}
