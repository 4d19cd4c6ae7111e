//! What the move and count exercises share: the tries, the feedback on them, and the hint.

use turnwise_app::in_words::exercise::Feedback;
use turnwise_app::jobs::JobRequest;
use turnwise_app::page::{LearnSetup, Page};
use turnwise_app::say;
use turnwise_app::work::{Action, ExerciseId, Practice, PracticeAction, Tick};
use yew::prelude::*;

use crate::navigation::use_page_context;
use crate::widgets::{button, inline, use_revealed, waiting};
use crate::work::use_work;
use crate::worker::{WorkerStatus, use_job_request};

/// An exercise as it stands: what was tried, and what the judge said of the try that is shown.
pub struct PracticeHandle {
    pub attempt: Practice,
    pub act: Callback<PracticeAction>,
    feedback: Option<Feedback>,
    /// The worker's status while a try is being judged, and otherwise `None`.
    waits_for: Option<WorkerStatus>,
    may_get_help: bool,
    verdict_node: NodeRef,
}

/// `judge` gives the job that judges an answer. A right answer to a lesson's exercise earns its tick.
#[hook]
pub fn use_practice<F>(exercise: ExerciseId, judge: F) -> PracticeHandle
where
    F: FnOnce(&str) -> Option<JobRequest<Option<Feedback>>>,
{
    let handle = use_work();
    let context = use_page_context();
    let attempt = handle.work.practice.of(&exercise);
    let job = attempt.shown_try().and_then(judge);
    let is_asked = job.is_some();
    let state = use_job_request(job);
    let is_waiting = is_asked && !state.done;
    let has_reply = state.done || attempt.is_hint_shown;
    let reply = (attempt.shown_try().map(str::to_owned), state.done, attempt.is_hint_shown);
    let verdict_node = use_revealed(has_reply.then_some(reply));
    let practice = PracticeHandle {
        verdict_node,
        attempt,
        act: handle.act.reform(move |action| Action::Practice(exercise.clone(), action)),
        feedback: state.answer.as_deref().cloned().flatten(),
        waits_for: is_waiting.then_some(state.status),
        may_get_help: context.may.get_help,
    };
    // The daily puzzle's link names no position, so opening it again means coming back to it.
    let is_daily = *context.page() == Page::Learn(LearnSetup::DailyPuzzle);
    use_effect_with((), {
        let act = practice.act.clone();
        let comes_back = is_daily && practice.attempt.can_bring_back();
        move |()| {
            if comes_back {
                act.emit(PracticeAction::BringBack);
            }
        }
    });
    let earned = match *context.page() {
        Page::Learn(LearnSetup::Lesson { topic, .. }) if practice.is_solved() => Some(Tick::lesson(topic)),
        _ => None,
    };
    use_effect_with(earned, move |earned| {
        if let Some(tick) = earned {
            handle.act.emit(Action::Tick(tick.clone()));
        }
    });
    practice
}

impl PracticeHandle {
    /// `None` until a try has been judged.
    pub fn is_right(&self) -> Option<bool> {
        self.feedback.as_ref()?.is_right
    }

    pub fn is_solved(&self) -> bool {
        self.is_right() == Some(true)
    }

    /// The feedback to show. A wrong try gets none where answers are hidden, since the reason could give the answer
    /// away.
    pub fn visible_feedback(&self) -> Option<&Feedback> {
        let is_withheld = self.is_right() == Some(false) && !self.may_get_help;
        if is_withheld { None } else { self.feedback.as_ref() }
    }

    fn offers_hint(&self) -> bool {
        self.may_get_help && !self.is_solved()
    }
}

pub fn verdict(practice: &PracticeHandle, hint: &str) -> Html {
    let words = practice.visible_feedback().map(|feedback| feedback.words.clone());
    html! {
        <div class="stack verdict" role="status" ref={&practice.verdict_node}>
            if let Some(status) = practice.waits_for {
                {waiting(status)}
            } else {
                {verdict_line(practice.is_right(), &words.unwrap_or_default())}
            }
            if practice.offers_hint() && practice.attempt.is_hint_shown {
                <p class="quiet">{say!(try_hint, hint)}</p>
            }
        </div>
    }
}

pub fn verdict_line(is_right: Option<bool>, words: &str) -> Html {
    let (class, mark) = match is_right {
        Some(true) => (Some("right"), Some(say!(try_right))),
        Some(false) => (Some("wrong"), Some(say!(try_wrong))),
        None => (None, None),
    };
    let mark = mark.map(|mark| html! { <b>{mark}{" "}</b> });
    html! { <p {class}>{mark}{inline(words)}</p> }
}

pub fn attempt_buttons(practice: &PracticeHandle) -> Html {
    let send = |action: PracticeAction| practice.act.reform(move |()| action.clone());
    html! {
        <>
            if practice.is_solved() {
                {button(&say!(try_afresh), send(PracticeAction::PutAway))}
            } else if practice.offers_hint() {
                {button(&say!(try_ask_hint), send(PracticeAction::Hint))}
            }
            if practice.attempt.can_bring_back() {
                {button(&say!(try_back), send(PracticeAction::BringBack))}
            }
        </>
    }
}
