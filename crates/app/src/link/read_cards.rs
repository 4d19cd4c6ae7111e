//! The parameters of the red card games.

use std::ops::RangeInclusive;

use super::fields::Fields;
use super::reader::Reader;
use super::spellings::Comparing;
use super::tools::{read_sequence, read_text};
use super::values::{number_within, tidy};
use super::{Cause, Problem, read_list};
use crate::page::{CardsSetup, TriangleSetup};
use crate::page::{Pinned, Tools};
use turnwise_core::cards::{
    CardRules, DECK_RANGE, Deck, Ending, GOAL_RANGE, LONGEST_ORDER, MODULUS_RANGE, MOST_DEALS, PLAYERS_RANGE,
    TURN_RANGE,
};

/// A round of turns, like `1-2-2-1` or `1221`. With no `players`, there are as many as its largest number.
pub fn read_order(text: &str, players: Option<usize>) -> Result<Vec<usize>, Problem> {
    let range = 1..=players.unwrap_or(*PLAYERS_RANGE.end());
    let run_together = || tidy(text).chars().map(|digit| number_within(&digit.to_string(), &range)).collect();
    let order: Vec<usize> = match (read_list("order", text, range.clone()), run_together()) {
        (_, Some(digits)) if !Vec::is_empty(&digits) => digits,
        (listed, _) => {
            listed.map_err(|_| Problem::new("order", text, Cause::NotAnOrder { players: *range.end() }))?
        }
    };
    let players = players.or(order.iter().copied().max()).unwrap_or_default();
    let cause = match (1..=players).find(|player| !order.contains(player)) {
        _ if order.len() > LONGEST_ORDER => Cause::TooManyTurns { most: LONGEST_ORDER },
        Some(player) => Cause::PlayerLeftOut { player },
        None => return Ok(order),
    };
    Err(Problem::new("order", text, cause))
}

/// Reads the value of `pin`, which is a triangle's own parameters with dashes in place of `=` and `&`.
fn read_pinned(tidied: &str) -> Option<Pinned> {
    const NAMES: [&str; 7] = ["p", "s", "g", "order", "lose", "rules", "v"];
    let mut query = String::new();
    for word in tidied.split('-') {
        if NAMES.contains(&word) {
            query += &format!("&{word}=");
        } else {
            query += &format!("{word} ");
        }
    }
    let fields = Fields::parse(query.strip_prefix('&')?).ok()?;
    let mut reader = Reader { fields: &fields, problems: Vec::new() };
    let (rules, ending) = reader.rules_and_ending(true);
    reader.problems.is_empty().then_some(Pinned { rules, ending })
}

