//! The table: the players round it, and the deck in the middle.

use turnwise_app::page::CardsSetup;
use turnwise_app::say;
use turnwise_core::Ending;
use turnwise_core::cards::{Deal, Drawn};
use yew::prelude::*;

use super::seat::SeatAtTable;
use crate::figures::card;

/// With more players than this, the seats are small.
const MOST_ROOMY_SEATS: usize = 4;

pub struct CardTable<'a> {
    pub setup: &'a CardsSetup,
    pub deal: &'a Deal,
    /// How many cards are face up.
    pub shown: usize,
    /// Called with the guessed ending. It is `None` once a card has been taken, since guessing is then over.
    pub on_guess: Option<Callback<Ending>>,
}

impl CardTable<'_> {
    pub fn view(&self, on_tap_deck: Callback<MouseEvent>) -> Html {
        let CardsSetup { rules, deck, .. } = self.setup;
        let players = rules.players();
        let on_far_side = players.div_ceil(2);
        let can_all_survive = deck.m <= rules.most_reds_in_a_draw(deck.n);
        let seat = |seat| self.seat(seat);
        html! {
            <div class={classes!("felt", (players > MOST_ROOMY_SEATS).then_some("crowded"))}>
                <div class="places">{for (0..on_far_side).map(seat)}</div>
                {self.piles(on_tap_deck)}
                <div class="places near">{for (on_far_side..players).map(seat)}</div>
                if can_all_survive || self.setup.guess == Some(Ending::Draw) {
                    {self.guess_of_nobody()}
                }
            </div>
        }
    }

    fn out(&self) -> &[Drawn] {
        &self.deal.cards[..self.shown]
    }

    fn seat(&self, index: usize) -> Html {
        let held =
            |is_red| self.out().iter().filter(|card| card.seat == index && card.is_red == is_red).count();
        let reds = self.out().iter().rfind(|card| card.seat == index).map_or(0, |last| last.reds_counted);
        let ending = Ending::Loses(index + 1);
        let seat = SeatAtTable {
            index,
            goal: self.setup.rules.goals()[index],
            reds,
            spent: held(true) - reds,
            blacks: held(false),
            is_guessed: self.setup.guess == Some(ending),
        };
        let is_next =
            self.shown > 0 && self.deal.cards.get(self.shown).is_some_and(|next| next.seat == index);
        let class = classes!("place", seat.has_lost().then_some("lost"), is_next.then_some("next"));
        self.guess_button(ending, class, seat.view())
    }

    /// Once guessing is over, this stays only if it was the guess, and says so, so that it is not read as the result.
    fn guess_of_nobody(&self) -> Html {
        let is_guessed = self.setup.guess == Some(Ending::Draw);
        let (class, words) = match self.on_guess {
            Some(_) => (None, say!(cards_guess_nobody)),
            None => ((!is_guessed).then_some("passed-over"), say!(cards_your_guess_nobody)),
        };
        self.guess_button(Ending::Draw, classes!("nobody", class), words.into())
    }

    fn guess_button(&self, ending: Ending, class: Classes, content: Html) -> Html {
        let onclick = self.on_guess.as_ref().map(|on_guess| on_guess.reform(move |_| ending));
        html! {
            <button type="button" {class} aria-pressed={(self.setup.guess == Some(ending)).to_string()}
                aria-disabled={onclick.is_none().then_some("true")} {onclick}>{content}</button>
        }
    }

    /// What is left of the deck, and the last card taken. Tapping the deck is a short cut for the button.
    fn piles(&self, onclick: Callback<MouseEvent>) -> Html {
        let out = self.out();
        let cards = self.setup.deck.n - out.len();
        let reds = self.setup.deck.m - out.iter().filter(|card| card.is_red).count();
        let last =
            out.last().map_or_else(|| html! { <span class="pip gap" /> }, |last| card(last.is_red, true));
        html! {
            <div class="piles">
                <span class={if cards > 0 { "pip back" } else { "pip gap" }} {onclick} />
                // The key makes each card a new element, which plays its animation.
                <><span class="turned" key={out.len()}>{last}</span></>
                <p>{say!(cards_left, cards, reds)}</p>
            </div>
        }
    }
}
