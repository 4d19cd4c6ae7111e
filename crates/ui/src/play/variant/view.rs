//! A variant's board, and everything round it.

use turnwise_app::challenges::VariantChallenge;
use turnwise_app::link::{Hints, Page, Seat, VariantSetup};
use turnwise_app::playable::Playable;
use turnwise_app::say;
use turnwise_app::wording::game::example;
use turnwise_app::wording::variant::how_to_play;
use turnwise_app::work::{Action, Session, SessionAction};
use turnwise_core::sequence::NumberSet;
use turnwise_core::variants::VariantGame;
use yew::prelude::*;

use super::hints::use_verdicts;
use super::status::{status, task};
use super::table::{Table, use_table};
use crate::figures::board::{BoardView, Marks};
use crate::forms::{seat_choices, variant_sentence};
use crate::navigation::{Frame, History, page_link, title_of, use_frame};
use crate::play::attention::{use_focus_after_replacement, use_revealed};
use crate::play::hand_over::move_for_friend;
use crate::play::move_list::{move_list, use_move_in_sight};
use crate::play::panels::{self, Panel, links, paragraphs, use_panels};
use crate::play::players::players;
use crate::play::toolbar::undo_and_redo;
use crate::widgets::{button, large_button, plain_button, relay};
use crate::work::{WorkHandle, use_work};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: VariantSetup,
    #[prop_or_default]
    pub challenge: Option<VariantChallenge>,
}

#[component]
pub fn VariantView(&Props { ref setup, challenge }: &Props) -> Html {
    let frame = use_frame();
    let may = frame.may;
    let handle = use_work();
    let table = use_table(setup);
    let Table { session, on_session, .. } = &table;
    let game = &session.game;
    let panels = use_panels();
    let chips = use_move_in_sight(session.shown());
    let node = use_node_ref();
    use_focus_after_replacement(&node, game.is_over());
    let ways_on = use_revealed(game.is_over() && may.is_full_page);

    let shows_values = session.hints == Hints::Values;
    let is_at_rest = !game.is_over() && session.computer_job().is_none() && !session.is_showing_line;
    let verdicts = use_verdicts((shows_values && is_at_rest).then_some(game));
    let shows_threats = session.hints != Hints::Off && !game.is_over();
    let mut marks = Marks::of_variant(game, shows_threats);
    marks.captions = shows_values.then_some(verdicts.captions);
    if session.person_about_to_begin().is_some()
        && session.shown() == 0
        && challenge.is_none()
        && !shows_values
    {
        marks.example = Some(example(game.rules()));
    }
    let position = game.board();
    let is_persons_turn = session.seat_to_move() == Some(Seat::Human);
    let pickable = if is_persons_turn { position.free() } else { NumberSet::default() };
    let shows_idea = may.see_answers && !session.line.is_over();
    let panel = |panel| match panel {
        Panel::HowToPlay => paragraphs(&how_to_play(game.variant(), game.rules())),
        Panel::Hints => panels::hints(session, on_session),
        Panel::Settings => settings(&table, &frame),
    };
    html! {
        <div class="play" ref={node}>
            if may.has_task {
                <p class="task">{task(session)}</p>
            } else {
                <p class="task only-printed">{title_of(&Page::Variant(setup.clone()))}</p>
            }
            <section class="card table">
                if let Some(challenge) = challenge {
                    <h2 class="challenge-name">{challenge.numbered_title()}</h2>
                } else if !may.has_task {
                    <h2 class="challenge-name">{say!(value_alone, value = game.variant())}</h2>
                }
                {status(session, shows_threats, table.computer, may.has_task)}
                <div class="stage">
                    <BoardView {position} {pickable} last_move={game.moves().last().copied()} {marks}
                        on_pick={on_session.reform(SessionAction::Pick)} />
                    <div class="beside-board">
                        if shows_values { <div class="values">{verdicts.key_and_controls}</div> }
                        if may.is_full_page { {move_list(session, &chips, on_session)} }
                    </div>
                </div>
                if let Some(challenge) = challenge.filter(|_| shows_idea) {
                    <p class="centred quiet">{say!(challenge_idea, idea = challenge.idea())}</p>
                }
                <div class="ways-on" ref={ways_on}>{next_step(&table, challenge, &frame)}</div>
                <div class="table-foot">
                    if !game.is_over() { {players(session)} }
                    {tools(&table, &handle, &frame)}
                    if may.use_extras { {panels.buttons()} }
                </div>
                if may.use_extras { {panels.drawer(&panel)} }
            </section>
        </div>
    }
}

fn start_over(session: &Session<VariantGame>, frame: &Frame) -> Callback<()> {
    // Against a friend, `start` marks only the last link received.
    let is_friends = session.side_against_friend().is_some() && frame.may.change_settings;
    let setup =
        session.setup().starting_from(session.line.rewound(if is_friends { 0 } else { session.start }));
    let page = frame.page().with_variant_setup(setup);
    frame.open.reform(move |()| (page.clone(), History::Push))
}

fn next_step(
    Table { session, on_session, .. }: &Table,
    challenge: Option<VariantChallenge>,
    frame: &Frame,
) -> Html {
    let is_against_computer = session.seats.person_and_computer().is_some();
    let computer_waits = session.is_rewound() && session.seat_to_move() != Some(Seat::Human);
    html! {
        <div class="row next-step">
            {move_for_friend(session, frame)}
            if session.person_has_won() {
                if challenge.is_some() && frame.may.change_settings {
                    {page_link("button primary large", &say!(challenges_all), Page::Challenges)}
                }
            } else if session.game.is_over() && is_against_computer {
                {large_button(&say!(play_again), start_over(session, frame))}
            }
            if computer_waits && !session.is_showing_line {
                {button(&say!(play_on), on_session.reform(|()| SessionAction::PlayOn))}
            }
        </div>
    }
}

fn tools(Table { session, on_session, .. }: &Table, handle: &WorkHandle, frame: &Frame) -> Html {
    let has_game_to_get_back = handle.work.can_get_page_back();
    // Once there, they stay through a new game, so that nothing else comes under a second tap.
    let has_begun = session.line.moves().len() > session.start || has_game_to_get_back;
    let is_set = session.start > 0 && session.side_against_friend().is_none();
    let label = if is_set || frame.may.has_task { say!(start_over) } else { say!(new_game) };
    html! {
        <div class="row tools">
            if has_begun {
                {undo_and_redo(session, on_session)}
                {plain_button(&label, start_over(session, frame))}
            }
            if has_game_to_get_back {
                {plain_button(&say!(last_game_back), handle.act.reform(|()| Action::GetPageBack))}
            }
        </div>
    }
}

fn settings(Table { session, on_session, .. }: &Table, frame: &Frame) -> Html {
    let variant = session.game.variant();
    let setup = session.setup();
    let rules = setup.game.rules();
    let on_rules = relay(&frame.open, move |new_rules| {
        let page = Page::Variant(setup.starting_from(VariantGame::new(variant, new_rules)));
        (new_rules != rules).then_some((page, History::Push))
    });
    let challenges: Vec<Html> = VariantChallenge::all()
        .filter(|challenge| challenge.game().variant() == variant)
        .map(|challenge| page_link("button", &challenge.title(), challenge.into()))
        .collect();
    html! { <>
        {variant_sentence(variant, rules, &on_rules)}
        {panels::other_rules(Some(variant), session, frame)}
        {seat_choices(session.seats, on_session.reform(|(side, seat)| SessionAction::SetSeat(side, seat)))}
        if !challenges.is_empty() { {links(say!(challenges_title), challenges.into_iter().collect())} }
    </> }
}
