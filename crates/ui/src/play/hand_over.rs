//! What leaves the page: a move for a friend, or a result for a teacher.

use turnwise_core::internal::link::{Keyword, Link, Page, PlaySetup, Seat, Seats};
use turnwise_core::internal::words::join;
use turnwise_core::{Outcome, Player};
use yew::prelude::*;

use super::{Action, Session};
use crate::browser;
use crate::shell::Frame;
use crate::widgets::{CopyButton, primary_button};

/// The side of the person at this screen, if they play a friend by link.
pub fn side_against_friend(session: &Session) -> Option<Player> {
    session.seats.only_human().filter(|side| session.seats.of(side.opponent()) == Seat::Friend)
}

/// The friend gets the other side, and cannot undo the moves so far.
fn link_for_friend(session: &Session, frame: &Frame) -> Option<Link> {
    let finished_here = session.game.outcome().is_some()
        && side_against_friend(session).is_some_and(|side| session.game.mover(session.shown() - 1) == side);
    let due = session.seat_to_move() == Some(Seat::Friend) || finished_here;
    let [creator, breaker] = [session.seats.creator, session.seats.breaker].map(|seat| match seat {
        Seat::Human => Seat::Friend,
        Seat::Friend => Seat::Human,
        computer => computer,
    });
    let setup = PlaySetup { seats: Seats { creator, breaker }, start: session.shown(), ..session.setup() };
    (due && !session.is_rewound()).then(|| Link { embed: false, ..frame.link_to(Page::Play(setup)) })
}

fn result(session: &Session) -> Option<String> {
    let game = &session.game;
    let outcome = match game.outcome()? {
        Outcome::CreatorWins(sequence) => format!("Creator wins with {sequence}"),
        _ => "Breaker wins".to_owned(),
    };
    let seat = |seat: Seat| {
        if let Seat::Computer(_) = seat { format!("computer, {}", seat.word()) } else { seat.word().into() }
    };
    let set =
        if session.start > 0 { format!(" (the first {} were set)", session.start) } else { String::new() };
    let replay = Link::from(Page::Play(PlaySetup::new(game.clone(), Seats::HUMANS)));
    Some(format!(
        "Turnwise: {}\nCreator: {}. Breaker: {}. Hints: {}.\nResult: {outcome}\nMoves: {}{set}\nReplay: {}{replay}",
        game.rules(),
        seat(session.seats.creator),
        seat(session.seats.breaker),
        session.hints.word(),
        join(game.moves(), "-"),
        browser::site_address(),
    ))
}

pub fn offers(session: &Session, frame: &Frame, on_action: &Callback<Action>) -> Html {
    let result = result(session);
    let rematch =
        (result.is_some() && side_against_friend(session).is_some() && !frame.link.lock).then(|| PlaySetup {
            hints: session.hints,
            ..PlaySetup::new(session.game.rewound(0), session.seats.swapped())
        });
    html! { <>
        if let Some(link) = link_for_friend(session, frame) {
            <CopyButton action={if session.shown() == 0 { "Invite your friend" } else { "Send your move" }}
                label="Link for your friend" text={format!("{}{link}", browser::site_address())} primary=true />
        }
        if let Some(setup) = rematch {
            {primary_button("Rematch", on_action.reform(move |()| Action::Open(setup.clone())))}
        }
        if let Some(text) = result {
            <CopyButton action="Copy my result" label="My result" {text} />
        }
    </> }
}
