//! Many games dealt at random.

use super::deal::play;
use super::fraction::Fraction;
use super::rules::{CardRules, Deck, Ending};
use crate::random::Random;

/// The most games in a sample. Their shares are then within about 0.003 of the chances.
pub const MOST_DEALS: usize = 100_000;
/// The score is noted each time that the number of games has grown by a twelfth, which spaces the notes evenly
/// on a logarithmic scale.
const GROWTH: usize = 12;

/// How the games so far have ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// How many there have been.
    pub dealt: usize,
    /// How many had each ending, in the order of [`CardRules::endings`].
    pub counts: Vec<usize>,
}

impl Score {
    /// The share of the games that had the ending at this place in [`Self::counts`]. With no games it is 0.
    pub fn share(&self, place: usize) -> Fraction {
        Fraction::new(self.counts[place].into(), self.dealt.max(1).into())
    }
}

/// A run of games with one deck. A seed gives the same games in every release.
pub struct Sample {
    rules: CardRules,
    deck: Deck,
    random: Random,
    score: Score,
    history: Vec<Score>,
}

impl Sample {
    /// A sample in which nothing has been dealt.
    pub fn new(rules: CardRules, deck: Deck, seed: u64) -> Self {
        let score = Score { dealt: 0, counts: vec![0; rules.players() + 1] };
        Self { rules, deck, random: Random::new(seed, 1), score, history: Vec::new() }
    }

    /// The score after the last game.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// The score after each call of [`Self::deal_towards`] that dealt a game.
    pub fn history(&self) -> &[Score] {
        &self.history
    }

    /// The players' losses, and the draw if this deck allows one, in the order of [`Score::counts`].
    pub fn endings(&self) -> impl Iterator<Item = Ending> + use<> {
        let can_draw = self.deck.m <= self.rules.most_reds_in_a_draw(self.deck.n);
        self.rules.endings().filter(move |&ending| ending != Ending::Draw || can_draw)
    }

    /// Deals a few more games, up to `games` in all. Call it until the score has reached that many.
    pub fn deal_towards(&mut self, games: usize) {
        let dealt = self.score.dealt;
        if dealt >= games {
            return;
        }
        for _ in dealt..games.min(dealt + dealt / GROWTH + 1) {
            self.deal_one();
        }
        self.history.push(self.score.clone());
    }

    /// Plays one game. Each card is chosen as it is drawn, so the rest of the deck is never shuffled.
    fn deal_one(&mut self) {
        let mut reds = self.deck.m as u32;
        let order = (1..=self.deck.n as u32).rev().map(|cards| {
            let is_red = self.random.below(cards) < reds;
            reds -= u32::from(is_red);
            is_red
        });
        let place = match play(&self.rules, order, |_| ()) {
            Ending::Loses(player) => player - 1,
            Ending::Draw => self.rules.players(),
        };
        self.score.counts[place] += 1;
        self.score.dealt += 1;
    }
}
