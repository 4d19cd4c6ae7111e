//! A starting position, in a form that a constant can hold.

use turnwise_core::sequence::Variant;
use turnwise_core::{Board, Game, Number, Player, Rules};

pub struct Start {
    variant: Variant,
    n: usize,
    k: usize,
    board: Board,
    first: Player,
    moves: &'static [usize],
}

pub const fn line(n: usize, k: usize) -> Start {
    Start { variant: Variant::Standard, n, k, board: Board::Line, first: Player::Creator, moves: &[] }
}

pub const fn circle(n: usize, k: usize) -> Start {
    Start { board: Board::Wrap, ..line(n, k) }
}

impl Start {
    pub const fn breaker_first(self) -> Self {
        Self { first: Player::Breaker, ..self }
    }

    pub const fn after(self, moves: &'static [usize]) -> Self {
        Self { moves, ..self }
    }

    pub const fn under(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// `None` if the rules or the moves are not legal.
    pub fn game(&self) -> Option<Game> {
        let mut game =
            Game::new(Rules::new(self.n, self.k, self.board, self.first).ok()?.with_variant(self.variant));
        for &number in self.moves {
            game.play(Number::new(number)?).ok()?;
        }
        Some(game)
    }
}
