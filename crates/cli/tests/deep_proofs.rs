//! Proofs as deep as a board allows, on a stack of 1 MB.

use turnwise_checker::{Limits, check};
use turnwise_core::engine::ProvingEngine;
use turnwise_core::solver::{Allowance, ProofRoom, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Board, Game, Player, Rules};

fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}

/// Each TAKE uses up a free number, so no file can nest deeper than this one, in which Creator takes all 256.
#[test]
fn the_checker_reaches_the_bottom_of_the_deepest_file() {
    let mut file = b"turnwise-proof 1\nn=256 k=16 board=line first=creator moves=- winner=creator\n".to_vec();
    let mut zone = [u8::MAX; 32];
    // Any order will do: until the end, each free number is in some open sequence.
    for index in 0..=u8::MAX {
        zone[usize::from(index / 8)] &= !(1 << (index % 8));
        file.extend([b'T', index]);
        file.extend(zone);
    }
    let end = file.len();
    on_a_small_stack(move || {
        let rejection = check(&file[..], Limits::PAGE).unwrap_err().to_string();
        assert!(rejection.contains(&format!("byte {end}")), "{rejection}");
    });
}

#[test]
fn proofs_on_the_largest_boards_are_written_and_checked() {
    on_a_small_stack(|| {
        for (k, board, winner) in [
            (2, Board::Wrap, Player::Creator),
            (4, Board::Line, Player::Creator),
            (16, Board::Line, Player::Breaker),
            (16, Board::Wrap, Player::Breaker),
        ] {
            let game = Game::new(Rules::new(256, k, board, Player::Breaker).unwrap());
            let proof =
                Task::new(Solver::default().prove(&game, ProofRoom::ANY, &mut { Allowance::UNLIMITED }))
                    .finish();
            let mut file = Vec::new();
            proof.unwrap().write(&mut file).unwrap();
            let claim = check(&file[..], Limits::PAGE).unwrap().to_string();
            assert!(claim.starts_with(&format!("{winner} wins n=256, k={k},")), "{claim}");
        }
    });
}
