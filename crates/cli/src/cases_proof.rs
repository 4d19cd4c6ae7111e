//! Proves a case of the table, and has the checker confirm that.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek};
use std::rc::Rc;

use turnwise_app::page::Keyword;
use turnwise_checker::check;
use turnwise_core::engine::ProvingEngine;
use turnwise_core::sequence::GameResult;
use turnwise_core::solver::{Allowance, Proof};
use turnwise_core::{Game, Rules};

use crate::effort::{Effort, Interruptible, was_interrupted};
use crate::memory::checker_limits;
use crate::prove::{proof_room, too_large};

pub enum Unproved {
    Stopped,
    Failed(String),
}

/// The engine and the proof are dropped before the check, which needs memory of its own.
pub fn prove_one(
    rules: Rules,
    result: GameResult,
    effort: &Effort,
    engine: Rc<dyn ProvingEngine>,
    memory: Option<usize>,
) -> Result<(), Unproved> {
    let room = proof_room(effort, memory);
    let proof = effort.run(&*engine, engine.prove(&Game::new(rules), room, &mut { Allowance::UNLIMITED }));
    drop(engine);
    let proof =
        proof.ok_or(Unproved::Stopped)?.map_err(|shortage| Unproved::Failed(too_large(shortage, room)))?;
    let file = in_a_temporary_file(proof).map_err(|error| format!("its proof could not be written: {error}"));
    let confirmed = file.and_then(|file| confirm(file, rules, result));
    confirmed.map_err(|reason| if was_interrupted() { Unproved::Stopped } else { Unproved::Failed(reason) })
}

/// The system removes the file once it is closed, even if the program is killed.
fn in_a_temporary_file(proof: Proof) -> io::Result<File> {
    let mut buffer = BufWriter::new(tempfile::tempfile()?);
    proof.write(&mut Interruptible(&mut buffer))?;
    let mut file = buffer.into_inner()?;
    file.rewind()?;
    Ok(file)
}

/// The checker must accept the file, and what it proves must be this very result.
fn confirm(file: impl Read, rules: Rules, result: GameResult) -> Result<(), String> {
    let claim = check(Interruptible(file), checker_limits())
        .map_err(|rejection| format!("its proof was rejected {rejection}"))?;
    let (n, k) = (rules.n().to_string(), rules.k().to_string());
    let variant =
        Some(rules.variant()).filter(|variant| !variant.is_standard()).map(|variant| variant.name());
    let wanted =
        variant.into_iter().chain([&n, &k, rules.board().word(), rules.first().word(), "-", result.name()]);
    if claim.fields().map(|(_, value)| value).eq(wanted) {
        Ok(())
    } else {
        Err(format!("the table has the winner “{}”, but the proof shows that {claim}", result.name()))
    }
}

#[cfg(test)]
mod tests {
    use turnwise_core::{Board, Player};

    use super::*;

    #[test]
    fn a_proof_counts_only_for_its_own_claim() {
        let proof = b"turnwise-proof 1\nn=4 k=3 board=line first=creator moves=- winner=breaker\nP\x01\x02C";
        let line = |n| Rules::new(n, 3, Board::Line, Player::Creator).unwrap();
        assert_eq!(confirm(&proof[..], line(4), GameResult::Wins(Player::Breaker)), Ok(()));
        assert!(
            confirm(&proof[..], line(5), GameResult::Wins(Player::Breaker))
                .unwrap_err()
                .contains("shows that Breaker wins n=4")
        );
        assert!(
            confirm(&proof[..], line(4), GameResult::Wins(Player::Creator))
                .unwrap_err()
                .contains("has the winner “creator”")
        );
        assert!(
            confirm(&proof[..75], line(4), GameResult::Wins(Player::Breaker))
                .unwrap_err()
                .contains("rejected at byte 75")
        );
    }
}
