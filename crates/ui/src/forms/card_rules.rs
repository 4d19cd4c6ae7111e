//! A card game's rules as a sentence, or as a row for each player.

use turnwise_app::catalogue::{Gap, join};
use turnwise_app::in_words::cards::do_players_differ;
use turnwise_app::link::{Cause, Problem, read_list, read_number, read_order};
use turnwise_app::say;
use turnwise_core::cards::{GOAL_RANGE, PLAYERS_RANGE, TURN_RANGE};
use turnwise_core::{CardRules, Ending, Loss};
use yew::prelude::*;

use crate::widgets::{Field, button, checkbox, edit, relay, select, sentence};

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
    /// A sentence to show after the rules, such as the one for the deck.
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

    // The last rules that a switch or a change of players simplified.
    let discarded = use_state_eq(|| None::<CardRules>);
    let on_simplify = on_change.reform({
        let (discarded, before) = (discarded.setter(), rules.clone());
        move |after: CardRules| {
            if discards_settings(&before, &after) {
                discarded.set(Some(before.clone()));
            }
            after
        }
    });
    let undo = (*discarded).clone().filter(|discarded| discarded != rules).map(|before| {
        let on_undo = on_change.reform(move |()| {
            discarded.set(None);
            before.clone()
        });
        html! { <span class="player-row">{say!(cards_discarded)}{" "}{button(&say!(cards_restore), on_undo)}</span> }
    });
    let on_players = relay(&on_simplify, {
        let rules = rules.clone();
        move |(turns, goals)| with_players(&rules, turns, goals)
    });
    let change = relay(on_change, {
        let asked_for_each = asked_for_each.setter();
        let rules = rules.clone();
        move |(turns, goals)| {
            // Keep the rows open, so that they do not vanish under the cursor when an edit makes all the players alike.
            asked_for_each.set(shows_each);
            with_players(&rules, turns, goals)
        }
    });
    let on_each = relay(&on_simplify, {
        let rules = rules.clone();
        move |wants_each: bool| {
            asked_for_each.set(wants_each);
            if wants_each { None } else { all_like_the_first(&rules) }
        }
    });
    let asked_for_more = use_state_eq(|| false);
    let shows_more = rules.is_custom() || *asked_for_more;
    let on_more_rules = on_change.reform({
        let asked_for_more = asked_for_more.setter();
        move |rules| {
            asked_for_more.set(true);
            rules
        }
    });
    let on_more = relay(&on_simplify, {
        let plain = CardRules::new(rules.turns().to_vec(), rules.goals().to_vec())
            .ok()
            .filter(|plain| plain != rules);
        move |wants_more: bool| {
            asked_for_more.set(wants_more);
            plain.clone()
        }
    });
    // The shared row and the first player's row have the same key, so a field keeps the focus when a typed list splits
    // the rules by player.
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
            {sentence(&lead, &[players_field(rules, on_players)])}
            {" "}
            if players > 1 { {checkbox(&say!(cards_each), shows_each, on_each)} }
            <>{for (0..rows).map(|index| html! { <key={index}>{row(index)}</> })}</>
            <>{children.clone()}</>
            {" "}<span class="more-rules">{checkbox(&say!(cards_more_rules), shows_more, on_more)}</span>
            if shows_more { {more_rules(rules, &on_more_rules)} }
            <>{undo}</>
        </p>
    }
}

fn discards_settings(before: &CardRules, after: &CardRules) -> bool {
    let loses_a_players_own =
        do_players_differ(before) && (!do_players_differ(after) || after.players() < before.players());
    loses_a_players_own || (before.has_own_order() && !after.has_own_order()) || before.loss() != after.loss()
}

fn all_like_the_first(rules: &CardRules) -> Option<CardRules> {
    let players = rules.players();
    with_players(rules, vec![rules.turns()[0]; players], vec![rules.goals()[0]; players])
}

/// The rules with new turns and goals. The order of turns is kept, unless the number of players has changed.
fn with_players(rules: &CardRules, turns: Vec<usize>, goals: Vec<usize>) -> Option<CardRules> {
    let changed = CardRules::new(turns, goals).ok()?.with_loss(rules.loss());
    Some(changed.clone().with_order(rules.order().to_vec()).unwrap_or(changed))
}

/// Cuts or extends a list to one value for each player. New players copy the last value.
fn resized(values: &[usize], players: usize) -> Vec<usize> {
    (0..players).map(|seat| values[seat.min(values.len() - 1)]).collect()
}

/// The fields for the way to lose and the order of turns. The largest number in the order sets how many play.
fn more_rules(rules: &CardRules, on_change: &Callback<CardRules>) -> Html {
    let on_order = relay(on_change, {
        let rules = rules.clone();
        move |order: Vec<usize>| {
            let players = order.iter().copied().max()?;
            with_players(&rules, resized(rules.turns(), players), resized(rules.goals(), players))?
                .with_order(order)
                .ok()
        }
    });
    let apply = Callback::from(move |text: String| read_order(&text, None).map(|order| on_order.emit(order)));
    let order = html! { <Field label={say!(cards_field_order)} list={join(rules.order(), "-")} {apply} /> };
    let losses = [
        (Loss::InAll, say!(cards_loss_in_all)),
        (Loss::InOneTurn, say!(cards_loss_in_a_turn)),
        (Loss::InARow, say!(cards_loss_in_a_row)),
    ];
    let on_loss = edit(rules, on_change, |rules, loss| *rules = rules.clone().with_loss(loss));
    let loss = select(&say!(cards_field_loss), losses, rules.loss(), on_loss);
    html! {
        <span class="player-row">
            {sentence(&say!(cards_loss, loss = Gap(0)), &[loss])}{" "}
            {sentence(&say!(cards_order, order = Gap(0)), &[order])}{" "}
        </span>
    }
}

fn players_field(rules: &CardRules, change: Callback<TurnsAndGoals>) -> Html {
    let apply = Callback::from({
        let rules = rules.clone();
        move |text: String| {
            let players = read_number("p", &text, PLAYERS_RANGE)?;
            change.emit((resized(rules.turns(), players), resized(rules.goals(), players)));
            Ok(())
        }
    });
    html! { <Field label={say!(cards_field_p)} letter="p" value={rules.players()} {apply} /> }
}

/// The field for one player's setting, or for everyone's if `seat` is `None`. A pasted list sets each player's.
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
