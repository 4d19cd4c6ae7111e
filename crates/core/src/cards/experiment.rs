//! Many games dealt at random, beside the exact chances.

use super::{CardRules, Deck, Ending, Fraction, Notation};
use crate::random::Random;
use crate::report::{AXIS, Plot, Report, Series, along_axis};
use crate::words::{count, grouped, join};

pub const MOST_DEALS: usize = 100_000;
/// The shares are noted each time that the number of games has grown by this fraction of itself.
const GROWTH: usize = 12;

pub struct Experiment {
    rules: CardRules,
    deck: Deck,
    random: Random,
    pub dealt: usize,
    /// In the order of [`CardRules::endings`].
    pub counts: Vec<usize>,
    history: Vec<(usize, Vec<usize>)>,
}

impl Experiment {
    pub fn new(rules: CardRules, deck: Deck, seed: u64) -> Self {
        let counts = vec![0; rules.players() + 1];
        Self { rules, deck, random: Random::new(seed, 1), dealt: 0, counts, history: Vec::new() }
    }

    /// Deals a few more games, up to `games` in all. Each shuffles only as far as it draws.
    pub fn deal_towards(&mut self, games: usize) {
        while self.dealt < games {
            let mut reds = self.deck.m as u32;
            let order = (1..=self.deck.n as u32).rev().map(|cards| {
                let is_red = self.random.below(cards) < reds;
                reds -= u32::from(is_red);
                is_red
            });
            match self.rules.play(order, |_| ()) {
                Ending::Loses(player) => self.counts[player - 1] += 1,
                Ending::Draw => self.counts[self.rules.players()] += 1,
            }
            self.dealt += 1;
            if self.dealt == games
                || self.history.last().is_none_or(|(noted, _)| self.dealt > noted + noted / GROWTH)
            {
                return self.history.push((self.dealt, self.counts.clone()));
            }
        }
    }

    /// `exact` is left out of a set exercise.
    pub fn report(&self, games: usize, exact: Option<&[Fraction]>) -> Report {
        let endings = || {
            self.rules.endings().enumerate().filter(|&(_, ending)| {
                ending != Ending::Draw || self.deck.m <= self.rules.most_reds_in_a_draw(self.deck.n)
            })
        };
        let name = |ending| {
            if let Ending::Loses(player) = ending { format!("Player {player}") } else { "Nobody".into() }
        };
        let row = |(place, ending): (usize, Ending)| {
            let share =
                Fraction::new(self.counts[place].into(), self.dealt.max(1).into()).decimal(Notation::PLACES);
            let exact = exact.map_or(String::new(), |exact| format!(" {} |", exact[place].brief()));
            format!("| {} | {} | {share} |{exact}", name(ending), grouped(self.counts[place] as u64))
        };
        let text = format!(
            "**{} dealt.**\n\n| Who lost | Games | Share |{}\n{}",
            count(self.dealt, "game"),
            if exact.is_some() { " Exact chance |" } else { "" },
            join(endings().map(row), "\n")
        );

        let across = |dealt: usize| along_axis((dealt as f64).ln() / (games.max(2) as f64).ln());
        let mut lines = Vec::new();
        for (colour, ending) in endings() {
            if let Some(up) =
                exact.and_then(|exact| exact[colour].decimal(Notation::PLACES).parse().ok()).map(along_axis)
            {
                lines.push(Series {
                    name: String::new(),
                    colour,
                    is_dashed: true,
                    points: vec![[0, up], [AXIS, up]],
                });
            }
            let point = |(dealt, counts): &(usize, Vec<usize>)| {
                [across(*dealt), along_axis(counts[colour] as f64 / *dealt as f64)]
            };
            lines.push(Series {
                name: name(ending),
                colour,
                is_dashed: false,
                points: self.history.iter().map(point).collect(),
            });
        }
        let plot = Plot {
            title: format!(
                "Share of the games lost, as more are dealt.{}",
                if exact.is_some() { " Dashed lines are the exact chances." } else { "" }
            ),
            across: (0..=games.max(1).ilog10())
                .map(|power| 10usize.pow(power))
                .map(|dealt| (across(dealt), grouped(dealt as u64)))
                .collect(),
            up: (0..)
                .step_by(usize::from(AXIS / 4))
                .zip(["0", "0.25", "0.5", "0.75", "1"].map(String::from))
                .collect(),
            lines,
        };
        Report { text, plot: Some(plot) }
    }
}
