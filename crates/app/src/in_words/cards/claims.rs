//! The club's claims, each with an example and a verdict.

use turnwise_core::cards::{Claim, ClaimCheck, ROWS_TRIED, Tally};

use crate::catalogue::{join, sentences};
use crate::say;

pub fn claims(checks: &[ClaimCheck]) -> String {
    let item = |&ClaimCheck { claim, tally }: &ClaimCheck| {
        format!("- {}", sentences([statement(claim), verdict(tally), games_tried(claim)]))
    };
    let list = join(checks.iter().map(item), "\n");
    join(
        [say!(claims_club), list, say!(claims_evidence, rows = ROWS_TRIED), say!(claims_assumptions)],
        "\n\n",
    )
}

fn statement(claim: Claim) -> String {
    match claim {
        Claim::SharedTurn { .. } => say!(claims_shared, link = "?view=triangle&p=3&s=3"),
        Claim::OwnTurns { .. } => say!(claims_own, link = "?view=triangle&s=1-2-3"),
        Claim::AnyPlayer => say!(claims_any_player, link = "?view=triangle&s=1-2-3&v=3"),
        Claim::Game2 { .. } => say!(claims_game_2, link = "?view=triangle&s=1-2&g=2-3"),
        Claim::Game2WithoutDraws => say!(claims_no_draws, link = "?view=triangle&s=1-2&g=2-3&n=9&m=6"),
    }
}

fn verdict(Tally { entries, exceptions }: Tally) -> String {
    if exceptions == 0 {
        say!(claims_holds, entries)
    } else if exceptions == entries {
        say!(claims_fails, entries)
    } else {
        say!(claims_in_part, exceptions, entries)
    }
}

fn games_tried(claim: Claim) -> String {
    match claim {
        Claim::SharedTurn { most } => say!(claims_shared_games, most),
        Claim::OwnTurns { most_turn } => say!(claims_own_games, most_turn),
        Claim::AnyPlayer => say!(claims_any_player_games),
        Claim::Game2 { most_turn, most_goal } => say!(claims_game_2_games, most_turn, most_goal),
        Claim::Game2WithoutDraws => say!(claims_no_draws_games),
    }
}
