//! Who wins a variant's game, and what the computer takes.

use super::search::{ANY_TURNS, Search};
use crate::bits::Bits;
use crate::sequence::{Board, Game, GameResult, Number, NumberSet, PLAYERS, Player, Position, Rules};
use crate::solver::{Allowance, Turn};

/// Short wins are looked for first: up to this many turns more than a sequence has numbers.
const SPARE_TURNS: usize = 3;

enum Width {
    Narrow(Search<1>),
    Wide(Search<4>),
}

macro_rules! either {
    ($width:expr, $search:ident => $work:expr) => {
        match $width {
            Width::Narrow($search) => $work,
            Width::Wide($search) => $work,
        }
    };
}

/// Answers questions about the positions of one set of rules. `None` means that the allowance ran out.
pub struct VariantSolver {
    rules: Rules,
    search: Width,
}

impl VariantSolver {
    /// About a second's work: the most that the computer spends on a turn.
    pub const STEPS_FOR_A_TURN: u64 = 100_000_000;

    /// It keeps what it finds in at most `memory` bytes.
    pub fn new(rules: Rules, memory: usize) -> Self {
        let search = if rules.n() <= Bits::<1>::CAPACITY {
            Width::Narrow(Search::new(rules, memory))
        } else {
            Width::Wide(Search::new(rules, memory))
        };
        Self { rules, search }
    }

    /// How many positions it has worked out and put in its table.
    pub fn positions(&self) -> u64 {
        either!(&self.search, search => search.positions())
    }

    /// The size of its table.
    pub fn bytes_used(&self) -> usize {
        either!(&self.search, search => search.bytes_used())
    }

    /// The free numbers, with the most promising first.
    pub fn ranked_moves(&self, position: &Position) -> Vec<Number> {
        either!(&self.search, search => search.ranked_moves(position, position.to_move()))
    }

    /// The numbers of a short win by threats alone for the side to move, which starts with one of `starts`. `None` if
    /// there is none, or the allowance runs out.
    pub async fn threat_chain(
        &self,
        position: &Position,
        starts: NumberSet,
        allowance: &mut Allowance,
    ) -> Option<Vec<Number>> {
        either!(&self.search, search => search.threat_chain(position, starts.0.resize(), allowance).await)
    }

    /// Partners that stop `builder`, who is to move, if a greedy choice finds them.
    pub async fn partners(
        &self,
        position: &Position,
        builder: Player,
        allowance: &mut Allowance,
    ) -> Option<Vec<[Number; 2]>> {
        either!(&self.search, search => search.partners(position, builder, allowance).await)
    }

    /// Beck's sum, as a top and a bottom, if it is small enough to stop `builder`, who is to move.
    pub fn small_danger(&self, position: &Position, builder: Player) -> Option<[u32; 2]> {
        either!(&self.search, search => search.small_danger(position, builder))
    }

    /// The best rest of the turn that it can find for the side to move.
    pub async fn best_turn(&self, game: &Game, allowance: &mut Allowance) -> Turn {
        if game.is_over() {
            return Turn { numbers: Vec::new(), proved: true };
        }
        self.best_turn_in(&game.position(), allowance).await
    }

    /// As [`Self::best_turn`], in the position of an unfinished game.
    pub async fn best_turn_in(&self, position: &Position, allowance: &mut Allowance) -> Turn {
        if self.rules.variant().builds(position.to_move()) {
            let mut moves = self.ranked_moves(position);
            let finished = self.put_best_first(position, &mut moves, allowance).await;
            return Turn { numbers: vec![moves[0]], proved: finished.is_some() };
        }
        let mut chosen = Vec::new();
        let finished = self.hold_out(position, &mut chosen, allowance).await;
        Turn { numbers: self.whole_turn(*position, &chosen), proved: finished.is_some() }
    }

    /// A turn of Breaker's: the chosen numbers, and then the most promising, until the turn or the game is over.
    fn whole_turn(&self, mut position: Position, chosen: &[Number]) -> Vec<Number> {
        let mut turn = Vec::new();
        while position.to_move() == Player::Breaker && position.open_sequences().next().is_some() {
            let moves = self.ranked_moves(&position);
            let number = *moves.iter().find(|number| chosen.contains(number)).unwrap_or(&moves[0]);
            turn.push(number);
            position = position.after(number);
        }
        turn
    }

    /// Chooses the turn of a Breaker who only blocks. It leaves in `chosen` the numbers that were seen to hold out
    /// longest.
    async fn hold_out(
        &self,
        position: &Position,
        chosen: &mut Vec<Number>,
        allowance: &mut Allowance,
    ) -> Option<()> {
        for turns in self.horizons() {
            match either!(&self.search, search => search.holding_numbers(position, turns, allowance).await?) {
                Some(numbers) => *chosen = numbers,
                None => break,
            }
        }
        Some(())
    }

    /// Brings a builder's best move to the front. If stopped, it leaves there one that has not been seen to lose.
    async fn put_best_first(
        &self,
        position: &Position,
        moves: &mut Vec<Number>,
        allowance: &mut Allowance,
    ) -> Option<()> {
        let mover = position.to_move();
        let other = mover.opponent();
        let variant = self.rules.variant();
        if moves.len() == 1 || is_an_empty_circle(position) {
            return Some(());
        }
        for turns in self.horizons() {
            if self.can_force(position, mover, turns, allowance).await? {
                for place in 0..moves.len() {
                    if self.can_force(&position.after(moves[place]), mover, turns - 1, allowance).await? {
                        moves.swap(0, place);
                        return Some(());
                    }
                }
            }
            if variant.builds(other) {
                if self.can_force(position, other, turns, allowance).await? {
                    // Every move loses, and the first holds out as long as any that was tried.
                    return Some(());
                }
                while moves.len() > 1
                    && self.can_force(&position.after(moves[0]), other, turns, allowance).await?
                {
                    moves.remove(0);
                }
            }
        }
        Some(())
    }

    /// The result with best play.
    pub async fn solve(&self, position: &Position, allowance: &mut Allowance) -> Option<GameResult> {
        assert_eq!(position.rules(), self.rules, "its table is for one set of rules");
        let variant = self.rules.variant();
        let mut builders: Vec<Player> = PLAYERS.into_iter().filter(|&side| variant.builds(side)).collect();
        builders.sort_by_key(|&side| side != position.to_move());
        if is_empty(position) {
            // Where both build, the second player cannot win: the first would steal the strategy.
            builders.truncate(1);
        }
        let position =
            &if is_an_empty_circle(position) { position.after(Number::from_index(0)) } else { *position };
        for turns in self.horizons() {
            for &builder in &builders {
                if self.can_force(position, builder, turns, allowance).await? {
                    return Some(GameResult::Wins(builder));
                }
            }
        }
        Some(variant.result_without_a_sequence())
    }

    fn horizons(&self) -> impl Iterator<Item = usize> + use<> {
        (1..=self.rules.k() + SPARE_TURNS).chain([ANY_TURNS])
    }

    async fn can_force(
        &self,
        position: &Position,
        builder: Player,
        turns: usize,
        allowance: &mut Allowance,
    ) -> Option<bool> {
        either!(&self.search, search => search.can_force(position, builder, turns, allowance).await)
    }
}

fn is_empty(position: &Position) -> bool {
    position.free().len() == position.rules().n()
}

/// On an empty circle, every first number is as good as any other.
fn is_an_empty_circle(position: &Position) -> bool {
    position.rules().board() == Board::Wrap && is_empty(position)
}
