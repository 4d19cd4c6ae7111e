//! The state of a variant's game in words.

use turnwise_app::link::Keyword;
use turnwise_app::playable::Playable;
use turnwise_app::say;
use turnwise_app::wording::game;
use turnwise_app::wording::variant::{last_turn, left_in_turn, rule};
use turnwise_app::words::{Gap, sentences};
use turnwise_app::work::Session;
use turnwise_core::Player;
use turnwise_core::variants::{Variant, VariantGame, Verdict};
use yew::prelude::*;

use crate::exercises::status::{self, StatusWords, blocked, can_finish, took, whose_turn};
use crate::worker::WorkerStatus;

fn own_rule(game: &VariantGame) -> String {
    rule(game.variant(), &say!(count_in_words, count = game.rules().k()))
}

/// What a locked exercise asks for.
pub fn task(session: &Session<VariantGame>) -> String {
    let rules = session.game.rules();
    match session.game.variant() {
        Variant::BOTH => say!(task_both, k = rules.k(), n = rules.n()),
        _ => sentences([status::task(session), own_rule(&session.game)]),
    }
}

pub fn status(
    session: &Session<VariantGame>,
    shows_threats: bool,
    computer: WorkerStatus,
    has_task: bool,
) -> Html {
    let game = &session.game;
    let welcome = session.person_about_to_begin().filter(|_| !has_task).map(|person| {
        game::task(game.rules(), if game.variant().builds(person) { Player::Creator } else { person })
    });
    let side = Gap(0);
    let state = match (game.to_move(), game.winning_sequence()) {
        (Some(mover), _) => whose_turn(session, mover, computer),
        (None, Some(sequence)) => say!(status_wins_with, side, sequence),
        (None, None) if game.winner().is_some() => say!(status_wins, side),
        (None, None) => say!(status_tie),
    };
    let detail = detail(session, shows_threats, has_task);
    StatusWords { welcome, state, detail, is_watched: session.is_showing_line, shows_the_slip: false }
        .view(session)
}

fn detail(session: &Session<VariantGame>, shows_threats: bool, has_task: bool) -> String {
    let game = &session.game;
    let taken = last_turn(game).map(|(side, numbers)| took(session, side, &numbers)).unwrap_or_default();
    let ending = match (game.ending(), game.winning_sequence()) {
        (None, _) => return sentences([taken, outlook(session, shows_threats, has_task)]),
        (_, Some(sequence)) => game::steps(sequence, game.rules()),
        (Some(Verdict::Tie), _) => {
            say!(status_tie_reason, count = say!(count_in_words, count = game.rules().k()))
        }
        _ => blocked(session),
    };
    if session.person_has_won() { ending } else { sentences([ending, taken]) }
}

fn outlook(session: &Session<VariantGame>, shows_threats: bool, has_task: bool) -> String {
    let game = &session.game;
    let threats = Player::all().filter(|_| shows_threats).map(|side| can_finish(side, &game.threats(side)));
    let news = sentences([left_in_turn(game, session.seats)].into_iter().chain(threats));
    let news_or_rule = if news.is_empty() && !has_task { own_rule(game) } else { news };
    let goal = match session.person_about_to_begin() {
        Some(_) if session.shown() == 0 => game::like(game.rules()),
        None if session.shown() == 0 && game.variant() != Variant::BOTH => game::goal(game.rules()),
        _ => String::new(),
    };
    sentences([goal, news_or_rule])
}
