//! What a figure shows of a game, whatever its rules.

use serde::{Deserialize, Serialize};
use turnwise_core::sequence::{PLAYERS, Position, Threat};
use turnwise_core::variants::{Variant, VariantGame, Verdict};
use turnwise_core::{Game, Number, Outcome, Player, Rules, Sequence};

use crate::link::Page;
use crate::playable::Playable;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    pub(super) rules: Rules,
    pub(super) variant: Option<Variant>,
    /// Every number taken, in order.
    pub(super) moves: Vec<(Number, Player)>,
    pub(super) state: State,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum State {
    Playing {
        to_move: Player,
        threats: Vec<(Player, Threat)>,
    },
    Made(Player, Sequence),
    /// Breaker has blocked every sequence.
    Blocked,
    Tied,
}

impl Diagram {
    /// `None` under the standard rules.
    pub fn variant(&self) -> Option<Variant> {
        self.variant
    }

    /// The position in sight, if the page is for playing a game.
    pub fn of(page: &Page) -> Option<Self> {
        match page {
            Page::Variant(setup) => Some(Self::from(&setup.shown())),
            _ => page.play_setup().map(|setup| Self::from(&setup.shown())),
        }
    }
}

impl From<&Game> for Diagram {
    fn from(game: &Game) -> Self {
        let position = Position::from(game);
        let state = match game.outcome() {
            Some(Outcome::CreatorWins(sequence)) => State::Made(Player::Creator, sequence),
            Some(_) => State::Blocked,
            None => {
                let threats = position.threats().0.into_iter().map(|threat| (Player::Creator, threat));
                State::Playing { to_move: position.to_move(), threats: threats.collect() }
            }
        };
        Self { rules: game.rules(), variant: None, moves: with_owners(game), state }
    }
}

impl From<&VariantGame> for Diagram {
    fn from(game: &VariantGame) -> Self {
        let state = match (game.ending(), game.winning_sequence()) {
            (Some(Verdict::Wins(side)), Some(sequence)) => State::Made(side, sequence),
            (Some(Verdict::Wins(_)), None) => State::Blocked,
            (Some(Verdict::Tie), _) => State::Tied,
            (None, _) => {
                let threats_of = |side| game.threats(side).0.into_iter().map(move |threat| (side, threat));
                let threats = PLAYERS.into_iter().flat_map(threats_of).collect();
                State::Playing { to_move: game.mover(game.moves().len()), threats }
            }
        };
        Self { rules: game.rules(), variant: Some(game.variant()), moves: with_owners(game), state }
    }
}

fn with_owners(game: &impl Playable) -> Vec<(Number, Player)> {
    game.moves().iter().enumerate().map(|(index, &number)| (number, game.mover(index))).collect()
}
