//! Who wins a variant's game, and what the computer takes.

use std::cmp::Reverse;

use crate::bits::Bits;
use crate::sequence::{Board, Game, GameResult, Number, PLAYERS, Player, Position, Rules, Variant};
use crate::solver::{Allowance, ENDLESS, List, Method, Needs, Searcher, Turn, after_a_claim, falling};

/// The computer looks for short wins first: up to this many numbers more than a sequence has.
const SPARE_TURNS: usize = 3;

/// Answers questions about the positions of one set of rules. `None` means that the allowance ran out.
pub struct VariantSolver {
    rules: Rules,
    pub(crate) searcher: Searcher,
}

impl VariantSolver {
    /// Under a second of work in a browser: the most that the computer spends on a turn.
    pub const STEPS_FOR_A_TURN: u64 = 40_000_000;

    /// It keeps what it finds in at most `memory` bytes.
    pub fn new(rules: Rules, memory: usize) -> Self {
        let method =
            if rules.variant() == Variant::BothBuild { Method::FULL } else { Method::SEVERAL_BLOCKS };
        Self { rules, searcher: Searcher::new(method, memory, 1) }
    }

    /// The same solver, searching with this many threads.
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.searcher.threads = threads;
        self
    }

    /// How many positions it has worked out and put in its table.
    pub fn positions(&self) -> u64 {
        self.searcher.positions.get()
    }

    /// The size of its table.
    pub fn bytes_used(&self) -> usize {
        self.searcher.bytes_used()
    }

    /// The free numbers, with the most promising first. A win at once leads, and then a block.
    pub fn ranked_moves(&self, position: &Position) -> Vec<Number> {
        let mover = position.to_move();
        let [own, theirs] = [mover, mover.opponent()].map(|side| List::<4>::of_side(position, side));
        let [wins, blocks] = [own.threats(), theirs.threats()];
        let [built, blocked] = [own, theirs].map(|needs| needs.weigh(&falling(1 << 16, 40)));
        let mut moves: Vec<Number> = position.free().iter().collect();
        moves.sort_by_key(|number| {
            let index = number.index();
            Reverse((wins.contains(index), blocks.contains(index), built[index] + blocked[index]))
        });
        moves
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
            match self.holding_numbers(position, turns, allowance).await? {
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
                    if self
                        .can_force(&position.after(moves[place]), mover, after_a_claim(turns), allowance)
                        .await?
                    {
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
        for builder in builders {
            if self.can_force(position, builder, ENDLESS, allowance).await? {
                return Some(GameResult::Wins(builder));
            }
        }
        Some(variant.result_without_a_sequence())
    }

    fn horizons(&self) -> impl Iterator<Item = u8> + use<> {
        (1..=(self.rules.k() + SPARE_TURNS) as u8).chain([ENDLESS])
    }

    fn is_narrow(&self) -> bool {
        self.rules.n() <= Bits::<1>::CAPACITY
    }

    async fn can_force(
        &self,
        position: &Position,
        builder: Player,
        turns: u8,
        allowance: &mut Allowance,
    ) -> Option<bool> {
        if self.is_narrow() {
            self.searcher.can_force::<1>(position, builder, turns, allowance).await
        } else {
            self.searcher.can_force::<4>(position, builder, turns, allowance).await
        }
    }

    async fn holding_numbers(
        &self,
        position: &Position,
        turns: u8,
        allowance: &mut Allowance,
    ) -> Option<Option<Vec<Number>>> {
        if self.is_narrow() {
            self.searcher.holding_numbers::<1>(position, turns, allowance).await
        } else {
            self.searcher.holding_numbers::<4>(position, turns, allowance).await
        }
    }
}

fn is_empty(position: &Position) -> bool {
    position.free().len() == position.rules().n()
}

/// On an empty circle, every first number is as good as any other.
fn is_an_empty_circle(position: &Position) -> bool {
    position.rules().board() == Board::Wrap && is_empty(position)
}
