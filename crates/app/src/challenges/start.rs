//! A starting position, in a form that a constant can hold.

use turnwise_core::{Board, Game, Number, Player, Rules};

pub struct Start {
    n: usize,
    k: usize,
    board: Board,
    first: Player,
    moves: &'static [usize],
}

pub const fn line(n: usize, k: usize) -> Start {
    Start { n, k, board: Board::Line, first: Player::Creator, moves: &[] }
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

    pub fn rules(&self) -> Option<Rules> {
        Rules::new(self.n, self.k, self.board, self.first).ok()
    }

    /// `None` if the rules or the moves are not legal.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(self.rules()?);
        for &number in self.moves {
            game.play(Number::new(number)?).ok()?;
        }
        Some(game)
    }
}
