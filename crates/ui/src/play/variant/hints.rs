//! The "Who wins" hints: whether each number wins, ties or loses.

use turnwise_app::jobs::Job;
use turnwise_app::jobs::variants::FindVerdicts;
use turnwise_app::say;
use turnwise_core::variants::{Variant, VariantGame, Verdict};
use turnwise_core::{Number, Player};
use yew::prelude::*;

use crate::figures::board::{Caption, Worth};
use crate::play::thinking::use_thinking;

#[derive(Default)]
pub struct Verdicts {
    pub captions: Vec<Caption>,
    /// The line under the board.
    pub key_and_controls: Html,
}

/// `game` is `None` while no hints are wanted.
#[hook]
pub fn use_verdicts(game: Option<&VariantGame>) -> Verdicts {
    let thinking =
        use_thinking(game.cloned(), |game, found_before| FindVerdicts { game, found_before }.order());
    let (Some(game), Some(thinking)) = (game, thinking) else { return Verdicts::default() };
    let mover = game.board().to_move();
    let decided = thinking.known.len();
    let free = game.board().free().len();
    let key = match game.variant() {
        Variant::BOTH => say!(values_with_ties, decided, free),
        _ => say!(values_partial, decided, free),
    };
    Verdicts {
        captions: thinking.known.iter().map(|&(number, verdict)| caption(number, verdict, mover)).collect(),
        key_and_controls: thinking.controls(key, decided == free, decided, free),
    }
}

fn caption(number: Number, verdict: Verdict, mover: Player) -> Caption {
    let (worth, words) = match verdict {
        Verdict::Wins(side) if side == mover => (Worth::Good, say!(value_wins)),
        Verdict::Wins(_) => (Worth::Bad, say!(value_loses)),
        Verdict::Tie => (Worth::Even, say!(value_ties)),
    };
    Caption { number, worth, aloud: words.clone(), words, brief: String::new() }
}
