//! The least n with which Creator wins, for each k.

use std::fmt;

use super::bounds::{beck_bound, erdos_selfridge_bound};
use super::{CaseRange, Table};
use crate::report::{Plot, Report, Series, along_axis};
use crate::sequence::{Board, N_RANGE, Player};
use crate::words::{grouped, join};

/// Breaker wins every board below `at_least`, and Creator wins `at_most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threshold {
    pub at_least: usize,
    pub at_most: Option<usize>,
}

impl Threshold {
    pub fn exact(self) -> Option<usize> {
        self.at_most.filter(|&n| n == self.at_least)
    }
}

impl fmt::Display for Threshold {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.exact(), self.at_most) {
            (Some(n), _) => write!(formatter, "{n}"),
            (_, Some(most)) => write!(formatter, "open: {} to {}", self.at_least, grouped(most as u64)),
            _ => write!(formatter, "open: {} or more", self.at_least),
        }
    }
}

pub(super) fn ratio(n: usize, before: usize) -> String {
    let hundredths = (200 * n + before) / (2 * before);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

impl Table {
    pub fn threshold(&self, k: usize, kind: (Board, Player)) -> Threshold {
        let sizes = || k..=*N_RANGE.end();
        let at_least =
            sizes().find(|&n| self.winner(n, k, kind) != Some(Player::Breaker)).unwrap_or(N_RANGE.end() + 1);
        let at_most = sizes().find(|&n| self.winner(n, k, kind) == Some(Player::Creator));
        Threshold { at_least, at_most: at_most.or((kind.1 == Player::Creator).then(|| beck_bound(k) + 1)) }
    }

    /// A head, and then a row for each k, with the ratio to the k before.
    pub fn threshold_rows(&self, range: &CaseRange) -> Vec<Vec<String>> {
        let cell = |k: usize, kind| {
            let threshold = self.threshold(k, kind);
            match threshold
                .exact()
                .zip((k > *range.k.start()).then(|| self.threshold(k - 1, kind).exact()).flatten())
            {
                Some((n, before)) => format!("{n} (×{})", ratio(n, before)),
                None => threshold.to_string(),
            }
        };
        let head = ["k".to_owned()].into_iter().chain(range.kinds().map(CaseRange::name_of)).collect();
        let row =
            |k: usize| [k.to_string()].into_iter().chain(range.kinds().map(|kind| cell(k, kind))).collect();
        [head].into_iter().chain(range.k.clone().map(row)).collect()
    }

    pub fn threshold_report(&self, range: &CaseRange) -> Report {
        let (least, most) = (*range.k.start(), *range.k.end());
        let top = (beck_bound(most) + 1).ilog10() + 1;
        let across = |k: usize| along_axis((k - least) as f64 / (most - least).max(1) as f64);
        let up = |n: usize| along_axis((n as f64).log10() / f64::from(top));
        let line = |name: &str, colour, is_dashed, size: &dyn Fn(usize) -> Option<usize>| {
            let points = range.k.clone().filter_map(|k| Some([across(k), up(size(k)?)])).collect();
            Series { name: name.into(), colour, is_dashed, points }
        };
        let mut lines = vec![
            line("Count", 5, true, &erdos_selfridge_bound),
            line("Beck", 5, true, &|k| Some(beck_bound(k) + 1)),
        ];
        for (colour, kind) in range.kinds().enumerate() {
            let name = CaseRange::name_of(kind).replace("Creator first", "C").replace("Breaker first", "B");
            lines.push(line(&name, colour, false, &|k| self.threshold(k, kind).exact()));
        }
        lines.retain(|line| !line.points.is_empty());
        let plot = Plot {
            title: "The least winning n, where it is known, by k. C or B moves first.".into(),
            across: range.k.clone().map(|k| (across(k), k.to_string())).collect(),
            up: (0..=top)
                .map(|power| {
                    (
                        up(10usize.pow(power)),
                        if power < 5 { grouped(10u64.pow(power)) } else { format!("1e{power}") },
                    )
                })
                .collect(),
            lines,
        };
        let bounds = range.k.clone().filter_map(|k| {
            Some(format!("{} and {} for k={k}", erdos_selfridge_bound(k)?, grouped(beck_bound(k) as u64 + 1)))
        });
        let text = format!(
            "{}\n\nIn brackets is the ratio to the k before. The dashed lines bound a line with Creator \
             first: Breaker wins below the Erdős–Selfridge count, and Creator wins from Beck’s bound. \
             They are {}.",
            join(self.threshold_rows(range).iter().map(|row| format!("| {} |", row.join(" | "))), "\n"),
            join(bounds, "; ")
        );
        Report { text, plot: Some(plot) }
    }
}
