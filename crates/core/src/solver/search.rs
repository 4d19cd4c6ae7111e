//! Depth-first search with its own stack, so that it can stop after any node and go on later.

use super::needs::{WHOLE, danger, weights};
use super::table::{self, Key, Table};
use crate::bits::Bits;
use crate::sequence::Player;

/// A horizon that no game reaches.
pub const ENDLESS: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Found<const W: usize> {
    pub winner: Player,
    /// The free numbers that the winner's strategy relies on.
    pub zone: Bits<W>,
    pub best: Option<u8>,
}

impl<const W: usize> Found<W> {
    const HELD: Self = Self { winner: Player::Breaker, zone: Bits::ALL, best: None };

    pub fn resize<const V: usize>(self) -> Found<V> {
        Found { winner: self.winner, zone: self.zone.resize(), best: self.best }
    }
}

struct Frame<const W: usize> {
    needs: Vec<Bits<W>>,
    to_move: Player,
    horizon: u8,
    /// The moves still to try, the best last.
    moves: Vec<usize>,
    trying: usize,
    zone: Bits<W>,
    key: Option<Key>,
}

pub struct Search<const W: usize> {
    stack: Vec<Frame<W>>,
    settled: Option<Found<W>>,
}

impl<const W: usize> Search<W> {
    pub fn new(needs: Vec<Bits<W>>, to_move: Player, horizon: u8, table: &Table) -> Self {
        let mut search = Self { stack: Vec::new(), settled: None };
        search.visit(needs, to_move, horizon, table);
        search
    }

    /// Searches until `steps` run out; a node costs about one step for each of its needs.
    pub fn run(&mut self, table: &mut Table, steps: &mut u64) -> Option<Found<W>> {
        while let Some(frame) = self.stack.last_mut() {
            let (mover, tried) = (frame.to_move, Bits::single(frame.trying));
            let found = match self.settled.take() {
                Some(reply) if reply.winner == mover => {
                    Found { winner: mover, zone: reply.zone | tried, best: Some(frame.trying as u8) }
                }
                Some(reply) => {
                    // A move outside the zone of a win already found loses to that same win.
                    frame.zone |= reply.zone;
                    frame.moves.retain(|&index| reply.zone.contains(index));
                    continue;
                }
                None if *steps == 0 => return None,
                None => match frame.moves.pop() {
                    None if mover == Player::Creator => Found::HELD,
                    None => Found { winner: Player::Creator, zone: frame.zone, best: None },
                    Some(index) => {
                        frame.trying = index;
                        *steps = steps.saturating_sub(16 + frame.needs.len() as u64);
                        let (needs, taken) = (frame.needs.iter().copied(), Bits::single(index));
                        let (needs, horizon) = match mover {
                            Player::Creator => (
                                needs.map(|need| need - taken).collect(),
                                frame.horizon - u8::from(frame.horizon != ENDLESS),
                            ),
                            Player::Breaker => {
                                (needs.filter(|need| !need.meets(taken)).collect(), frame.horizon)
                            }
                        };
                        self.visit(needs, mover.opponent(), horizon, table);
                        continue;
                    }
                },
            };
            if let Some(key) = frame.key {
                table.insert(key, found);
            }
            self.stack.pop();
            self.settled = Some(found);
        }
        self.settled
    }

    /// Settles a position at a glance, or stacks it.
    fn visit(&mut self, mut needs: Vec<Bits<W>>, to_move: Player, horizon: u8, table: &Table) {
        needs.retain(|need| need.len() <= horizon.into());
        let threats = needs.iter().filter(|need| need.len() == 1).fold(Bits::EMPTY, |all, &need| all | need);
        let total: u32 = needs.iter().map(|&need| danger(need)).sum();
        let creator_wins = |zone, best| Some(Found { winner: Player::Creator, zone, best });
        let key = (to_move == Player::Creator).then(|| table::key(&needs, horizon));
        self.settled = match (to_move, threats.first()) {
            _ if needs.contains(&Bits::EMPTY) => creator_wins(Bits::EMPTY, None),
            (Player::Creator, Some(last)) => creator_wins(Bits::single(last), Some(last as u8)),
            (Player::Breaker, _) if threats.len() > 1 => {
                creator_wins(threats.into_iter().take(2).collect(), None)
            }
            (Player::Creator, _) if total < WHOLE / 2 => Some(Found::HELD),
            (Player::Breaker, _) if total < WHOLE => Some(Found::HELD),
            _ => key.and_then(|key| table.get(key)),
        };
        if self.settled.is_none() {
            let weights = weights(&needs);
            let mut moves: Vec<usize> = match threats.first() {
                Some(block) => vec![block],
                None => (0..64 * W).filter(|&index| weights[index] > 0).collect(),
            };
            moves.sort_by_key(|&index| weights[index]);
            self.stack.push(Frame { needs, to_move, horizon, moves, trying: 0, zone: threats, key });
        }
    }
}
