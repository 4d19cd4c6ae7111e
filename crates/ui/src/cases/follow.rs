//! A strategy on a board. A person picks the loser's moves, and the strategy answers and says why.

use std::rc::Rc;

use turnwise_app::in_words::strategy::{answer_in_words, progress_in_words};
use turnwise_app::say;
use turnwise_core::Number;
use turnwise_core::coach::{Argument, Follower, Reason, Strategy};
use turnwise_core::sequence::NumberSet;
use yew::prelude::*;

use crate::figures::board::{Annotations, BoardView};
use crate::view_memory::use_remembered;
use crate::widgets::{inline, tool_button, use_revealed};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub strategy: Rc<Strategy>,
}

/// Lets a person play against a strategy. The caller must give the component a different `key` for each strategy.
#[component]
pub fn FollowedStrategy(Props { strategy }: &Props) -> Html {
    let (picks, set_picks) = use_remembered::<Vec<Number>>(&format!("strategy:{}", strategy.rules));
    let reason_node = use_revealed(Some(picks.clone()));
    let now = picks.iter().fold(Follower::new(strategy), |now, &pick| now.after(pick).unwrap_or(now));

    let back_to = |count: usize| {
        let earlier = picks[..count].to_vec();
        set_picks.reform(move |()| earlier.clone())
    };
    let undo = tool_button(&say!(follow_back), !picks.is_empty(), back_to(picks.len().saturating_sub(1)));
    let restart = tool_button(&say!(start_over), !picks.is_empty(), back_to(0));
    let on_pick = move |pick: Number| set_picks.emit([&picks[..], &[pick]].concat());

    let game = now.game();
    let position = game.position();
    let pickable = if !game.is_over() { position.free() } else { NumberSet::default() };
    html! {
        <div class="stack followed not-printed">
            <p class="headline" role="status">{progress_in_words(game, strategy.winner)}</p>
            <BoardView {position} last_move={game.moves().last().copied()} annotations={annotations(&now)} {pickable} {on_pick} />
            <div class="row">{undo}{restart}</div>
            <p class="followed-reason" aria-live="polite" ref={reason_node}>
                if let Some(answer) = now.answer() { {inline(&answer_in_words(answer, strategy))} }
            </p>
        </div>
    }
}

fn annotations(follower: &Follower) -> Annotations {
    let game = follower.game();
    let position = game.position();
    let mut annotations = Annotations::of(game, true);
    match follower.answer().map(|answer| &answer.reason) {
        Some(Reason::Plain(Argument::Pairing(pairs)) | Reason::Partner(pairs)) => {
            annotations.draw_pairs(pairs)
        }
        Some(Reason::Blocks(sequence)) => annotations.draw_sequence(&position, *sequence),
        _ => {}
    }
    annotations
}
