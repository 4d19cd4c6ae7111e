//! Many games dealt at random, beside the exact chances.

use turnwise_core::cards::{Sample, Score};
use turnwise_core::{Ending, Fraction};

use super::chance::brief;
use crate::catalogue::{and_list, grouped, join, sentences, with_decimal_mark};
use crate::in_words::report::{AXIS, Plot, Report, Series, along_axis};
use crate::say;
use crate::triangle::Notation;

const SHARES_MARKED: [&str; 5] = ["0", "0.25", "0.5", "0.75", "1"];

/// Reports on a sample of games. `exact` has each ending's exact chance, and is `None` in a set exercise.
pub fn sample_report(sample: &Sample, exact: Option<&[Fraction]>, guess: Option<Ending>) -> Report {
    let dealt = format!("**{}**", say!(deals_dealt, games = sample.score().dealt));
    let headline = sentences([dealt, commonest(sample), fate_of_guess(sample, guess)]);
    Report { text: format!("{headline}\n\n{}", table(sample, exact)), plot: Some(plot(sample, exact)) }
}

fn counts(sample: &Sample) -> impl Iterator<Item = (Ending, usize)> {
    sample.endings().zip(sample.score().counts.iter().copied())
}

/// Which players lost most often. It is empty if none ever did.
fn commonest(sample: &Sample) -> String {
    let losses = || counts(sample).filter(|&(ending, games)| ending != Ending::Draw && games > 0);
    let Some(most) = losses().map(|(_, games)| games).max() else { return String::new() };
    let names: Vec<String> =
        losses().filter(|&(_, games)| games == most).map(|(ending, _)| loser(ending)).collect();
    say!(deals_commonest, names = and_list(names.iter()))
}

fn fate_of_guess(sample: &Sample, guess: Option<Ending>) -> String {
    match counts(sample).find(|&(ending, _)| Some(ending) == guess) {
        Some((Ending::Loses(player), games)) => say!(deals_your_guess, player, games),
        Some((Ending::Draw, games)) => say!(deals_your_guess_draw, games),
        None => String::new(),
    }
}

fn loser(ending: Ending) -> String {
    match ending {
        Ending::Loses(player) => say!(cards_player, player),
        Ending::Draw => say!(deals_nobody),
    }
}

fn table(sample: &Sample, exact: Option<&[Fraction]>) -> String {
    let score = sample.score();
    let mut head = vec![say!(deals_loser), say!(deals_games), say!(deals_share)];
    if exact.is_some() {
        head.push(say!(deals_exact));
    }
    let mut rows = vec![head];
    for (place, ending) in sample.endings().enumerate() {
        let games = grouped(score.counts[place] as u64);
        let mut row = vec![loser(ending), games, Notation::decimal(&score.share(place))];
        row.extend(exact.map(|exact| brief(&exact[place])));
        rows.push(row);
    }
    join(rows.iter().map(|cells| format!("| {} |", join(cells, " | "))), "\n")
}

/// Plots each ending's share against the number of games dealt, which runs across on a logarithmic scale.
fn plot(sample: &Sample, exact: Option<&[Fraction]>) -> Plot {
    let games = sample.score().dealt;
    let across = |dealt: usize| along_axis((dealt as f64).ln() / (games.max(2) as f64).ln());
    let up = |decimal: &str| along_axis(decimal.parse().unwrap_or_default());

    let mut series = Vec::new();
    for (place, ending) in sample.endings().enumerate() {
        if let Some(exact) = exact {
            let level = up(&exact[place].decimal(Notation::PLACES));
            let points = vec![[0, level], [AXIS, level]];
            series.push(Series { name: String::new(), colour: place, is_dashed: true, points });
        }
        let point = |score: &Score| {
            [across(score.dealt), along_axis(score.counts[place] as f64 / score.dealt as f64)]
        };
        let points = sample.history().iter().map(point).collect();
        series.push(Series { name: loser(ending), colour: place, is_dashed: false, points });
    }
    let powers_of_ten = (0..=games.max(1).ilog10()).map(|power| 10usize.pow(power));
    Plot {
        title: if exact.is_some() { say!(deals_plot_exact) } else { say!(deals_plot) },
        across: powers_of_ten.map(|dealt| (across(dealt), grouped(dealt as u64))).collect(),
        up: SHARES_MARKED.map(|share| (up(share), with_decimal_mark(share))).into(),
        series,
    }
}
