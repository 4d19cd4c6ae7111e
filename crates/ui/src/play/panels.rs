//! Ready-made games. Their names do not say who wins: finding out is the lesson.

use turnwise_app::link::{Link, Page, PlaySetup, Seats};
use turnwise_app::say;
use turnwise_app::work::Session;
use turnwise_core::{Board, Game, Player, Rules};
use yew::prelude::*;

use crate::navigation::page_link;

const DEMONSTRATIONS: [&str; 3] =
    ["n=5&k=3&moves=3-2-5-4-1", "n=5&k=3&moves=3-1-4-5-2", "n=7&k=3&board=wrap&moves=5-4-7-6-2"];

/// k and n, from the easiest.
const BOARDS: [(usize, usize); 3] = [(3, 9), (4, 13), (5, 28)];

fn new_game(session: &Session, rules: Rules) -> PlaySetup {
    // After watching a demonstration, people expect an opponent again.
    let has_watched =
        session.seats == Seats::HUMANS && demonstrations().any(|demo| demo.game == session.line);
    let seats = if has_watched { Seats::default() } else { session.seats };
    PlaySetup { hints: session.hints, ..PlaySetup::new(Game::new(rules), seats) }
}

fn demonstrations() -> impl Iterator<Item = PlaySetup> {
    DEMONSTRATIONS.into_iter().filter_map(|link| {
        let Page::Play(setup) = Link::read(link).link.page else { return None };
        Some(PlaySetup { seats: Seats::HUMANS, at: Some(0), ..setup })
    })
}

pub fn examples(session: &Session) -> Html {
    let link = |name: String, setup| page_link("button", &name, Page::Play(setup));
    let boards = BOARDS.into_iter().filter_map(|(k, n)| {
        let rules = Rules::new(n, k, Board::Line, Player::Creator).ok()?;
        Some(link(say!(example_board, k, n), new_game(session, rules)))
    });
    let names = [say!(example_demo_1), say!(example_demo_2), say!(example_demo_wrap)];
    let demos = names.into_iter().zip(demonstrations()).map(|(name, setup)| link(name, setup));
    html! {
        <section class="card examples">
            <h2>{say!(examples)}</h2>
            <div class="row"><span class="quiet label">{say!(examples_play)}</span>{for boards}</div>
            <div class="row"><span class="quiet label">{say!(examples_watch)}</span>{for demos}</div>
        </section>
    }
}

/// For someone who has just won: Creator gets a longer sequence to make, and Breaker more to guard.
pub fn harder_board(session: &Session) -> Option<PlaySetup> {
    let winner = session.game.outcome()?.winner();
    if session.seats.only_human() != Some(winner) {
        return None;
    }
    let rules = session.game.rules();
    let harder = match winner {
        Player::Creator => {
            let (k, n) = BOARDS.into_iter().find(|&(k, _)| k > rules.k())?;
            Rules::new(n, k, rules.board(), Player::Creator)
        }
        Player::Breaker => Rules::new(rules.n() + 1, rules.k(), rules.board(), rules.first()),
    };
    Some(new_game(session, harder.ok()?))
}
