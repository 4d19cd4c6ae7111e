//! The claims of the club's page, each tried on a range of games.

use num_bigint::BigUint;

use super::rules::{CardRules, Ending};
use super::triangle::triangle;
use crate::task::pause;

/// How many rows of each game are tried: enough for every player to reach the largest goal.
pub const ROWS_TRIED: usize = 20;

/// Where the club says that Pascal's rule holds, with the games in which that is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// In Game 1, for Player 1, with any turn size that all players share.
    SharedTurn {
        /// The largest p and the largest s.
        most: usize,
    },
    /// In Game 1, for Player 1, when each of two or three players has their own turn size.
    OwnTurns {
        /// The largest s.
        most_turn: usize,
    },
    /// In the games of [`Self::OwnTurns`], for every player.
    AnyPlayer,
    /// In part of Game 2, for both of two players.
    Game2 {
        /// The largest s.
        most_turn: usize,
        /// The largest g.
        most_goal: usize,
    },
    /// In the games of [`Self::Game2`], wherever the left parent has no draw.
    Game2WithoutDraws,
}

/// What was found when a claim was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimCheck {
    /// What was tried.
    pub claim: Claim,
    /// The entries that the claim is about.
    pub tally: Tally,
}

/// A count of entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many entries have two parents.
    pub entries: usize,
    /// How many of those entries break Pascal's rule.
    pub exceptions: usize,
}

impl Tally {
    fn add(&mut self, is_pascal_like: bool) {
        self.entries += 1;
        self.exceptions += usize::from(!is_pascal_like);
    }
}

/// Tries each claim, in the order of the club's page. The result is evidence, and not a proof.
pub async fn club_claims() -> Vec<ClaimCheck> {
    const MOST_SHARED: usize = 6;
    const MOST_OWN_TURN: usize = 4;
    const MOST_TURN_IN_GAME_2: usize = 3;
    const MOST_GOAL: usize = 4;

    let game_1 = |turns: Vec<usize>| CardRules::new(turns.clone(), vec![1; turns.len()]).ok();
    let shared_turns = lists(2, MOST_SHARED).filter_map(|pair| game_1(vec![pair[0]; pair[1]]));
    let own_turns = lists(2, MOST_OWN_TURN).chain(lists(3, MOST_OWN_TURN)).filter_map(game_1);
    let own_goals = lists(2, MOST_TURN_IN_GAME_2).flat_map(|turns| {
        lists(2, MOST_GOAL).filter_map(move |goals| CardRules::new(turns.clone(), goals).ok())
    });

    let shared = PascalRuleTally::of(shared_turns, 1).await;
    let own = PascalRuleTally::of(own_turns.clone(), 1).await;
    let any_player = PascalRuleTally::of(own_turns, 3).await;
    let game_2 = PascalRuleTally::of(own_goals, 2).await;
    let check = |claim, tally| ClaimCheck { claim, tally };
    vec![
        check(Claim::SharedTurn { most: MOST_SHARED }, shared.all),
        check(Claim::OwnTurns { most_turn: MOST_OWN_TURN }, own.all),
        check(Claim::AnyPlayer, any_player.all),
        check(Claim::Game2 { most_turn: MOST_TURN_IN_GAME_2, most_goal: MOST_GOAL }, game_2.all),
        check(Claim::Game2WithoutDraws, game_2.without_draws),
    ]
}

#[derive(Default)]
struct PascalRuleTally {
    all: Tally,
    /// Only the entries whose left parent has no draws.
    without_draws: Tally,
}

impl PascalRuleTally {
    /// Tests Pascal's rule on the triangles of the first `players_watched` players, or of all if a game has fewer.
    async fn of(games: impl Iterator<Item = CardRules>, players_watched: usize) -> Self {
        let mut trial = Self::default();
        for rules in games {
            let rows = |ending| triangle(&rules, ending).into_iter().flatten().take(ROWS_TRIED);
            let draws: Vec<_> = rows(Ending::Draw).collect();
            for entry in (1..=players_watched).flat_map(|player| rows(Ending::Loses(player))).flatten() {
                let Some(is_pascal_like) = entry.pascal_like else { continue };
                trial.all.add(is_pascal_like);
                let left_parent = &draws[entry.n - 2][entry.m - 2];
                if *left_parent.chance.count() == BigUint::ZERO {
                    trial.without_draws.add(is_pascal_like);
                }
            }
            pause().await;
        }
        trial
    }
}

/// Every list of `length` values from 1 to `most`: the digits of each number in base `most`, plus 1.
fn lists(length: u32, most: usize) -> impl Iterator<Item = Vec<usize>> + Clone {
    let digits = move |code: usize| (0..length).map(|place| code / most.pow(place) % most + 1).collect();
    (0..most.pow(length)).map(digits)
}
