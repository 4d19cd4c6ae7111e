//! The players round the table, with the cards that they have drawn.

use turnwise_app::link::CardsSetup;
use turnwise_app::say;
use turnwise_core::cards::{Deal, Deck, Drawn};
use yew::prelude::*;

use crate::figures::card;

/// The table after `drawn` cards of the deal.
pub fn table(setup: &CardsSetup, deal: &Deal, drawn: usize) -> Html {
    let (out, to_come) = deal.cards.split_at(drawn);
    let next_seat = to_come.first().map(|next| next.seat);
    let players = setup.rules.players();
    let on_far_side = players.div_ceil(2);
    let seat = |seat: usize| place(seat, setup.rules.goals()[seat], out, next_seat == Some(seat));
    html! {
        <div class="felt">
            <div class="places">{for (0..on_far_side).map(seat)}</div>
            {piles(setup.deck, out)}
            <div class="places near">{for (on_far_side..players).map(seat)}</div>
        </div>
    }
}

/// One player, with room for each red card up to the one that loses.
fn place(seat: usize, goal: usize, out: &[Drawn], is_next: bool) -> Html {
    let held = |is_red| out.iter().filter(|&&card| card == Drawn { seat, is_red }).count();
    let reds = held(true);
    let has_lost = reds == goal;
    let player = seat + 1;
    let name = if has_lost { say!(cards_player_lost, player) } else { say!(cards_player, player) };
    let hand = (0..goal).map(|index| if index < reds { card(true, true) } else { no_card() });
    html! {
        <div class={classes!("place", has_lost.then_some("lost"), is_next.then_some("next"))}>
            <b>{name}</b>
            <div class="hand">{for hand}</div>
            <span class="quiet">{say!(cards_held, reds, goal, blacks = held(false))}</span>
        </div>
    }
}

/// What is left of the deck, and the last card drawn.
fn piles(deck: Deck, out: &[Drawn]) -> Html {
    let cards = deck.n - out.len();
    let reds = deck.m - out.iter().filter(|card| card.is_red).count();
    let last = out.last().map_or_else(no_card, |last| card(last.is_red, true));
    html! {
        <div class="piles">
            <span class={if cards > 0 { "pip back" } else { "pip gap" }} />
            // The key makes each card a new element, which plays its animation.
            <><span key={out.len()}>{last}</span></>
            <p>{say!(cards_left, cards, reds)}</p>
        </div>
    }
}

fn no_card() -> Html {
    html! { <span class="pip gap" /> }
}
