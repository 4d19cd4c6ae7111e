//! The move that lost a game against the computer, and the offer to show what followed it.

use turnwise_app::in_words::lost_game::LostGame;
use turnwise_app::in_words::steps::{Picture, Step};
use turnwise_app::jobs::search::{ExplainMove, ReviewGame};
use turnwise_app::say;
use turnwise_core::{Game, Player};
use yew::prelude::*;

use super::line::LineView;
use crate::widgets::{unfolding_button, use_revealed};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    /// How many moves were set, and not played.
    pub start: usize,
    pub person: Player,
}

/// For a game outside an assignment, whose worker says the same of its own games.
#[component]
pub fn LosingMove(&Props { ref game, start, person }: &Props) -> Html {
    let review = use_job(Some(ReviewGame { game: game.clone(), start })).answer;
    let lost = review.as_deref().and_then(Option::as_ref).map(|review| LostGame { game, person, review });
    let reply = lost.as_ref().and_then(LostGame::reply);
    let explained =
        use_job(reply.map(|index| ExplainMove { game: game.rewound(index), number: game.moves()[index] }));
    let explanation = explained.answer.as_deref().cloned().flatten();
    let punishment = lost.as_ref().zip(reply).map(|(lost, reply)| lost.punishment(reply, explanation));
    html! {
        <div class="stack losing-move">
            <p class="centred" aria-live="polite">{lost.as_ref().map(LostGame::words)}</p>
            if let Some(step) = punishment { <Punishment {step} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PunishmentProps {
    pub step: Step,
}

#[component]
pub fn Punishment(PunishmentProps { step }: &PunishmentProps) -> Html {
    let is_open = use_state_eq(|| false);
    let node = use_revealed(is_open.then_some(()));
    let toggle = Callback::from({
        let is_open = is_open.clone();
        move |()| is_open.set(!*is_open)
    });
    html! {
        <>
            <div class="row middle offer not-printed">{unfolding_button(&say!(lost_show), *is_open, toggle)}</div>
            if *is_open {
                <div class="stack step" ref={node}>
                    <p>{&step.words}</p>
                    if let Some(Picture::Line(line)) = &step.picture { <LineView line={(**line).clone()} /> }
                </div>
            }
        </>
    }
}
