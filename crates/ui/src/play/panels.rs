//! What the toolbar unfolds: the rules, the hints and the settings.

use turnwise_app::challenges::Challenge;
use turnwise_app::demonstrations::DEMONSTRATIONS;
use turnwise_app::in_words::game;
use turnwise_app::page::Page;
use turnwise_app::say;
use turnwise_app::work::{GameAction, Session, SessionAction, winnable_game};
use turnwise_core::{Board, Player, Rules};
use yew::prelude::*;

use crate::forms::{hint_choices, rules_sentence, seat_choices, variant_choice};
use crate::navigation::page_link;
use crate::widgets::{inline, unfolding_button, use_revealed};

/// The k and n of the example boards. Their labels do not say who wins, since finding that out is the lesson.
const BOARDS: [(usize, usize); 3] = [(3, 9), (4, 13), (5, 28)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    HowToPlay,
    Hints,
    Settings,
}

impl Panel {
    const ALL: [Self; 3] = [Self::HowToPlay, Self::Hints, Self::Settings];

    fn title(self) -> String {
        match self {
            Self::HowToPlay => say!(how_to_play),
            Self::Hints => say!(hints),
            Self::Settings => say!(change_game),
        }
    }

    pub fn view(self, session: &Session, on_game: &Callback<GameAction>) -> Html {
        match self {
            Self::HowToPlay => how_to_play(session.shown_game.rules()),
            Self::Hints => hints(session, &on_game.reform(GameAction::Session)),
            Self::Settings => settings(session, on_game),
        }
    }
}

pub struct Panels {
    open: UseStateHandle<Option<Panel>>,
    drawer: NodeRef,
}

#[hook]
pub fn use_panels() -> Panels {
    let open = use_state_eq(|| None);
    let drawer = use_revealed(*open);
    Panels { open, drawer }
}

impl Panels {
    pub fn is_open(&self, panel: Panel) -> bool {
        *self.open == Some(panel)
    }

    pub fn buttons(&self) -> Html {
        let button = |panel: Panel| {
            let is_open = self.is_open(panel);
            let open = self.open.setter();
            unfolding_button(
                &panel.title(),
                is_open,
                Callback::from(move |()| open.set((!is_open).then_some(panel))),
            )
        };
        html! { <div class="row tools">{for Panel::ALL.map(button)}</div> }
    }

    pub fn drawer(&self, content: &dyn Fn(Panel) -> Html) -> Html {
        html! {
            if let Some(panel) = *self.open {
                <div class="drawer stack not-printed" ref={&self.drawer} role="group" aria-label={panel.title()}>{content(panel)}</div>
            }
        }
    }
}

fn how_to_play(rules: Rules) -> Html {
    let demos = DEMONSTRATIONS.iter().map(|demo| page_link("button", &(demo.title)(), demo.page()));
    html! { <>
        {for game::how_to_play(rules).iter().map(|line| html! { <p>{inline(line)}</p> })}
        if rules.variant().is_standard() { {links(say!(examples_watch), demos.collect())} }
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
    let on_rules = on_game.reform(GameAction::SetRules);
    let rules = session.shown_game.rules();
    let setup = session.setup();
    let on_variant = on_game.reform(move |variant| {
        winnable_game(&setup, variant)
            .map_or(GameAction::SetRules(rules.with_variant(variant)), GameAction::Open)
    });
    html! { <>
        {rules_sentence(rules, &on_rules)}
        {variant_choice(rules.variant(), on_variant)}
        {seat_choices(rules.variant(), session.seats, on_seat)}
        if rules.variant().is_standard() { {example_boards(session)} } else { {challenges_like(rules)} }
    </> }
}

fn example_boards(session: &Session) -> Html {
    let boards = BOARDS.into_iter().filter_map(|(k, n)| {
        let rules = Rules::new(n, k, Board::Line, Player::Creator).ok()?;
        Some(page_link("button", &say!(example_board, k, n), Page::Play(session.new_game(rules))))
    });
    links(say!(examples_play), boards.collect())
}

/// Links to the challenges that use the same variant as `rules`, if there are any.
fn challenges_like(rules: Rules) -> Html {
    let alike = Challenge::all().filter(|challenge| challenge.game().variant() == rules.variant());
    let each: Vec<Html> =
        alike.map(|challenge| page_link("button", &challenge.title(), challenge.into())).collect();
    html! { if !each.is_empty() { {links(say!(challenges_title), each.into_iter().collect())} } }
}

fn links(label: String, links: Html) -> Html {
    html! { <div class="row"><span class="quiet label">{label}</span>{links}</div> }
}
