//! What links and the board need of a game, whatever its rules. Nothing here says who wins with best play, so code
//! that is written for any game cannot carry a result from one set of rules to another.

use turnwise_core::variants::{VariantGame, Verdict};
use turnwise_core::{Game, IllegalMove, Number, Outcome, Player, Rules};

pub trait Playable: Clone + PartialEq + 'static {
    fn rules(&self) -> Rules;
    /// Every number taken, in order.
    fn moves(&self) -> &[Number];
    /// Who makes the move with this index, counting from 0.
    fn mover(&self, index: usize) -> Player;
    /// `None` once the game is over.
    fn to_move(&self) -> Option<Player>;
    /// `None` until the game is over, and after a tie.
    fn winner(&self) -> Option<Player>;
    fn play(&mut self, number: Number) -> Result<(), IllegalMove>;
    /// The game after its first `count` moves.
    fn rewound(&self, count: usize) -> Self;

    fn is_over(&self) -> bool {
        self.to_move().is_none()
    }
}

/// The methods that each kind of game has under the same names.
macro_rules! own_methods {
    () => {
        fn rules(&self) -> Rules {
            self.rules()
        }

        fn moves(&self) -> &[Number] {
            self.moves()
        }

        fn mover(&self, index: usize) -> Player {
            self.mover(index)
        }

        fn to_move(&self) -> Option<Player> {
            self.to_move()
        }

        fn play(&mut self, number: Number) -> Result<(), IllegalMove> {
            self.play(number)
        }

        fn rewound(&self, count: usize) -> Self {
            self.rewound(count)
        }
    };
}

impl Playable for Game {
    own_methods!();

    fn winner(&self) -> Option<Player> {
        self.outcome().map(Outcome::winner)
    }
}

impl Playable for VariantGame {
    own_methods!();

    fn winner(&self) -> Option<Player> {
        if let Verdict::Wins(side) = self.ending()? { Some(side) } else { None }
    }
}
