//! What is said at once to someone who has not won against the computer. It names no move that would have won.

use turnwise_core::coach::{Explanation, Review};
use turnwise_core::sequence::GameResult;
use turnwise_core::{Game, Player};

use super::coach;
use super::steps::{Line, Step};
use crate::catalogue::{sentences, side_name};
use crate::say;

pub struct LostGame<'a> {
    pub game: &'a Game,
    pub person: Player,
    pub review: &'a Review,
}

impl LostGame<'_> {
    /// The place in the game of the person's move that decided it.
    pub fn slip(&self) -> Option<usize> {
        match *self.review {
            Review::Slip { loser, index, .. } if loser == self.person => Some(index),
            _ => None,
        }
    }

    /// The place in the game of the computer's answer to the slip.
    pub fn reply(&self) -> Option<usize> {
        (self.slip()?..self.game.moves().len()).find(|&index| self.game.mover(index) != self.person)
    }

    pub fn words(&self) -> String {
        let variant = self.game.variant();
        match *self.review {
            Review::Slip { before: GameResult::Tie, played, .. } if self.slip().is_some() => {
                say!(lost_slip_from_tie, played)
            }
            Review::Slip { played, .. } if self.slip().is_some() => say!(lost_slip, played),
            Review::NeverWinnable { .. } => say!(lost_from_the_start, side = side_name(variant, self.person)),
            _ => coach::review(self.review, variant),
        }
    }

    /// The game from the slip on. `explanation` is that of the move at [`Self::reply`]. The person has seen that move, so
    /// it gives nothing away.
    pub fn punishment(&self, explanation: Option<Explanation>) -> Option<Step> {
        let (moves, index) = (self.game.moves(), self.reply()?);
        let mut said = vec![say!(lost_reply, played = moves[self.slip()?], reply = moves[index])];
        if let Some(explanation) = &explanation {
            said.extend([coach::explanation(explanation), coach::departure(explanation, &moves[index..])]);
        }
        Some(Step::new(sentences(said), Line::picture(self.game.clone(), index, explanation)))
    }
}
