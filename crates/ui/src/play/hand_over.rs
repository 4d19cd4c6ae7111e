//! What leaves the page: a move for a friend, or a result for a teacher.

use turnwise_app::link::{Hints, Page, PlaySetup, Seat};
use turnwise_app::say;
use turnwise_app::work::{GameAction, Session, game_result};
use yew::prelude::*;

use crate::navigation::Frame;
use crate::widgets::HandOver;
use crate::widgets::primary_button;

/// The friend gets the other side, and cannot undo the moves so far. Hints are each player's own, unless a
/// teacher has set them.
fn link_for_friend(session: &Session, frame: &Frame) -> Option<String> {
    let side = session.side_against_friend();
    let finished_here =
        session.game.outcome().is_some() && side == Some(session.game.mover(session.shown() - 1));
    let is_due = session.seat_to_move() == Some(Seat::Friend) || finished_here;
    if !is_due || session.is_rewound() {
        return None;
    }
    let other_end = |seat| match seat {
        Seat::Human => Seat::Friend,
        Seat::Friend => Seat::Human,
        computer => computer,
    };
    let mut setup = session.setup();
    setup.seats.creator = other_end(setup.seats.creator);
    setup.seats.breaker = other_end(setup.seats.breaker);
    setup.start = session.shown();
    if frame.may.change_settings {
        setup.hints = Hints::Off;
    }
    Some(frame.address_for_others(Page::Play(setup)))
}

pub fn offers(session: &Session, frame: &Frame, on_action: &Callback<GameAction>) -> Html {
    let result = game_result(session, |page| frame.address_for_others(page));
    let offers_rematch =
        result.is_some() && session.side_against_friend().is_some() && frame.may.change_settings;
    let rematch = PlaySetup {
        hints: session.hints,
        ..PlaySetup::new(session.game.rewound(0), session.seats.swapped())
    };
    html! { <>
        if let Some(link) = link_for_friend(session, frame) {
            <HandOver action={if session.shown() == 0 { say!(friend_invite) } else { say!(friend_send) }}
                label={say!(friend_link)} text={link} primary=true />
        }
        if offers_rematch {
            {primary_button(&say!(rematch), on_action.reform(move |()| GameAction::Open(rematch.clone())))}
        }
        if let Some(text) = result {
            <HandOver action={say!(result_copy)} label={say!(result_mine)} {text} />
        }
    </> }
}
