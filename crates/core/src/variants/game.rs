//! A game under a variant's rules.

use serde::{Deserialize, Serialize};

use super::rules::{Variant, Verdict};
use crate::sequence::{IllegalMove, Number, Player, Position, Rules, Sequence, Threat, Threats};

/// A variant, a board, and every number taken, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Variant, Rules, Vec<Number>)", into = "(Variant, Rules, Vec<Number>)")]
pub struct VariantGame {
    variant: Variant,
    moves: Vec<Number>,
    position: Position,
    ending: Option<Verdict>,
}

impl VariantGame {
    /// A game with no moves yet.
    pub fn new(variant: Variant, rules: Rules) -> Self {
        Self { variant, moves: Vec::new(), position: Position::opening(rules), ending: None }
    }

    /// The rules that it is played by.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The board, the length of a sequence, and who started.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The numbers taken, in order.
    pub fn moves(&self) -> &[Number] {
        &self.moves
    }

    /// Who owns what, for drawing. What the standard solver says of it does not hold here.
    pub fn board(&self) -> Position {
        self.position
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<Verdict> {
        self.ending
    }

    /// Whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Player> {
        self.ending.is_none().then_some(self.position.to_move())
    }

    /// Who makes the move with this index, counting from 0.
    pub fn mover(&self, index: usize) -> Player {
        self.variant.turn_at(self.rules().first(), index).0
    }

    /// How many numbers the side to move has yet to take in this turn.
    pub fn left_in_turn(&self) -> usize {
        let (_, left) = self.variant.turn_at(self.rules().first(), self.moves.len());
        left.min(self.rules().n() - self.moves.len())
    }

    /// Takes a number for the side to move. It changes nothing if it fails.
    pub fn play(&mut self, number: Number) -> Result<(), IllegalMove> {
        let mover = self.to_move().ok_or(IllegalMove::GameOver)?;
        if number.get() > self.rules().n() {
            return Err(IllegalMove::OffBoard(self.rules().n()));
        }
        if let Some(owner) = self.position.owner(number) {
            return Err(IllegalMove::Taken(owner));
        }
        self.take(number);
        if self.sequence_of(mover).is_some() {
            self.ending = Some(Verdict::Wins(mover));
        } else if [mover, mover.opponent()].into_iter().all(|side| self.open_to(side).next().is_none()) {
            self.ending = Some(self.variant.without_a_sequence());
        }
        Ok(())
    }

    /// The game after its first `count` moves, or the whole game if it has no more than that.
    pub fn rewound(&self, count: usize) -> Self {
        if count >= self.moves.len() {
            return self.clone();
        }
        let mut game = Self::new(self.variant, self.rules());
        self.moves[..count].iter().for_each(|&number| game.take(number));
        game
    }

    /// The sequence that ended the game, if one did.
    pub fn winning_sequence(&self) -> Option<Sequence> {
        let Verdict::Wins(winner) = self.ending? else { return None };
        self.sequence_of(winner)
    }

    /// The sequences that one more number would finish for this side, whoever is to move.
    pub fn threats(&self, side: Player) -> Threats {
        let threat = |sequence: Sequence| {
            let mut missing = sequence.numbers().filter(|&number| self.position.owner(number).is_none());
            let needs = missing.next()?;
            missing.next().is_none().then_some(Threat { sequence, needs })
        };
        let mut threats: Vec<Threat> = self.open_to(side).filter_map(threat).collect();
        threats.sort_by_key(|threat| threat.needs);
        threats.dedup_by_key(|threat| threat.needs);
        Threats(threats)
    }

    fn take(&mut self, number: Number) {
        self.moves.push(number);
        self.position = self.position.after(number).with_turn(self.mover(self.moves.len()));
    }

    fn sequence_of(&self, side: Player) -> Option<Sequence> {
        let owned = self.position.owned_by(side);
        self.open_to(side).find(|sequence| sequence.numbers().all(|number| owned.contains(number)))
    }

    /// The sequences with which a side could still win.
    fn open_to(&self, side: Player) -> impl Iterator<Item = Sequence> {
        let theirs = self.position.owned_by(side.opponent());
        let sequences = self.variant.builds(side).then(|| self.rules().sequences()).into_iter().flatten();
        sequences.filter(move |sequence| !sequence.numbers().any(|number| theirs.contains(number)))
    }
}

impl From<VariantGame> for (Variant, Rules, Vec<Number>) {
    fn from(game: VariantGame) -> Self {
        (game.variant, game.rules(), game.moves)
    }
}

impl TryFrom<(Variant, Rules, Vec<Number>)> for VariantGame {
    type Error = IllegalMove;

    fn try_from((variant, rules, moves): (Variant, Rules, Vec<Number>)) -> Result<Self, IllegalMove> {
        let mut game = Self::new(variant, rules);
        moves.into_iter().try_for_each(|number| game.play(number))?;
        Ok(game)
    }
}
