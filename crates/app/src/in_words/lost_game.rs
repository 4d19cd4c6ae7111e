//! What is said at once to someone who has not won against the computer. It names no move that would have won.

use turnwise_core::coach::{Explanation, Review};
use turnwise_core::sequence::{GameResult, NumberSet};
use turnwise_core::{Game, Player};

use super::coach;
use super::steps::{Line, Step};
use crate::catalogue::{and_list, or_list, sentences, side_name};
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
        self.reply_to(self.slip()?)
    }

    /// The place of the computer's answer to the person's first move at or after `index`.
    pub fn reply_to(&self, index: usize) -> Option<usize> {
        let is_persons = |&index: &usize| self.game.mover(index) == self.person;
        (index..self.game.moves().len())
            .skip_while(|index| !is_persons(index))
            .find(|index| !is_persons(index))
    }

    /// What was in plain sight at the slip: a win at once, or a threat that the computer then used.
    pub fn oversight(&self) -> Option<String> {
        let position = self.game.rewound(self.slip()?).position();
        let builds = self.game.variant().builds(self.person);
        if builds && !position.threats_of(self.person).0.is_empty() {
            return Some(say!(lost_could_finish));
        }
        let is_finished_by_reply = self.game.rewound(self.reply()? + 1).winning_sequence().is_some();
        is_finished_by_reply.then(|| say!(lost_left_a_threat))
    }

    pub fn words(&self) -> String {
        let variant = self.game.variant();
        match *self.review {
            Review::Slip { before: GameResult::Tie, played, .. } if self.slip().is_some() => {
                sentences([say!(lost_slip_from_tie, played)].into_iter().chain(self.oversight()))
            }
            Review::Slip { played, .. } if self.slip().is_some() => {
                sentences([say!(lost_slip, played)].into_iter().chain(self.oversight()))
            }
            Review::NeverWinnable { .. } => say!(lost_from_the_start, side = side_name(variant, self.person)),
            _ => coach::review(self.review, variant),
        }
    }

    /// The game from the computer's move at `index` on. `explanation` is that of this move. The person has seen the move,
    /// so it gives nothing away.
    pub fn punishment(&self, index: usize, explanation: Option<Explanation>) -> Step {
        let moves = self.game.moves();
        let turn_length =
            (0..index).rev().take_while(|&earlier| self.game.mover(earlier) == self.person).count();
        let played = and_list(&moves[index - turn_length..index]);
        let mut said = vec![say!(lost_reply, played, reply = moves[index])];
        said.extend(self.threats_in_words(index - turn_length, index));
        if let Some(explanation) = &explanation {
            said.extend([coach::explanation(explanation), coach::departure(explanation, &moves[index..])]);
        }
        Step::new(sentences(said), Line::picture(self.game.clone(), index, explanation))
    }

    /// The threats that stood around the person's turn, which ran from `start` until the computer's move at `reply`.
    fn threats_in_words(&self, start: usize, reply: usize) -> Option<String> {
        let (variant, computer) = (self.game.variant(), self.person.opponent());
        let finishing = |side, moves| -> NumberSet {
            let threats = self.game.rewound(moves).position().threats_of(side);
            threats.0.iter().filter(|_| variant.builds(side)).map(|threat| threat.needs).collect()
        };
        let (computers, own) = (finishing(computer, start), finishing(self.person, reply));
        if computers.len() > variant.turn_length(self.person) {
            Some(say!(lost_too_many_threats, numbers = or_list(computers.iter())))
        } else if !variant.builds(self.person) || !finishing(computer, reply).is_empty() {
            None
        } else if own.is_empty() {
            Some(say!(lost_no_threat))
        } else {
            let can_be_blocked = own.len() <= variant.turn_length(computer);
            can_be_blocked.then(|| say!(lost_few_threats, numbers = or_list(own.iter())))
        }
    }
}
