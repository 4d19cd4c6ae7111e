//! Something to try, which the solver or the exact counts judge.

use turnwise_app::jobs::cards::JudgeCount;
use turnwise_app::jobs::search::JudgeMove;
use turnwise_app::jobs::{Job, Order};
use turnwise_app::learn::Judgement;
use turnwise_app::link::{Page, PlaySetup, Seat, Seats, TriangleSetup};
use turnwise_app::work::{Action, Attempt, AttemptAction, Exercise, puzzle_result};
use turnwise_core::sequence::{NumberSet, Position};
use turnwise_core::solver::Level;
use turnwise_core::{Game, Number};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::figures::board::{BoardView, Marks};
use crate::figures::triangle::Grid;
use crate::navigation::{page_link, use_frame};
use crate::widgets::HandOver;
use crate::widgets::{button, primary_button, relay, waiting};
use crate::work::use_work;
use crate::worker::{WorkerStatus, use_order};

/// An exercise as it stands: what was tried, and what the judge said of the try that is shown.
#[derive(Clone, PartialEq)]
struct Standing {
    attempt: Attempt,
    act: Callback<AttemptAction>,
    judgement: Option<Judgement>,
    /// Set while a try has no verdict yet.
    waits_for: Option<WorkerStatus>,
    is_locked: bool,
}

impl Standing {
    fn is_right(&self) -> Option<bool> {
        self.judgement.as_ref()?.is_right
    }

    fn is_solved(&self) -> bool {
        self.is_right() == Some(true)
    }

    /// A locked exercise does not say why a try is wrong.
    fn reasons(&self) -> Option<&Judgement> {
        let is_withheld = self.is_locked && self.is_right() == Some(false);
        if is_withheld { None } else { self.judgement.as_ref() }
    }
}

/// `judge` gives the job that judges an answer.
#[hook]
fn use_standing<F>(exercise: Exercise, judge: F) -> Standing
where
    F: FnOnce(&str) -> Option<Order<Option<Judgement>>>,
{
    let handle = use_work();
    let frame = use_frame();
    let attempt = handle.work.attempts.of(&exercise);
    let job = attempt.shown_try().and_then(judge);
    let is_asked = job.is_some();
    let state = use_order(job);
    let judgement = state.answer.as_deref().cloned().flatten();
    Standing {
        attempt,
        act: handle.act.reform(move |action| Action::Attempt(exercise.clone(), action)),
        judgement,
        waits_for: (is_asked && !state.done).then_some(state.status),
        is_locked: !frame.may.see_answers,
    }
}

fn verdict(standing: &Standing, hint: &str) -> Html {
    let (class, verdict) = match standing.is_right() {
        Some(true) => ("right", "✓ Right. "),
        Some(false) => ("wrong", "✕ Not this time. "),
        None => ("", ""),
    };
    let shows_hint = standing.attempt.is_hint_shown && !standing.is_solved() && !standing.is_locked;
    html! {
        <div class="stack verdict" role="status">
            if let Some(status) = standing.waits_for {
                {waiting(status)}
            } else {
                <p><b {class}>{verdict}</b>{standing.reasons().map(|judgement| judgement.reason.clone())}</p>
            }
            if shows_hint { <p class="quiet">{format!("Hint: {hint}")}</p> }
        </div>
    }
}

fn attempt_buttons(standing: &Standing) -> Html {
    let send = |action: AttemptAction| standing.act.reform(move |()| action.clone());
    html! { <>
        if standing.is_solved() {
            {button("Do it again", send(AttemptAction::PutAway))}
        } else if !standing.is_locked {
            {button("Hint", send(AttemptAction::Hint))}
        }
        if standing.attempt.can_bring_back() {
            {button("Get my last try back", send(AttemptAction::BringBack))}
        }
    </> }
}

#[derive(Properties, PartialEq)]
pub struct MoveProps {
    pub game: Game,
    pub hint: String,
    /// The task, where the result can be handed in.
    #[prop_or_default]
    pub task: Option<String>,
}

