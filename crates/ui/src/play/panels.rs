//! What the toolbar unfolds: the rules, the hints and the settings.

use serde::{Deserialize, Serialize};
use turnwise_app::demonstrations::DEMONSTRATIONS;
use turnwise_app::link::Page;
use turnwise_app::playable::Playable;
use turnwise_app::say;
use turnwise_app::wording::game;
use turnwise_app::work::{GameAction, Session, SessionAction};
use turnwise_core::variants::Variant;
use turnwise_core::{Board, Player, Rules};
use yew::prelude::*;

use crate::forms::{hint_choices, rules_sentence, seat_choices, variant_choice};
use crate::navigation::{Frame, History, page_link};
use crate::widgets::{inline, reveal, unfolding_button};
use crate::{browser, places};

/// k and n. Their names do not say who wins: finding out is the lesson.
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

    /// What it holds in the standard game.
    pub fn view(self, session: &Session, frame: &Frame, on_game: &Callback<GameAction>) -> Html {
        match self {
            Self::HowToPlay => how_to_play(session.game.rules()),
            Self::Hints => hints(session, &on_game.reform(GameAction::Session)),
            Self::Settings => settings(session, frame, on_game),
        }
    }
}

/// The variants have a view of their own. This tells the next view that the person was choosing the rules.
#[derive(Serialize, Deserialize)]
struct IsChoosingRules(bool);

pub struct Panels {
    open: UseStateHandle<Option<Panel>>,
    drawer: NodeRef,
}

#[hook]
pub fn use_panels() -> Panels {
    let open =
        use_state_eq(|| matches!(places::recall(""), Some(IsChoosingRules(true))).then_some(Panel::Settings));
    use_effect_with((), |()| {
        places::keep("", IsChoosingRules(false));
        if let Ok(Some(choice)) = browser::host().root().query_selector(".drawer > .labelled select") {
            browser::take_idle_focus(Some(choice));
        }
    });
    let drawer = use_node_ref();
    let is_first_sight = use_mut_ref(|| true).replace(false);
    use_effect_with((drawer.clone(), *open), move |(drawer, open)| {
        if open.is_some() && !is_first_sight {
            reveal(drawer);
        }
    });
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

pub fn paragraphs(lines: &[String]) -> Html {
    lines.iter().map(|line| html! { <p>{inline(line)}</p> }).collect()
}

fn how_to_play(rules: Rules) -> Html {
    let demos = DEMONSTRATIONS.iter().map(|demo| page_link("button", &(demo.title)(), demo.page()));
    html! { <>
        {paragraphs(&game::how_to_play(rules))}
        {links(say!(examples_watch), demos.collect())}
    </> }
}

pub fn hints<G: Playable>(session: &Session<G>, on_session: &Callback<SessionAction<G>>) -> Html {
    html! { <>
        {hint_choices(session.hints, on_session.reform(SessionAction::SetHints))}
        <p class="quiet">{say!(hints_about)}</p>
    </> }
}

/// Opens the same board, with the same players and hints, under other rules.
pub fn other_rules<G: Playable>(variant: Option<Variant>, session: &Session<G>, frame: &Frame) -> Html {
    let (rules, seats, hints) = (session.game.rules(), session.seats, session.hints);
    let on_choose = frame.open.reform(move |chosen: Option<Variant>| {
        places::keep("", IsChoosingRules(chosen.is_some() != variant.is_some()));
        (Page::empty_board(chosen, rules, seats, hints), History::Push)
    });
    variant_choice(variant, on_choose)
}

fn settings(session: &Session, frame: &Frame, on_game: &Callback<GameAction>) -> Html {
    let on_seat = on_game.reform(|(side, seat)| GameAction::Session(SessionAction::SetSeat(side, seat)));
    let boards = BOARDS.into_iter().filter_map(|(k, n)| {
        let rules = Rules::new(n, k, Board::Line, Player::Creator).ok()?;
        Some(page_link("button", &say!(example_board, k, n), Page::Play(session.new_game(rules))))
    });
    html! { <>
        {rules_sentence(session.game.rules(), &on_game.reform(GameAction::SetRules))}
        {other_rules(None, session, frame)}
        {seat_choices(session.seats, on_seat)}
        {links(say!(examples_play), boards.collect())}
    </> }
}

pub fn links(label: String, links: Html) -> Html {
    html! { <div class="row"><span class="quiet label">{label}</span>{links}</div> }
}
