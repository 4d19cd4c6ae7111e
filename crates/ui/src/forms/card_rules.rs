//! A card game's rules as a sentence, or as a row for each player.

use turnwise_app::link::{Cause, Problem, read_list, read_number};
use turnwise_app::say;
use turnwise_app::wording::cards::do_players_differ;
use turnwise_app::words::Gap;
use turnwise_core::cards::{GOAL_RANGE, PLAYERS_RANGE, TURN_RANGE};
use turnwise_core::{CardRules, Ending};
use yew::prelude::*;

use crate::widgets::{Field, checkbox, relay, select, sentence};

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Turn,
    Goal,
}

/// Each player's turn size, and each player's goal.
type TurnsAndGoals = (Vec<usize>, Vec<usize>);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: CardRules,
    pub on_change: Callback<CardRules>,
    /// The sentence that follows.
    #[prop_or_default]
    pub children: Html,
}

/// The choice of whose losses are counted.
pub fn loser_choice(rules: &CardRules, chosen: Ending, on_choose: Callback<Ending>) -> Html {
    let endings = rules.endings().map(|ending| match ending {
        Ending::Loses(player) => (ending, say!(cards_player, player)),
        Ending::Draw => (ending, say!(triangle_nobody)),
    });
    html! {
        <span class="field">
            <span class="letter" aria-hidden="true" translate="no">{"v"}</span>
            {select(&say!(triangle_loser), endings, chosen, on_choose)}
        </span>
    }
}

#[component]
pub fn RulesSentence(Props { rules, on_change, children }: &Props) -> Html {
    let asked_for_each = use_state_eq(|| false);
    let players = rules.players();
    let shows_each = (do_players_differ(rules) || *asked_for_each) && players > 1;

    let change = relay(on_change, {
        let asked_for_each = asked_for_each.setter();
        move |(turns, goals)| {
            // Typing 1, 2 into 2, 2 must not fold the fields away under the cursor.
            asked_for_each.set(shows_each);
            CardRules::new(turns, goals).ok()
        }
    });
    let on_each = relay(on_change, {
        let rules = rules.clone();
        move |wants_each: bool| {
            asked_for_each.set(wants_each);
            if wants_each { None } else { all_like_the_first(&rules) }
        }
    });
    // Everyone's row becomes the first player's, so a field keeps the focus when a list is typed into it.
    let row = |index: usize| {
        let seat = shows_each.then_some(index);
        let fields =
            [Setting::Turn, Setting::Goal].map(|setting| setting_field(rules, setting, seat, change.clone()));
        let words = if shows_each {
            say!(cards_own_rules, player = index + 1, s = Gap(0), g = Gap(1))
        } else {
            say!(
                cards_rules,
                players,
                cards = rules.turns()[0],
                reds = rules.goals()[0],
                s = Gap(0),
                g = Gap(1)
            )
        };
        html! { <span class={shows_each.then_some("player-row")}>{sentence(&words, &fields)}{" "}</span> }
    };
    let rows = if shows_each { players } else { 1 };
    let lead = if shows_each {
        say!(cards_players_in_turn, p = Gap(0))
    } else {
        say!(cards_players, players, p = Gap(0))
    };
    html! {
        <p class="sentence card-rules">
            {sentence(&lead, &[players_field(rules, change.clone())])}
            {" "}
            if players > 1 { {checkbox(&say!(cards_each), shows_each, on_each)} }
            <>{for (0..rows).map(|index| html! { <key={index}>{row(index)}</> })}</>
            <>{children.clone()}</>
        </p>
    }
}

fn all_like_the_first(rules: &CardRules) -> Option<CardRules> {
    let players = rules.players();
    CardRules::new(vec![rules.turns()[0]; players], vec![rules.goals()[0]; players]).ok()
}

/// A new player is like the last one.
fn players_field(rules: &CardRules, change: Callback<TurnsAndGoals>) -> Html {
    let apply = Callback::from({
        let rules = rules.clone();
        move |text: String| {
            let players = read_number("p", &text, PLAYERS_RANGE)?;
            let resized =
                |values: &[usize]| (0..players).map(|seat| values[seat.min(values.len() - 1)]).collect();
            change.emit((resized(rules.turns()), resized(rules.goals())));
            Ok(())
        }
    });
    html! { <Field label={say!(cards_field_p)} letter="p" value={rules.players()} {apply} /> }
}

/// One player's value, or everyone's. A pasted list sets each player's.
fn setting_field(
    rules: &CardRules,
    setting: Setting,
    seat: Option<usize>,
    change: Callback<TurnsAndGoals>,
) -> Html {
    let (letter, range, values) = match setting {
        Setting::Turn => ("s", TURN_RANGE, rules.turns().to_vec()),
        Setting::Goal => ("g", GOAL_RANGE, rules.goals().to_vec()),
    };
    let value = values[seat.unwrap_or(0)];
    let rules = rules.clone();
    let apply = Callback::from(move |text: String| {
        let mut values = values.clone();
        match (&read_list(letter, &text, range.clone())?[..], seat) {
            (&[value], Some(seat)) => values[seat] = value,
            (&[value], None) => values.fill(value),
            (each, _) if each.len() == values.len() => values = each.to_vec(),
            _ => return Err(Problem::new(letter, &text, Cause::WrongListLength { players: values.len() })),
        }
        change.emit(match setting {
            Setting::Turn => (values, rules.goals().to_vec()),
            Setting::Goal => (rules.turns().to_vec(), values),
        });
        Ok(())
    });
    let player = seat.map(|seat| seat + 1);
    let label = match (setting, player) {
        (Setting::Turn, None) => say!(cards_field_s),
        (Setting::Turn, Some(player)) => say!(cards_field_own_s, player),
        (Setting::Goal, None) => say!(cards_field_g),
        (Setting::Goal, Some(player)) => say!(cards_field_own_g, player),
    };
    let letter = match player {
        Some(player) => format!("{letter}{player}"),
        None => letter.to_owned(),
    };
    html! { <Field {label} {letter} {value} {apply} /> }
}