fn free_number(game: &Game, answer: &str) -> Option<Number> {
    Number::new(answer.parse().ok()?).filter(|&number| Position::from(game).free().contains(number))
}

#[component]
pub fn MoveExercise(MoveProps { game, hint, task }: &MoveProps) -> Html {
    let frame = use_frame();
    let standing = use_standing(Exercise::find_move(game), |answer| {
        Some(JudgeMove { game: game.clone(), number: free_number(game, answer)? }.order())
    });
    let tried = standing.attempt.shown_try().and_then(|answer| free_number(game, answer));

    // A wrong try stays off the board, so that the next can follow at once.
    let mut shown = game.clone();
    if let Some(number) = tried
        && standing.is_solved()
    {
        shown.play(number).expect("the number is free");
    }
    let position = Position::from(&shown);
    let mut marks = Marks::of(&shown, &Default::default());
    match standing.reasons().and_then(|judgement| judgement.explanation.as_ref()) {
        Some(explanation) if shown.outcome().is_none() => marks.draw_explanation(&position, explanation),
        _ => marks.pointed = tried.into_iter().collect(),
    }
    let pickable = if standing.is_solved() { NumberSet::default() } else { position.free() };
    let on_pick = standing.act.reform(|number: Number| AttemptAction::Try(number.to_string()));

    let opponent = shown.to_move().filter(|_| standing.is_solved() && !standing.is_locked);
    let play_on = opponent.map(|opponent| {
        let seats = Seats::HUMANS.with(opponent, Seat::Computer(Level::Perfect));
        let setup = PlaySetup { start: game.moves().len(), ..PlaySetup::new(shown.clone(), seats) };
        page_link("button", "Play it out", Page::Play(setup))
    });
    let result = task.as_ref().filter(|_| standing.is_right().is_some()).map(|task| {
        let link = frame.address_for_others(frame.page().clone());
        puzzle_result(task, game, &standing.attempt, standing.is_solved(), &link)
    });
    html! {
        <>
            <BoardView {position} {marks} {pickable} last_move={shown.moves().last().copied()} {on_pick} />
            {verdict(&standing, hint)}
            <div class="row">
                {play_on}{attempt_buttons(&standing)}
                if let Some(text) = result { <HandOver action="Copy my result" label="My result" {text} /> }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct CountProps {
    /// Its selected entry, in its last row, is the question.
    pub setup: TriangleSetup,
    pub hint: String,
}

/// No count is longer, and each try is saved.
const LONGEST_ANSWER: &str = "100";

#[component]
pub fn CountExercise(CountProps { setup, hint }: &CountProps) -> Html {
    let input = use_node_ref();
    let standing = use_standing(Exercise::count_orders(setup), |answer| {
        let deck = setup.selected?;
        Some(
            JudgeCount { rules: setup.rules.clone(), ending: setup.ending, deck, answer: answer.to_owned() }
                .order(),
        )
    });
    use_effect_with(standing.attempt.shown_try().map(str::to_owned), {
        let input = input.clone();
        move |answer| {
            if let Some(input) = input.cast::<HtmlInputElement>() {
                input.set_value(answer.as_deref().unwrap_or_default());
            }
        }
    });
    let mut shown = setup.clone();
    if !standing.is_solved() {
        shown.set_rows(setup.rows - 1);
    }
    let submit = {
        let input = input.clone();
        relay(&standing.act, move |()| Some(AttemptAction::Try(input.cast::<HtmlInputElement>()?.value())))
    };
    let onkeydown = relay(&submit, |event: KeyboardEvent| {
        (event.key() == "Enter" && !event.is_composing()).then_some(())
    });
    html! {
        <>
            <Grid setup={shown} on_select={Callback::noop()} />
            <div class="row">
                <label class="row field">
                    {"Your answer"}
                    <input ref={input} class="long" type="text" inputmode="numeric" autocomplete="off"
                        maxlength={LONGEST_ANSWER} {onkeydown} />
                </label>
                {primary_button("Check", submit)}{attempt_buttons(&standing)}
            </div>
            {verdict(&standing, hint)}
        </>
    }
}
