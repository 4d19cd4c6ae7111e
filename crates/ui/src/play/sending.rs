//! The buttons that send a move or a challenge to a friend, or a result to a teacher.

use turnwise_app::page::{Hints, Page, Seat};
use turnwise_app::say;
use turnwise_app::work::{Session, game_result};
use yew::prelude::*;

use crate::navigation::PageContext;
use crate::widgets::SendButton;

/// The link to send when it is the friend's turn. The friend gets the other side, and cannot undo the moves so far.
/// Hints are each player's own, unless a teacher has set them.
fn link_for_friend(session: &Session, context: &PageContext) -> Option<String> {
    let side = session.side_against_friend();
    let finished_here =
        session.shown_game.is_over() && side == Some(session.shown_game.mover(session.moves_shown() - 1));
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
    setup.start = session.moves_shown();
    if context.may.change_settings {
        setup.hints = Hints::Off;
    }
    Some(context.address_for_others(Page::Play(setup)))
}

pub fn move_for_friend(session: &Session, context: &PageContext) -> Option<Html> {
    let text = link_for_friend(session, context)?;
    let action = if session.moves_shown() == 0 { say!(friend_invite) } else { say!(friend_send) };
    Some(html! { <SendButton {action} label={say!(friend_link)} {text} primary=true is_a_link=true /> })
}

/// The button that sends a finished challenge to a friend, who gets it from its start.
pub fn dare(session: &Session, context: &PageContext) -> Option<Html> {
    let is_offered = context.may.use_extras && session.shown_game.is_over();
    let challenge = session.setup().challenge().filter(|_| is_offered)?;
    let text = context.address_for_others(challenge.into());
    Some(html! {
        <SendButton action={say!(challenge_dare)} label={say!(challenge_dare_link)} {text} plain=true is_a_link=true />
    })
}

pub fn result(session: &Session, context: &PageContext) -> Option<Html> {
    let text = game_result(session, |page| context.address_for_others(page))?;
    // Where a teacher has set the game, handing it in is the next thing to do.
    let is_set = !context.may.use_extras;
    Some(
        html! { <SendButton action={say!(result_copy)} label={say!(result_mine)} {text} primary={is_set} plain=true /> },
    )
}
