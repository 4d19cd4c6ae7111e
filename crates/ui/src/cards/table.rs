//! The players round the table, with the cards that they have drawn.

use turnwise_app::link::CardsSetup;
use turnwise_app::words::count;
use turnwise_core::Ending;
use turnwise_core::cards::{Deal, Drawn};
use yew::prelude::*;

use crate::figures::card;
use crate::widgets::element;

pub fn status(deal: &Deal, drawn: usize) -> Html {
    let headline = match (deal.cards.get(drawn), deal.ending) {
        (Some(next), _) => format!("Player {} to draw", next.seat + 1),
        (None, Ending::Draw) => "A draw: the deck ran out, and nobody lost".into(),
        (None, loses) => format!("{loses}, on card {drawn}"),
    };
    let last = deal.cards[..drawn].last().map_or("The deck is shuffled.".into(), |card| {
        format!(
            "Card {drawn}: Player {} drew a {} card.",
            card.seat + 1,
            if card.is_red { "red" } else { "black" }
        )
    });
    html! { <div class="status" role="status">{element("p", "headline", headline.into())}{" "}
    {element("p", "quiet", last.into())}</div> }
}

pub fn table(setup: &CardsSetup, deal: &Deal, drawn: usize) -> Html {
    let (out, players): (&[Drawn], _) = (&deal.cards[..drawn], setup.rules.players());
    let seat = |seat: usize| {
        let held = |is_red| out.iter().filter(|&&card| card == Drawn { seat, is_red }).count();
        let (reds, goal) = (held(true), setup.rules.goals()[seat]);
        let class = match deal.cards.get(drawn) {
            _ if reds == goal => "place lost",
            Some(next) if next.seat == seat => "place next",
            _ => "place",
        };
        let hand = (0..goal).map(|place| {
            if place < reds { card(true, true) } else { element("span", "pip gap", Html::default()) }
        });
        let words = format!("{reds} of {goal} red, {} black", held(false));
        let name = format!("Player {}{}", seat + 1, if reds == goal { ": lost" } else { "" });
        let parts = [
            element("b", "", name.into()),
            element("div", "hand", hand.collect()),
            element("span", "quiet", words.into()),
        ];
        element("div", class, parts.into_iter().collect())
    };
    let (left, reds_left) =
        (setup.deck.n - drawn, setup.deck.m - out.iter().filter(|card| card.is_red).count());
    html! {
        <div class="felt">
            {element("div", "places", (0..players.div_ceil(2)).map(seat).collect())}
            <div class="piles">
                {element("span", if left > 0 { "pip back" } else { "pip gap" }, Html::default())}
                <><span key={drawn}>{out.last().map_or(element("span", "pip gap", Html::default()),
                    |last| card(last.is_red, true))}</span></>
                {element("p", "", format!("{} left, {reds_left} red", count(left, "card")).into())}
            </div>
            {element("div", "places near", (players.div_ceil(2)..players).map(seat).collect())}
        </div>
    }
}