impl Reader<'_> {
    pub fn triangle(&mut self) -> TriangleSetup {
        let default = TriangleSetup::default();
        let (rules, ending) = self.rules_and_ending(true);
        let show = self.keyword("show").unwrap_or(default.show);
        let range = TriangleSetup::rows_range(show);
        let rows = self.number("rows", range.clone());
        let modulus = self.number("mod", MODULUS_RANGE).map_or(default.modulus, |modulus| modulus as u8);
        let selected = self.selected_entry(rows, range.clone());
        let diagonal = self.number_up_to("diagonal", range, "rows", rows);
        let rows =
            rows.unwrap_or(default.rows.max(selected.map_or(0, |deck| deck.n)).max(diagonal.unwrap_or(0)));
        TriangleSetup { rules, ending, rows, show, modulus, selected, diagonal, tools: self.tools() }
    }

    fn tools(&mut self) -> Tools {
        let pinned = self.spelt("pin", "p-2-s-1-g-1-v-1", read_pinned);
        let wants_difference = self.keyword("compare") == Some(Comparing::Difference);
        Tools {
            shows_difference: wants_difference && pinned.is_some(),
            pinned,
            sequence: self.spelt("sequence", "column-2", read_sequence),
            formula: self.spelt("formula", "n-2b-m", read_text),
        }
    }

    fn spelt<T>(
        &mut self,
        name: &'static str,
        example: &'static str,
        read: fn(&str) -> Option<T>,
    ) -> Option<T> {
        read(&tidy(self.fields.get(name)?)).or_else(|| self.reject(name, Cause::NotLike(example)))
    }

    pub fn cards(&mut self) -> CardsSetup {
        let default = CardsSetup::default();
        let (rules, _) = self.rules_and_ending(false);
        let n = self.number("n", DECK_RANGE);
        let m = self.number_up_to("m", DECK_RANGE, "n", n);
        let n = n.unwrap_or(default.deck.n.max(m.unwrap_or(0)));
        let players = rules.players();
        CardsSetup {
            rules,
            deck: Deck { n, m: m.unwrap_or(default.deck.m.min(n)) },
            seed: self.seed("seed"),
            sample: self.seed("sample"),
            drawn: self.number("drawn", 0..=n).unwrap_or(0),
            deals: self.number("deals", 0..=MOST_DEALS).unwrap_or(0),
            guess: self.ending("guess", players),
        }
    }

    fn rules_and_ending(&mut self, has_ending: bool) -> (CardRules, Ending) {
        let mut players = self.number("p", PLAYERS_RANGE);
        let turns = self.per_player("s", ["s1", "s2"], TURN_RANGE, &mut players);
        let goals = self.per_player("g", ["g1", "g2"], GOAL_RANGE, &mut players);
        let order = self.order(&mut players);
        let ending = has_ending
            .then(|| self.ending("v", players.unwrap_or(*PLAYERS_RANGE.end())))
            .flatten()
            .unwrap_or(Ending::Loses(1));
        let usual = if goals[0] > 1 { 2 } else { CardRules::default().players() };
        let players = players.unwrap_or(match ending {
            Ending::Loses(player) => usual.max(player),
            Ending::Draw => usual,
        });
        let spread = |values: Vec<usize>| values.into_iter().cycle().take(players).collect();
        let rules = CardRules::new(spread(turns), spread(goals)).unwrap_or_default();
        let ordered = order.and_then(|order| rules.clone().with_order(order).ok()).unwrap_or(rules);
        (ordered.with_loss(self.keyword("lose").unwrap_or_default()), ending)
    }

    /// Reads the order of turns. Its largest number sets the number of players, unless that is already set.
    fn order(&mut self, players: &mut Option<usize>) -> Option<Vec<usize>> {
        let order = self.keep(read_order(self.fields.get("order")?, *players))?;
        *players = order.iter().copied().max();
        Some(order)
    }

    /// Reads one value for all players, or a list with one for each, which then sets the number of players.
    fn per_player(
        &mut self,
        name: &'static str,
        club_names: [&'static str; 2],
        range: RangeInclusive<usize>,
        players: &mut Option<usize>,
    ) -> Vec<usize> {
        let mut values = self.list(name, range.clone(), *players).unwrap_or(vec![1]);
        if values.len() > 1 {
            *players = Some(values.len());
        }
        for (seat, club_name) in club_names.into_iter().enumerate() {
            let Some(value) = self.number(club_name, range.clone()) else { continue };
            if *players.get_or_insert(2) != 2 {
                self.reject::<()>(club_name, Cause::OnlyForTwoPlayers);
            } else if self.fields.place(club_name) > self.fields.place(name) {
                values.resize(2, values[0]);
                values[seat] = value;
            }
        }
        values
    }

    fn list(
        &mut self,
        name: &'static str,
        range: RangeInclusive<usize>,
        players: Option<usize>,
    ) -> Option<Vec<usize>> {
        let values = self.keep(read_list(name, self.fields.get(name)?, range))?;
        match (values.len(), players) {
            (1, _) => Some(values),
            (length, Some(players)) if length != players => {
                self.reject(name, Cause::WrongListLength { players })
            }
            (length, _) if !PLAYERS_RANGE.contains(&length) => {
                self.reject(name, Cause::TooManyPlayers { most: *PLAYERS_RANGE.end() })
            }
            _ => Some(values),
        }
    }

    fn ending(&mut self, name: &'static str, players: usize) -> Option<Ending> {
        match tidy(self.fields.get(name)?).as_str() {
            "draw" | "draws" => Some(Ending::Draw),
            text => number_within(text, &(1..=players))
                .map(Ending::Loses)
                .or_else(|| self.reject(name, Cause::NoSuchPlayer { players })),
        }
    }

    /// Reads the selected entry. If only n or only m is given, the other takes its least legal value. If either is bad,
    /// nothing is selected.
    fn selected_entry(&mut self, rows: Option<usize>, range: RangeInclusive<usize>) -> Option<Deck> {
        let reported = self.problems.len();
        let n = self.number_up_to("n", range.clone(), "rows", rows);
        let m = self.number_up_to("m", range, if n.is_some() { "n" } else { "rows" }, n.or(rows));
        let n = n.or(m).filter(|_| self.problems.len() == reported)?;
        Some(Deck { n, m: m.unwrap_or(1) })
    }
}
