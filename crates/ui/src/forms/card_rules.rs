//! A card game's rules as a sentence.

use turnwise_app::link::{Cause, Problem, read_list, read_number};
use turnwise_app::words::{count, list};
use turnwise_core::CardRules;
use turnwise_core::cards::{GOAL_RANGE, PLAYERS_RANGE, TURN_RANGE, shared_or_each};
use yew::prelude::*;

use crate::widgets::{Field, checkbox, relay};

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Turn,
    Goal,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: CardRules,
    pub on_change: Callback<CardRules>,
    /// How the sentence goes on.
    pub children: Html,
}

/// The same sentence with no fields, for a set exercise.
pub fn rules_in_words(rules: &CardRules) -> String {
    let [turns, goals] = [rules.turns(), rules.goals()].map(|values| list(shared_or_each(values), "and"));
    let [draw, lose] = if rules.players() == 1 { ["draws", "loses"] } else { ["draw", "lose"] };
    let cards = if turns == "1" { "card" } else { "cards" };
    format!(
        "{} {draw} {turns} {cards} a turn, and {lose} at red card {goals}.",
        count(rules.players(), "player")
    )
}

#[component]
pub fn RulesSentence(Props { rules, on_change, children }: &Props) -> Html {
    let asked_for_each = use_state_eq(|| false);
    let differ = [rules.turns(), rules.goals()].iter().any(|values| shared_or_each(values).len() > 1);
    let each = (differ || *asked_for_each) && rules.players() > 1;
    // Typing 1, 2 into 2, 2 must not fold the fields away under the cursor.
    let keep_open = asked_for_each.setter();
    let change = relay(on_change, move |(turns, goals)| {
        keep_open.set(each);
        CardRules::new(turns, goals).ok()
    });

    let (current, set_players) = (rules.clone(), change.clone());
    let apply_players = Callback::from(move |text: String| {
        let players = read_number("p", &text, PLAYERS_RANGE)?;
        let resized =
            |values: &[usize]| (0..players).map(|seat| values[seat.min(values.len() - 1)]).collect();
        set_players.emit((resized(current.turns()), resized(current.goals())));
        Ok(())
    });
    let current = rules.clone();
    let on_each = relay(on_change, move |each: bool| {
        asked_for_each.set(each);
        let [turns, goals] = [current.turns(), current.goals()].map(|values| vec![values[0]; values.len()]);
        CardRules::new(turns, goals).ok().filter(|_| !each)
    });
    let fields = |setting| -> Html {
        let seats = if each { (0..rules.players()).map(Some).collect() } else { vec![None] };
        seats.into_iter().map(|seat| field(rules, setting, seat, change.clone())).collect()
    };
    let one = rules.players() == 1;
    html! {
           <p class="sentence">
               <Field label="Players" letter="p" value={rules.players()} apply={apply_players} />
               {if one { " player draws " } else { " players draw " }}{fields(Setting::Turn)}
               {if shared_or_each(rules.turns()) == [1] { " card a turn, and " } else { " cards a turn, and " }}
               {if one { "loses at red card " } else { "lose at red card " }}{fields(Setting::Goal)}{". "}
               {children.clone()}
    if !one {
                   {" "}{checkbox("Each player’s own s and g", each, on_each)}
               }
           </p>
       }
}

/// One player's value, or everyone's. A pasted list sets each player's.
fn field(
    rules: &CardRules,
    setting: Setting,
    seat: Option<usize>,
    change: Callback<(Vec<usize>, Vec<usize>)>,
) -> Html {
    let (letter, label, range, values) = match setting {
        Setting::Turn => ("s", "Cards a turn", TURN_RANGE, rules.turns().to_vec()),
        Setting::Goal => ("g", "Losing red card", GOAL_RANGE, rules.goals().to_vec()),
    };
    let (value, rules) = (values[seat.unwrap_or(0)], rules.clone());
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
    let (label, letter) = match seat {
        Some(seat) => (format!("{label}, Player {}", seat + 1), format!("{letter}{}", seat + 1)),
        None => (label.to_owned(), letter.to_owned()),
    };
    html! { <Field key={seat.unwrap_or(0)} {label} {letter} {value} {apply} /> }
}
