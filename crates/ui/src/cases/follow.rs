//! A strategy on a board. A person picks the loser's moves, and the strategy answers and says why.

use std::rc::Rc;

use turnwise_app::say;
use turnwise_app::wording::strategy::{answer_in_words, progress_in_words};
use turnwise_core::Number;
use turnwise_core::coach::{Argument, Follower, Reason, Strategy};
use turnwise_core::sequence::{NumberSet, Position};
use yew::prelude::*;

use crate::figures::board::{BoardView, Marks};
use crate::places;
use crate::widgets::{inline, tool_button};

/// The game at its start, and after each of a person's moves.
#[derive(Clone)]
struct Trail(Vec<Rc<Follower>>);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub strategy: Rc<Strategy>,
}

/// Give each strategy a key of its own.
#[component]
pub fn FollowedStrategy(Props { strategy }: &Props) -> Html {
    let name = strategy.rules.to_string();
    let trail =
        use_state(|| places::recall(&name).unwrap_or_else(|| Trail(vec![Rc::new(Follower::new(strategy))])));
    let Trail(steps) = (*trail).clone();
    let Some(now) = steps.last().cloned() else { return Html::default() };
    let picks = steps.len() - 1;

    let set_steps = Callback::from(move |steps: Vec<Rc<Follower>>| {
        places::keep(&name, Trail(steps.clone()));
        trail.set(Trail(steps));
    });
    let back_to = |picks: usize| {
        let earlier = steps[..=picks].to_vec();
        set_steps.reform(move |()| earlier.clone())
    };
    let undo = tool_button(&say!(follow_back), picks > 0, back_to(picks.saturating_sub(1)));
    let restart = tool_button(&say!(follow_restart), picks > 0, back_to(0));
    let on_pick = {
        let now = now.clone();
        move |reply: Number| {
            let next = now.after(reply).map(Rc::new);
            set_steps.emit(steps.iter().cloned().chain(next).collect());
        }
    };

    let game = now.game();
    let position = Position::from(game);
    let pickable = if game.outcome().is_none() { position.free() } else { NumberSet::default() };
    html! {
        <div class="stack followed not-printed">
            <p class="headline" role="status">{progress_in_words(game, strategy.winner)}</p>
            <BoardView {position} last_move={game.moves().last().copied()} marks={marks(&now)} {pickable} {on_pick} />
            <div class="row">{undo}{restart}</div>
            <p class="followed-reason" aria-live="polite">
                if let Some(answer) = now.answer() { {inline(&answer_in_words(answer, strategy))} }
            </p>
        </div>
    }
}

fn marks(follower: &Follower) -> Marks {
    let game = follower.game();
    let position = Position::from(game);
    let threats = if game.outcome().is_none() { position.threats() } else { Default::default() };
    let mut marks = Marks::of(game, &threats);
    match follower.answer().map(|answer| &answer.reason) {
        Some(Reason::Plain(Argument::Pairing(pairs)) | Reason::Partner(pairs)) => marks.draw_pairs(pairs),
        Some(Reason::Blocks(sequence)) => marks.draw_sequence(&position, *sequence),
        _ => {}
    }
    marks
}
