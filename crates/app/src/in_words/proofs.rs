//! The checker's verdicts, as the page gives them.

use turnwise_checker::{Claim, Flaw, Limits, Rejection};
use turnwise_core::cases::GameKind;
use turnwise_core::sequence::Variant;
use turnwise_core::{Board, Player};

use super::cases::board_name;
use crate::catalogue::{comma_list, join, sentences, side_name};
use crate::say;

const MEGABYTE: u64 = 1_000_000;

/// The largest proof that the page writes or checks.
pub fn page_limit_in_megabytes() -> usize {
    (Limits::PAGE.file / MEGABYTE) as usize
}

pub fn verdict(checked: &Result<Claim, Rejection>) -> String {
    match checked {
        Ok(claim) => sentences([proved(claim), say!(proof_independent)]),
        Err(rejection) => sentences([rejected(rejection), flaw(rejection.flaw()), say!(proof_is_binary)]),
    }
}

fn proved(claim: &Claim) -> String {
    let winner =
        claim.creator_wins().map(|is_creator| if is_creator { Player::Creator } else { Player::Breaker });
    let variant = claim.rules().and_then(|name| Variant::named(&name)).unwrap_or_default();
    let first = if claim.creator_starts() { Player::Creator } else { Player::Breaker };
    let board = if claim.wraps() { Board::Wrap } else { Board::Line };
    let rules = board_name(&claim.n(), claim.k(), GameKind { variant, board, first });
    let moves = join(claim.moves(), "-");
    let proved = match (winner.map(|winner| side_name(variant, winner)), claim.moves()) {
        (Some(winner), []) => say!(proof_proved, winner, rules),
        (Some(winner), _) => say!(proof_proved_after, winner, rules, moves),
        (None, []) => say!(proof_proved_tie, rules),
        (None, _) => say!(proof_proved_tie_after, rules, moves),
    };
    sentences([proved].into_iter().chain((!variant.is_standard()).then(|| say!(proof_under_rules, variant))))
}

fn rejected(rejection: &Rejection) -> String {
    let byte = rejection.offset().to_string();
    match rejection.winners_moves() {
        [] => say!(proof_rejected, byte),
        moves => say!(proof_rejected_after, byte, moves = comma_list(moves)),
    }
}

fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::NotAProof => say!(flaw_not_a_proof),
        Flaw::Version(version) => say!(flaw_version, version = version.to_string()),
        Flaw::BadClaim("end") => say!(flaw_claim_end),
        Flaw::BadClaim(field) => say!(flaw_field, field),
        Flaw::Unreadable(error) => say!(proof_unreadable, error = error.to_string()),
        Flaw::TooLarge(megabytes) => say!(flaw_too_large, megabytes = megabytes.to_string()),
        Flaw::TooMuchMemory(megabytes) => say!(flaw_memory, megabytes),
        Flaw::Truncated => say!(flaw_truncated),
        Flaw::TrailingBytes => say!(flaw_trailing),
        Flaw::UnknownRule(value) => say!(flaw_rule, value),
        Flaw::IllegalMove(number) => say!(flaw_move, number),
        Flaw::FalseZone(number) => say!(flaw_zone, number),
        Flaw::FalsePair(one, other) => say!(flaw_pair, one, other),
        Flaw::FalseCount => say!(flaw_count),
        Flaw::NotWon => say!(flaw_not_won),
        Flaw::Lost => say!(flaw_lost),
        Flaw::MissingReply(number) => say!(flaw_reply, number),
        Flaw::MissingTurn(numbers) => say!(flaw_turn, numbers = comma_list(numbers)),
        Flaw::Outrun => say!(flaw_outrun),
        Flaw::TooMuchWork => say!(flaw_work),
        Flaw::FalseSymmetry => say!(flaw_symmetry),
        Flaw::Cycle(position) => say!(flaw_cycle, position = position.to_string()),
        Flaw::FalseReuse(position) => say!(flaw_reuse, position = position.to_string()),
    }
}
