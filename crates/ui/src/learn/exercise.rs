//! Something to try, which the solver or the exact counts judge.

use turnwise_core::internal::learn::Judgement;
use turnwise_core::internal::link::{Link, Page, PlaySetup, Seat, Seats, TriangleSetup};
use turnwise_core::internal::messages::{Answer, Job};
use turnwise_core::internal::sequence::Position;
use turnwise_core::internal::solver::Level;
use turnwise_core::internal::words::join;
use turnwise_core::{Game, Number};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::board::{BoardView, Marks};
use crate::browser;
use crate::shell::{page_link, use_frame};
use crate::triangle::Grid;
use crate::widgets::{CopyButton, button, edit, element, primary_button, relay};
use crate::worker::use_job;

struct Judged {
    judgement: Option<Judgement>,
    is_right: bool,
    is_hinted: bool,
    words: Html,
    hint_button: Html,
}

/// A locked exercise says only right or wrong.
#[hook]
fn use_judge(job: Option<Job>, hint: &str) -> Judged {
    let (state, locked, hinted) = (use_job(job), use_frame().link.lock, use_state_eq(|| false));
    let judgement = if let Some(Answer::Judgement(judgement)) = state.answer.as_deref() {
        judgement.clone()
    } else {
        None
    };
    let (is_right, is_hinted) = (judgement.as_ref().and_then(|judgement| judgement.is_right), *hinted);
    let judgement = judgement.filter(|_| !locked || is_right != Some(false));
    let (class, verdict) = match is_right {
        Some(true) => ("right", "✓ Right. "),
        Some(false) => ("wrong", "✕ Not this time. "),
        None => ("", ""),
    };
    let is_right = is_right == Some(true);
    let words = html! {
        <div class="stack verdict" role="status">
            <p>{element("b", class, verdict.into())}{judgement.as_ref().map(|judgement| judgement.reason.clone())}</p>
            if is_hinted && !is_right { {element("p", "quiet", format!("Hint: {hint}").into())} }
        </div>
    };
    let hint_button = if locked || is_right {
        Html::default()
    } else {
        button("Hint", Callback::from(move |()| hinted.set(true)))
    };
    Judged { judgement, is_right, is_hinted, words, hint_button }
}

#[derive(Properties, PartialEq)]
pub struct MoveProps {
    pub game: Game,
    pub hint: String,
    /// The task, where the result can be handed in.
    #[prop_or_default]
    pub task: Option<String>,
}

#[component]
pub fn MoveExercise(MoveProps { game, hint, task }: &MoveProps) -> Html {
    let (frame, tries) = (use_frame(), use_state(Vec::<Number>::new));
    let tried = tries.last().copied();
    let judged = use_judge(tried.map(|number| Job::JudgeMove { game: game.clone(), number }), hint);
    // A wrong try stays off the board, so that the next can follow at once.
    let mut shown = game.clone();
    let last_move = tried
        .filter(|&number| judged.is_right && shown.play(number).is_ok())
        .or(game.moves().last().copied());
    let (position, mut marks) = (Position::from(&shown), Marks::of(&shown, &Default::default()));
    match judged.judgement.and_then(|judgement| judgement.explanation).filter(|_| shown.outcome().is_none()) {
        Some(explanation) => marks.draw_explanation(&position, &explanation),
        None => marks.pointed = tried.into_iter().collect(),
    }
    let pickable = if judged.is_right { Default::default() } else { position.free() };
    let result = task.as_ref().filter(|_| tried.is_some()).map(|task| {
        format!(
            "Turnwise puzzle: {task} ({})\nResult: {}\nTried: {}. Hint: {}.\nPuzzle: {}{}",
            game.rules(),
            if judged.is_right { "solved" } else { "not solved" },
            join(&*tries, ", "),
            if judged.is_hinted { "used" } else { "not used" },
            browser::site_address(),
            Link::from(frame.link.page.clone())
        )
    });
    let play_on = shown.to_move().filter(|_| judged.is_right && !frame.link.lock).map(|opponent| {
        let setup =
            PlaySetup::new(shown.clone(), Seats::HUMANS.with(opponent, Seat::Computer(Level::Perfect)));
        page_link("button", "Play it out", Page::Play(PlaySetup { start: game.moves().len(), ..setup }))
    });
    let setter = tries.setter();
    let on_pick = edit(&*tries, &Callback::from(move |tries| setter.set(tries)), Vec::push);
    html! {
        <>
            <BoardView {position} {marks} {pickable} {last_move} {on_pick} />
            {judged.words}
            <div class="row">
                {judged.hint_button}{play_on}
                if let Some(text) = result { <CopyButton action="Copy my result" label="My result" {text} /> }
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

#[component]
pub fn CountExercise(CountProps { setup, hint }: &CountProps) -> Html {
    let (input, answer) = (use_node_ref(), use_state_eq(|| None::<String>));
    let job =
        |(deck, answer)| Job::JudgeCount { rules: setup.rules.clone(), ending: setup.ending, deck, answer };
    let judged = use_judge(setup.selected.zip((*answer).clone()).map(job), hint);
    let mut shown = setup.clone();
    shown.set_rows(setup.rows - usize::from(!judged.is_right));
    let field = input.clone();
    let submit =
        Callback::from(move |()| answer.set(field.cast::<HtmlInputElement>().map(|field| field.value())));
    let onkeydown = relay(&submit, |event: KeyboardEvent| (event.key() == "Enter").then_some(()));
    html! {
        <>
            <Grid setup={shown} on_select={Callback::noop()} />
            <div class="row">
                <label class="row field">{"Your answer"}<input ref={input} class="long" type="text"
                    inputmode="numeric" autocomplete="off" {onkeydown} /></label>
                {primary_button("Check", submit)}{judged.hint_button}
            </div>
            {judged.words}
        </>
    }
}
