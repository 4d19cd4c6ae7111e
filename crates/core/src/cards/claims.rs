//! The claims of the club's page, each tried on a range of games.

use num_bigint::BigUint;

use super::{CardRules, Ending, triangle};
use crate::task::pause;
use crate::words::grouped;

const ROWS: usize = 20;

/// Entries with two parents, and how many of them break the Pascal rule.
#[derive(Clone, Copy, Default)]
struct Tally {
    entries: u64,
    exceptions: u64,
}

#[derive(Default)]
struct Trial {
    all: Tally,
    /// Where the left parent's count of draws is 0.
    without_draws: Tally,
}

impl Trial {
    async fn of(games: impl Iterator<Item = (Vec<usize>, Vec<usize>)>, players_watched: usize) -> Self {
        let mut trial = Self::default();
        for rules in games.filter_map(|(turns, goals)| CardRules::new(turns, goals).ok()) {
            let rows = |ending| triangle(&rules, ending).into_iter().flatten().take(ROWS);
            let draws: Vec<_> = rows(Ending::Draw).collect();
            for entry in (1..=players_watched).flat_map(|player| rows(Ending::Loses(player))).flatten() {
                let Some(pascal_like) = entry.pascal_like else { continue };
                let has_no_draw = *draws[entry.n - 2][entry.m - 2].chance.count() == BigUint::ZERO;
                for tally in [Some(&mut trial.all), has_no_draw.then_some(&mut trial.without_draws)]
                    .into_iter()
                    .flatten()
                {
                    tally.entries += 1;
                    tally.exceptions += u64::from(!pascal_like);
                }
            }
            pause().await;
        }
        trial
    }
}

impl Tally {
    fn verdict(self) -> String {
        let entries = grouped(self.entries);
        match self.exceptions {
            0 => format!("**Holds** for all {entries} entries"),
            all if all == self.entries => format!("**Fails** for all {entries} entries"),
            some => format!("**Holds in part:** {} exceptions in {entries} entries", grouped(some)),
        }
    }
}

/// Every list of so many values from 1 to `most`.
fn lists(length: u32, most: usize) -> impl Iterator<Item = Vec<usize>> + Clone {
    (0..most.pow(length))
        .map(move |code| (0..length).map(|place| code / most.pow(place) % most + 1).collect())
}

pub async fn club_claims() -> String {
    let game_1 = |turns: Vec<usize>| (turns.clone(), vec![1; turns.len()]);
    let shared = Trial::of(lists(2, 6).map(|pair| game_1(vec![pair[0]; pair[1]])), 1).await;
    let own_turns = || lists(2, 4).chain(lists(3, 4)).map(game_1);
    let (own, anyone) = (Trial::of(own_turns(), 1).await, Trial::of(own_turns(), 3).await);
    let game_2 =
        Trial::of(lists(2, 3).flat_map(|turns| lists(2, 4).map(move |goals| (turns.clone(), goals))), 2)
            .await;
    let claims = [
        ("The rule holds for any s", "p=3&s=3", shared.all, "p and s from 1 to 6"),
        (
            "It holds when each player has their own s",
            "s=1-2-3",
            own.all,
            "2 or 3 players, each s from 1 to 4",
        ),
        ("It holds for any player v", "s=1-2-3&v=3", anyone.all, "the same games, for each player"),
        (
            "In Game 2 it holds in part",
            "s=1-2&g=2-3",
            game_2.all,
            "each s from 1 to 3, each g from 1 to 4, both players",
        ),
        (
            "It holds wherever the left parent has no draw",
            "s=1-2&g=2-3&n=9&m=6",
            game_2.without_draws,
            "the same games",
        ),
    ]
    .map(|(claim, link, tally, range)| {
        format!("- {claim} ([example](?view=triangle&{link})). {}, with {range}.\n", tally.verdict())
    });
    format!(
        "{}\nEach verdict was just computed, for {ROWS} rows. That is evidence, and not a proof.\n\n\
         **Our assumptions.** The club’s figures are lost. We take the deck from its other pages, let the \
         deck’s end cut the last turn short, and chose the values of the examples. We read “without draws” \
         as no draw in the left parent.",
        claims.concat()
    )
}
