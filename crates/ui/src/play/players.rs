//! Who has which colour, and whose turn it is.

use turnwise_app::catalogue::side_name;
use turnwise_app::page::{Keyword, Seat, Seats};
use turnwise_app::say;
use turnwise_app::work::Session;
use turnwise_core::Player;
use turnwise_core::sequence::Variant;
use turnwise_core::solver::Level;
use yew::prelude::*;

use crate::figures::board::owner_class;

fn name(variant: Variant, seats: Seats, player: Player) -> String {
    let side = side_name(variant, player);
    match seats.of(player) {
        Seat::Human if seats == Seats::HUMANS => side,
        Seat::Human => say!(player_you, side),
        Seat::Computer(Level::Easy) => say!(player_easy, side),
        Seat::Computer(Level::Medium) => say!(player_medium, side),
        Seat::Computer(Level::Perfect) => say!(player_computer, side),
        Seat::Friend => say!(player_friend, side),
    }
}

pub fn players(session: &Session) -> Html {
    let player = |side| {
        let has_turn = session.shown_game.to_move() == Some(side);
        let class = classes!("player", owner_class(Some(side)), has_turn.then_some("to-move"));
        html! { <span {class}>{name(session.shown_game.variant(), session.seats, side)}</span> }
    };
    html! { <p class="players">{for Player::all().map(player)}</p> }
}
