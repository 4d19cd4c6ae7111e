//! The main buttons under the board: what to do after a win, a loss, a move for a friend or a demonstration.

use turnwise_app::in_words::game::how_it_was_won;
use turnwise_app::page::{Page, PlaySetup, Seat};
use turnwise_app::say;
use turnwise_app::work::{GameAction, Session, SessionAction, Work, easier_game, harder_game};
use yew::prelude::*;

use super::review::ReviewPanel;
use super::sending::move_for_friend;
use crate::exercises::LosingMove;
use crate::navigation::{PageContext, page_link};
use crate::widgets::{button, inline, large_button};

const LEADS_ON: &str = "button primary large";

pub fn next_step(
    work: &Work,
    review: &ReviewPanel,
    context: &PageContext,
    on_game: &Callback<GameAction>,
) -> Html {
    let session = &work.games.current;
    if review.is_open && context.may.review {
        return Html::default();
    }
    let is_against_computer = session.seats.person_and_computer().is_some() && session.person_has_won();
    let reason = how_it_was_won(&session.shown_game, is_against_computer).filter(|_| context.may.see_answers);
    let is_tick_withheld =
        session.person_has_won() && !session.is_fair() && session.setup().challenge().is_some();
    let choices = if session.is_watched() {
        while_watching(session, context, on_game)
    } else if session.side_against_friend().is_some() {
        with_a_friend(session, context, on_game)
    } else if session.person_has_won() && context.may.change_settings {
        after_a_win(work, context)
    } else if (session.person_has_lost() || session.person_has_tied()) && context.may.see_answers {
        after_no_win(session, review, context, on_game)
    } else {
        Html::default()
    };
    let is_challenge_lost = matches!(work.page, Page::Challenge(..)) && session.person_has_lost();
    let loser = session.seats.only_human().filter(|_| is_challenge_lost && context.may.review);
    let computer_waits = session.is_rewound() && session.seat_to_move() != Some(Seat::Human);
    html! { <>
        if let Some(reason) = reason { <p class="centred">{inline(&reason)}</p> }
        if let Some(person) = loser { <LosingMove game={session.whole_game.clone()} start={session.start} {person} /> }
        if let Some(unwinnable) = review.unwinnable.as_ref().filter(|_| session.shown_game.is_over()) {
            <p class="centred">{unwinnable.words()}</p>
        }
        if is_tick_withheld { <p class="centred quiet">{say!(challenge_no_tick)}</p> }
        <div class="row next-step">
            {choices}
            if computer_waits && !session.is_showing_line {
                {button(&say!(play_on), on_game.reform(|()| GameAction::Session(SessionAction::PlayOn)))}
            }
        </div>
    </> }
}

fn after_no_win(
    session: &Session,
    review: &ReviewPanel,
    context: &PageContext,
    on_game: &Callback<GameAction>,
) -> Html {
    let play_again = on_game.reform(|()| GameAction::StartOver);
    let other_game = match &review.unwinnable {
        // They did as well as anyone could, so another board is the way on.
        Some(unwinnable) if Some(unwinnable.best) == session.shown_game.result() => {
            return html! { <>{unwinnable.offer(LEADS_ON)}{button(&say!(play_again), play_again)}</> };
        }
        Some(unwinnable) => Some(unwinnable.offer("button")),
        None => easier_game(&session.setup()).map(|page| page_link("button", &say!(easier_game), page)),
    };
    html! { <>
        if context.may.review {
            {large_button(&say!(review_offer), review.open_or_close.clone())}
            {button(&say!(play_again), play_again)}
        } else {
            {large_button(&say!(play_again), play_again)}
        }
        {other_game}
    </> }
}

fn after_a_win(work: &Work, context: &PageContext) -> Html {
    let session = &work.games.current;
    let is_challenge = matches!(work.page, Page::Challenge(..));
    // An embedded game belongs to its course page, and so leads nowhere else.
    if !context.may.use_extras && !is_challenge {
        return Html::default();
    }
    let won = session.challenge_won();
    let (label, page) = match (won.and(work.ticks.next_challenge(won)), harder_game(&session.setup())) {
        (Some(next), _) => (say!(challenge_next, challenge = next.title()), next.into()),
        (None, _) if is_challenge => (say!(challenges_all), Page::Challenges),
        (None, Some(harder)) => (say!(harder_game), harder),
        (None, None) => return Html::default(),
    };
    page_link(LEADS_ON, &label, page)
}

fn while_watching(session: &Session, context: &PageContext, on_game: &Callback<GameAction>) -> Html {
    let (label, action) = match (session.is_showing_line, session.is_rewound()) {
        (true, _) => (say!(watch_pause), SessionAction::Pause),
        (false, true) => (say!(watch_play), SessionAction::Watch),
        (false, false) => (say!(watch_again), SessionAction::Watch),
    };
    let own_game = Page::Play(session.new_game(session.shown_game.rules()));
    html! { <>
        {button(&label, on_game.reform(move |()| GameAction::Session(action.clone())))}
        if context.may.change_settings && session.is_demonstration() {
            {page_link("button primary", &say!(play_it_yourself), own_game)}
        }
    </> }
}

fn with_a_friend(session: &Session, context: &PageContext, on_game: &Callback<GameAction>) -> Html {
    let rematch = PlaySetup {
        hints: session.hints,
        ..PlaySetup::new(session.shown_game.rewound(0), session.seats.swapped())
    };
    html! { <>
        {move_for_friend(session, context)}
        if session.shown_game.is_over() && context.may.change_settings {
            {button(&say!(rematch), on_game.reform(move |()| GameAction::Open(rematch.clone())))}
        }
    </> }
}
