//! A variant's strategy on a board. A person picks the other side's numbers, and each answer is proved when it is needed:
//! with several numbers in a turn, the whole strategy would be far too long to list.

use turnwise_app::in_words::strategy::{
    progress_in_words, variant_answer_in_words, variant_strategy_in_words,
};
use turnwise_app::jobs::proofs::{AnswerInVariant, FindResult};
use turnwise_app::say;
use turnwise_core::coach::side_with_a_strategy;
use turnwise_core::sequence::{GameResult, NumberSet};
use turnwise_core::{Game, Number, Rules};
use yew::prelude::*;

use crate::figures::board::{Annotations, BoardView};
use crate::view_memory::use_remembered;
use crate::widgets::{inline, tool_button, use_revealed, waiting};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
}

#[component]
pub fn VariantStrategy(&Props { rules }: &Props) -> Html {
    let state = use_job(Some(FindResult(rules)));
    match state.answer.as_deref() {
        Some(&Some(result)) => html! { <>
            <p>{inline(&variant_strategy_in_words(rules, result))}</p>
            <><Followed key={format!("{rules:?}")} {rules} {result} /></>
        </> },
        Some(None) => html! { <p>{inline(&say!(outline_too_long))}</p> },
        None => waiting(state.status),
    }
}

#[derive(Properties, PartialEq)]
struct FollowedProps {
    rules: Rules,
    result: GameResult,
}

#[component]
fn Followed(&FollowedProps { rules, result }: &FollowedProps) -> Html {
    let side = side_with_a_strategy(rules, result);
    // The moves up to the person's last pick. The answer to it is worked out afresh.
    let (moves, set_moves) = use_remembered::<Vec<Number>>(&format!("strategy:{rules:?}"));
    let asked = Game::try_from((rules, moves.clone())).unwrap_or_else(|_| Game::new(rules));
    let is_due = asked.to_move() == Some(side);
    let state = use_job(is_due.then(|| AnswerInVariant(asked.clone())));
    let answer = state.answer.as_deref().cloned().flatten();
    let reason_node = use_revealed(answer.is_some().then(|| moves.clone()));

    let turn = answer.iter().flat_map(|answer| answer.numbers.iter().copied());
    let game = Game::try_from((rules, moves.iter().copied().chain(turn).collect())).unwrap_or(asked.clone());
    let earlier_pick = (0..moves.len().saturating_sub(1)).rev().find(|&index| asked.mover(index) != side);
    let back_to = |count: usize| {
        let earlier = moves[..count].to_vec();
        set_moves.reform(move |()| earlier.clone())
    };
    let undo = tool_button(
        &say!(follow_back),
        !moves.is_empty(),
        back_to(earlier_pick.map_or(0, |index| index + 1)),
    );
    let restart = tool_button(&say!(start_over), !moves.is_empty(), back_to(0));
    let on_pick = set_moves.reform({
        let so_far = game.moves().to_vec();
        move |pick: Number| [&so_far[..], &[pick]].concat()
    });

    let position = game.position();
    let pickable =
        if game.to_move() == Some(side.opponent()) { position.free() } else { NumberSet::default() };
    let reason = match &answer {
        Some(answer) => inline(&variant_answer_in_words(answer)),
        None if is_due && state.done => inline(&say!(outline_too_long)),
        None => Html::default(),
    };
    html! {
        <div class="stack followed not-printed">
            <p class="headline" role="status">{progress_in_words(&game, side)}</p>
            <BoardView {position} last_move={game.moves().last().copied()} annotations={Annotations::of(&game, true)} {pickable} {on_pick} />
            <div class="row">{undo}{restart}</div>
            <p class="followed-reason" aria-live="polite" ref={reason_node}>{reason}</p>
            if is_due && !state.done { {waiting(state.status)} }
        </div>
    }
}
