//! Ready-made games. Their names do not say who wins: finding out is the lesson.

use turnwise_app::link::{Link, Page, PlaySetup, Seats};
use turnwise_app::work::Session;
use turnwise_core::{Board, Game, Player, Rules};
use yew::prelude::*;

use crate::navigation::page_link;

const DEMONSTRATIONS: [(&str, &str); 3] = [
    ("Demo I", "n=5&k=3&moves=3-2-5-4-1"),
    ("Demo II", "n=5&k=3&moves=3-1-4-5-2"),
    ("Wrap-around demo", "n=7&k=3&board=wrap&moves=5-4-7-6-2"),
];

/// k and n.
const BOARDS: [(usize, usize); 3] = [(3, 9), (4, 13), (5, 28)];

fn new_game(session: &Session, rules: Rules) -> PlaySetup {
    // After watching a demonstration, people expect an opponent again.
    let watched =
        session.seats == Seats::HUMANS && demonstrations().any(|(_, demo)| demo.game == session.line);
    let seats = if watched { Seats::default() } else { session.seats };
    PlaySetup { hints: session.hints, ..PlaySetup::new(Game::new(rules), seats) }
}

fn demonstrations() -> impl Iterator<Item = (&'static str, PlaySetup)> {
    DEMONSTRATIONS.into_iter().filter_map(|(name, link)| {
        let Page::Play(setup) = Link::read(link).link.page else { return None };
        Some((name, PlaySetup { seats: Seats::HUMANS, at: Some(0), ..setup }))
    })
}

pub fn examples(session: &Session) -> Html {
    let link = |name: &str, setup| page_link("button", name, Page::Play(setup));
    let board = |(k, n)| {
        let rules = Rules::new(n, k, Board::Line, Player::Creator).ok()?;
        Some(link(&format!("{k} out of {n}"), new_game(session, rules)))
    };
    html! {
        <section class="card examples">
            <h2>{"Examples"}</h2>
            <div class="row"><span class="quiet label">{"Play"}</span>{for BOARDS.into_iter().filter_map(board)}</div>
            <div class="row"><span class="quiet label">{"Watch"}</span>
                {for demonstrations().map(|(name, setup)| link(name, setup))}</div>
        </section>
    }
}

/// For someone who has just won: Creator gets a longer sequence to make, and Breaker more to guard.
pub fn harder_board(session: &Session) -> Option<PlaySetup> {
    let winner = session.game.outcome()?.winner();
    let rules = session.game.rules();
    let (k, n) = match session.seats.only_human().filter(|&human| human == winner)? {
        Player::Creator => BOARDS.into_iter().find(|&(k, _)| k > rules.k())?,
        Player::Breaker => (rules.k(), rules.n() + 1),
    };
    let first = if winner == Player::Creator { winner } else { rules.first() };
    Some(new_game(session, Rules::new(n, k, rules.board(), first).ok()?))
}
