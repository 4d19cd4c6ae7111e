//! One exercise on paper: with room to work, or with its answer.

use turnwise_app::assignment::{AnswerKey, PosedQuestion, Question, SearchBudget};
use turnwise_app::catalogue::{comma_list, or_list, sentences};
use turnwise_app::in_words::assignment::{heading, how_to_play, key_in_words, task};
use turnwise_app::in_words::game::goal;
use turnwise_app::jobs::teaching::WorkOutKeys;
use turnwise_app::say;
use turnwise_core::{Board, Game};
use yew::prelude::*;

use crate::exercises::WorkedSolution;
use crate::figures::board::{Annotations, BoardView};
use crate::figures::gapped::gapped_triangle;
use crate::navigation::{PageContext, use_page_context};
use crate::widgets::waiting;
use crate::worker::use_job;

/// A board with up to this many numbers is still easy to read when it is printed small.
const MOST_NUMBERS_PRINTED_SMALL: usize = 24;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The exercise's number, counted from 1.
    pub place: usize,
    pub posed: PosedQuestion,
    pub prompt: String,
    pub is_key: bool,
}

#[component]
pub fn PaperExercise(props: &Props) -> Html {
    let question = &props.posed.question;
    let context = use_page_context();
    let job = |question, budget| WorkOutKeys { questions: vec![question], budget };
    let needs_key = props.is_key || matches!(question, Question::Gaps { .. });
    let worked = use_job(needs_key.then(|| job(props.posed.unmoved.clone(), SearchBudget::ToMark)));
    let opening = opening_question(question).filter(|_| props.is_key);
    let openings = use_job(opening.clone().map(|opening| job(opening, SearchBudget::ToSet)));
    let is_waiting = (needs_key && !worked.done) || (opening.is_some() && !openings.done);

    let outcome = worked.answer.as_ref().and_then(|keys| keys.first());
    let key = outcome.and_then(|outcome| outcome.as_ref().ok());
    let answer = |key: &AnswerKey| {
        let answer = match (question, key) {
            (Question::Claim(_), AnswerKey::Winner(side)) => say!(key_can_be_won, side),
            _ => key_in_words(&props.posed, key),
        };
        let answer = say!(sheet_key_answer, answer);
        match openings.answer.as_deref().map(Vec::as_slice) {
            Some([Ok(AnswerKey::WinningMoves(moves))]) => {
                sentences([answer, say!(sheet_key_openings, moves = or_list(moves))])
            }
            _ => answer,
        }
    };
    html! {
        <section class={classes!("on-sheet", is_waiting.then_some("print-waits"))}>
            <h3>{say!(sheet_heading, place = props.place, heading = paper_heading(question))}</h3>
            if !props.prompt.is_empty() { <p class="teachers-words">{&props.prompt}</p> }
            <p>{sentences([paper_task(question, &context)].into_iter().chain(worth(&props.posed)))}</p>
            {figure(props, key.map(|key| props.posed.own_key(key)).as_ref())}
            if let Some(Err(refusal)) = outcome {
                <p class="form-problem">{refusal.to_string()}</p>
            }
            if !props.is_key {
                {room_to_work(question)}
            } else if let Some(key) = key.filter(|_| question.is_marked()) {
                <p class="right-answer">{answer(key)}</p>
                <WorkedSolution posed={props.posed.clone()} answer_key={key.clone()} />
            }
            if is_waiting { {waiting(worked.status)} }
        </section>
    }
}

/// The question whose answer lists a game's winning first moves, which the person who marks the game needs to know.
fn opening_question(question: &Question) -> Option<Question> {
    match question {
        Question::Beat { game, side, .. } if game.position().to_move() == *side => {
            Some(Question::FindMove(game.clone()))
        }
        // If the side to move loses, this has no answer, and nothing is listed.
        Question::Claim(game) => Some(Question::FindMove(game.clone())),
        _ => None,
    }
}

/// Nothing where every exercise is worth one mark.
fn worth(posed: &PosedQuestion) -> Option<String> {
    (posed.scoring.is_weighted() && posed.question.is_marked()).then(|| say!(doing_worth, most = posed.worth))
}

fn paper_heading(question: &Question) -> String {
    match question {
        Question::Beat { .. } => say!(sheet_heading_beat),
        _ => heading(question),
    }
}

/// The task, reworded for paper, where there is no computer to play against and nothing to watch.
fn paper_task(question: &Question, context: &PageContext) -> String {
    match question {
        Question::Beat { game, side, .. } => {
            let mover = game.position().to_move();
            sentences([how_to_play(game.rules()), say!(sheet_ask_beat, mover, side)])
        }
        Question::Claim(game) => {
            sentences([how_to_play(game.rules()), say!(sheet_ask_claim, mover = game.position().to_move())])
        }
        Question::Look(page) => match page.play_setup().map(|setup| &setup.game) {
            Some(game) => {
                let play =
                    say!(sheet_ask_play, moves = comma_list(game.moves()), first = game.rules().first());
                sentences([goal(game.rules()), play])
            }
            None => {
                let address = context.plain_address(page.clone());
                sentences([task(question), say!(sheet_lesson_address, address)])
            }
        },
        _ => task(question),
    }
}

fn figure(props: &Props, key: Option<&AnswerKey>) -> Html {
    let PosedQuestion { question, gaps, .. } = &props.posed;
    match (question, key) {
        (_, Some(AnswerKey::Triangle(rows))) => gapped_triangle(rows, gaps, &[], |place| {
            let gap = gaps[place];
            html! { if props.is_key { {rows[gap.n - 1][gap.m - 1].count} } }
        }),
        (Question::FindMove(game), Some(AnswerKey::WinningMoves(moves))) => {
            board(game, Annotations { pointed: moves.iter().copied().collect(), ..Annotations::default() })
        }
        (Question::Look(page), _) => match page.play_setup() {
            Some(setup) if props.is_key => board(&setup.game, Annotations::default()),
            Some(setup) => board(&setup.shown(), Annotations::default()),
            None => Html::default(),
        },
        _ => question.game().map(|game| board(game, Annotations::default())).unwrap_or_default(),
    }
}

fn board(game: &Game, annotations: Annotations) -> Html {
    let size = match game.rules().board() {
        _ if game.rules().n() > MOST_NUMBERS_PRINTED_SMALL => None,
        Board::Wrap => Some("small-circle"),
        _ => Some("short-line"),
    };
    html! {
        <div class={classes!("sheet-board", size)}>
            <BoardView position={game.position()} {annotations} />
            if !game.moves().is_empty() { <p class="quiet">{say!(sheet_shapes)}</p> }
        </div>
    }
}

fn room_to_work(question: &Question) -> Html {
    let has_answer_line = !matches!(question, Question::Beat { .. } | Question::Gaps { .. });
    html! {
        if question.is_marked() {
            <div class="room-to-work">
                if has_answer_line { <p class="to-write-on">{say!(sheet_answer)}</p> }
            </div>
        }
    }
}
