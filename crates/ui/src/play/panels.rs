//! What the toolbar unfolds: the rules, the hints and the settings.

use turnwise_app::demonstrations::DEMONSTRATIONS;
use turnwise_app::link::Page;
use turnwise_app::say;
use turnwise_app::wording::game;
use turnwise_app::words::and_list;
use turnwise_app::work::{GameAction, Session, SessionAction};
use turnwise_core::{Board, Player, Rules};
use yew::prelude::*;

use crate::forms::{hint_choices, rules_sentence, seat_choices};
use crate::navigation::page_link;
use crate::widgets::inline;

/// k and n. Their names do not say who wins: finding out is the lesson.
const BOARDS: [(usize, usize); 3] = [(3, 9), (4, 13), (5, 28)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    HowToPlay,
    Hints,
    Settings,
}

impl Panel {
    pub const ALL: [Self; 3] = [Self::HowToPlay, Self::Hints, Self::Settings];

    pub fn title(self) -> String {
        match self {
            Self::HowToPlay => say!(how_to_play),
            Self::Hints => say!(hints),
            Self::Settings => say!(change_game),
        }
    }

    pub fn view(self, session: &Session, on_game: &Callback<GameAction>) -> Html {
        let content = match self {
            Self::HowToPlay => how_to_play(session.game.rules()),
            Self::Hints => hints(session, &on_game.reform(GameAction::Session)),
            Self::Settings => settings(session, on_game),
        };
        html! { <div class="drawer stack not-printed" role="group" aria-label={self.title()}>{content}</div> }
    }
}

fn how_to_play(rules: Rules) -> Html {
    let count = say!(count_in_words, count = rules.k());
    let numbers = and_list(game::example(rules).numbers());
    let lines = [say!(how_turns), say!(how_creator, count, numbers), say!(how_breaker)];
    let demos = DEMONSTRATIONS.iter().map(|demo| page_link("button", &(demo.title)(), demo.page()));
    html! { <>
        {for lines.iter().map(|line| html! { <p>{inline(line)}</p> })}
        {links(say!(examples_watch), demos.collect())}
    </> }
}

fn hints(session: &Session, on_session: &Callback<SessionAction>) -> Html {
    html! { <>
        {hint_choices(session.hints, on_session.reform(SessionAction::SetHints))}
        <p class="quiet">{say!(hints_about)}</p>
    </> }
}

fn settings(session: &Session, on_game: &Callback<GameAction>) -> Html {
    let on_seat = on_game.reform(|(side, seat)| GameAction::Session(SessionAction::SetSeat(side, seat)));
    let boards = BOARDS.into_iter().filter_map(|(k, n)| {
        let rules = Rules::new(n, k, Board::Line, Player::Creator).ok()?;
        Some(page_link("button", &say!(example_board, k, n), Page::Play(session.new_game(rules))))
    });
    html! { <>
        {rules_sentence(session.game.rules(), &on_game.reform(GameAction::SetRules))}
        {seat_choices(session.seats, on_seat)}
        {links(say!(examples_play), boards.collect())}
    </> }
}

fn links(label: String, links: Html) -> Html {
    html! { <div class="row"><span class="quiet label">{label}</span>{links}</div> }
}
