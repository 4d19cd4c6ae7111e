//! The rules of proof where Breaker only blocks. Each *node* shows that the winner wins a position in which the loser is
//! to move.
//!
//! Two facts are used throughout. An extra number never hurts its owner. And Creator is helped by more needs and by
//! smaller ones.

use std::io::Read;

use crate::input::Input;
use crate::position::{Count, Position};
use crate::rejection::Flaw;
use crate::set::Set;
use crate::turns::meeting_all;
use crate::{Claim, Limits};

/// With one block a turn, tidying uses only so many needs of two. Version 1 fixed that, and its proofs rely on it.
const TWOS_WITH_ONE_BLOCK: usize = 128;
/// For each byte that a file may have, the search for Breaker's turns may look at this many sets.
const WORK_FOR_A_BYTE: u64 = 100;

pub struct Checker<const W: usize, R> {
    pub input: Input<R>,
    pub winners_moves: Vec<usize>,
    n: usize,
    /// How many numbers Breaker takes a turn.
    q: usize,
    count: Count,
    creator_wins: bool,
    /// The needs of each kept position, and whether its proof has ended.
    kept: Vec<(Box<[Set<W>]>, bool)>,
    memory_used: usize,
    memory_limit: usize,
    work_left: u64,
}

impl<const W: usize, R: Read> Checker<W, R> {
    pub fn new(claim: &Claim, input: Input<R>, limits: Limits) -> Self {
        Self {
            input,
            winners_moves: Vec::new(),
            n: claim.n,
            q: claim.blocks,
            count: Count::new(claim.blocks),
            // Where both build, these rules serve only a side that blocks.
            creator_wins: claim.creator_wins == Some(true) && !claim.both_build,
            kept: Vec::new(),
            memory_used: 0,
            memory_limit: limits.memory,
            work_left: limits.file.saturating_mul(WORK_FOR_A_BYTE),
        }
    }

    /// A winner who is to move either takes numbers, or shows a win even after passing.
    pub fn root(&mut self, claim: &Claim) -> Result<(), Flaw> {
        let [position, _] = claim.positions()?;
        let (is_creators_turn, left) = claim.turn_after(claim.moves.len());
        let is_winners_turn = is_creators_turn == self.creator_wins;
        match self.input.byte()? {
            rule @ (b'T' | b'M') if is_winners_turn => self.take(&position, rule, left).map(drop),
            rule => self.node(position, rule, if is_creators_turn { self.q } else { left }),
        }
    }

    /// If Breaker is the loser, `left` is how many numbers Breaker is about to take.
    pub fn node(&mut self, mut position: Position<W>, rule: u8, left: usize) -> Result<(), Flaw> {
        let bytes = size_of_val(&position.needs[..]);
        self.use_memory(bytes)?;
        let first_kept = self.kept.len();
        let rule = self.pairs_and_keeps(&mut position, rule)?;
        let kept_here = first_kept..self.kept.len();
        match rule {
            b'U' => self.reuse(&position),
            b'C' if !self.creator_wins => self.small_count(&position),
            b'D' if self.creator_wins => done(&position, left),
            b'A' if self.creator_wins && self.q > 1 => any_two(&position, left + self.q + 2),
            _ if self.creator_wins && self.q > 1 => self.replies_to_turns(&position, rule, left),
            _ => self.replies(&position, rule),
        }?;
        self.kept[kept_here].iter_mut().for_each(|(_, proved)| *proved = true);
        self.free_memory(bytes);
        Ok(())
    }

    /// Reads the rules that begin a node, and tidies its position. Returns the rule that follows.
    fn pairs_and_keeps(&mut self, position: &mut Position<W>, mut rule: u8) -> Result<u8, Flaw> {
        loop {
            rule = match rule {
                b'P' if !self.creator_wins => self.pairs(position)?,
                b'K' => self.keep(position)?,
                _ => break,
            }
        }
        self.tidy(position);
        Ok(rule)
    }

    fn small_count(&self, position: &Position<W>) -> Result<(), Flaw> {
        if self.count.is_small(position) { Ok(()) } else { Err(Flaw::FalseCount) }
    }

    fn tidy(&self, position: &mut Position<W>) {
        position.tidy(if self.q == 1 { TWOS_WITH_ONE_BLOCK } else { usize::MAX });
    }

    /// A run of PAIR: Breaker answers a number with all its partners, which blocks every need that has a pair. For the
    /// other needs, assume the worst: that Creator has all these numbers. Returns the rule that follows.
    #[inline(never)]
    fn pairs(&mut self, position: &mut Position<W>) -> Result<u8, Flaw> {
        let mut partners = [0; 256];
        let mut paired = Set::EMPTY;
        let mut rule = b'P';
        while rule == b'P' {
            let (a, b) = (usize::from(self.input.byte()?), usize::from(self.input.byte()?));
            let has_room = |index: usize| position.free.has(index) && usize::from(partners[index]) < self.q;
            if a == b || !has_room(a) || !has_room(b) {
                return Err(Flaw::FalsePair(a + 1, b + 1));
            }
            partners[a] += 1_u8;
            partners[b] += 1;
            let pair = Set::of([a, b]);
            position.needs.retain(|need| !need.includes(pair));
            paired = paired.or(pair);
            rule = self.input.byte()?;
        }
        position.give_to_builder(paired);
        Ok(rule)
    }

    /// ZONE: the loser is given every free number outside it.
    fn zone(&mut self, position: &mut Position<W>) -> Result<Set<W>, Flaw> {
        let mut zone = Set::EMPTY;
        for place in 0..self.n.div_ceil(8) {
            zone.0[place / 8] |= u64::from(self.input.byte()?) << (place % 8 * 8);
        }
        if let Some(index) = zone.without(position.free).members().next() {
            return Err(Flaw::FalseZone(index + 1));
        }
        let outside = position.free.without(zone);
        if self.creator_wins {
            position.give_to_blocker(outside)
        } else {
            position.give_to_builder(outside)
        }
        Ok(zone)
    }

    /// KEEP: remembers the position, within a zone, for later use. Returns the rule that follows.
    fn keep(&mut self, position: &mut Position<W>) -> Result<u8, Flaw> {
        self.zone(position)?;
        self.tidy(position);
        self.use_memory(size_of_val(&position.needs[..]) + 64)?;
        self.kept.push((position.needs.as_slice().into(), false));
        self.input.byte()
    }

    /// USE: a position already proved settles one that is at least as good for the winner. One set of
    /// needs is no better for Creator than another if each of its needs includes one of the other's.
    fn reuse(&mut self, position: &Position<W>) -> Result<(), Flaw> {
        let id = self.input.whole_number()?;
        let (kept, here) = (&proved(&self.kept, id)?[..], &position.needs[..]);
        let (weaker, stronger) = if self.creator_wins { (kept, here) } else { (here, kept) };
        let is_matched = |need: &Set<W>| {
            stronger.binary_search(need).is_ok() || stronger.iter().any(|&other| need.includes(other))
        };
        if weaker.iter().all(is_matched) { Ok(()) } else { Err(Flaw::FalseReuse(id)) }
    }

    /// Reads a number, which must be free.
    pub fn number(&mut self, free: Set<W>) -> Result<usize, Flaw> {
        let index = usize::from(self.input.byte()?);
        if free.has(index) { Ok(index) } else { Err(Flaw::IllegalMove(index + 1)) }
    }

    /// TAKE, after any MORE: the winner takes up to `most` numbers, and wins within a zone. Returns those numbers and the
    /// zone. This answers every turn of the loser's that misses them.
    pub fn take(&mut self, position: &Position<W>, rule: u8, most: usize) -> Result<Set<W>, Flaw> {
        let moves_before = self.winners_moves.len();
        let taken = self.numbers_taken(position.free, rule, most)?;
        let mut next = position.clone();
        if self.creator_wins {
            next.give_to_builder(taken)
        } else {
            next.give_to_blocker(taken)
        }
        let zone = self.zone(&mut next)?;
        let rule = self.input.byte()?;
        self.node(next, rule, self.q)?;
        self.winners_moves.truncate(moves_before);
        Ok(zone.or(taken))
    }

    fn numbers_taken(&mut self, free: Set<W>, mut rule: u8, most: usize) -> Result<Set<W>, Flaw> {
        let mut taken = Set::EMPTY;
        loop {
            let is_last = rule == b'T';
            let has_room_for_more = rule == b'M' && taken.len() + 1 < most;
            if !is_last && !has_room_for_more {
                return Err(Flaw::UnknownRule(rule));
            }
            let index = self.number(free.without(taken))?;
            self.winners_moves.push(index + 1);
            taken = taken.or(Set::of([index]));
            if is_last {
                return Ok(taken);
            }
            rule = self.input.byte()?;
        }
    }

    /// Answers to the moves of a loser who takes one number, up to END. Moves in no need are no better than any other.
    fn replies(&mut self, position: &Position<W>, mut rule: u8) -> Result<(), Flaw> {
        let mut unanswered = position.numbers_in_needs();
        match self.creator_wins {
            true if unanswered == Set::EMPTY => return Err(Flaw::NotWon),
            false if position.is_won() => return Err(Flaw::Lost),
            _ => {}
        }
        while rule != b'E' {
            unanswered = unanswered.and(match rule {
                b'S' => self.symmetry(&[position], unanswered)?,
                _ => self.take(position, rule, self.q)?,
            });
            rule = self.input.byte()?;
        }
        if !self.creator_wins {
            unanswered = self.count.worth_answering(position, unanswered);
        }
        all_answered(unanswered)
    }

    /// Creator's answers to a turn of `left` numbers, up to END. The turn must block each threat, and meet what each
    /// answer relies on.
    fn replies_to_turns(&mut self, position: &Position<W>, mut rule: u8, left: usize) -> Result<(), Flaw> {
        let mut to_meet: Vec<Set<W>> = position.threats().members().map(|index| Set::of([index])).collect();
        let threats = to_meet.len();
        let mut last_take = None;
        while rule != b'E' {
            self.use_memory(size_of::<Set<W>>())?;
            to_meet.push(match (rule, last_take) {
                (b'S', Some(relied_on)) => self.symmetry(&[position], relied_on)?,
                _ => *last_take.insert(self.take(position, rule, 1)?),
            });
            rule = self.input.byte()?;
        }
        self.free_memory(size_of_val(&to_meet[threats..]));
        match meeting_all(&to_meet, left, &mut self.work_left)? {
            Some(turn) => Err(Flaw::MissingTurn(turn.members().map(|index| index + 1).collect())),
            None => Ok(()),
        }
    }

    /// SYMMETRY: a relabelling that keeps the needs takes answered moves to answered moves. Returns the image of `set`.
    pub fn symmetry(&mut self, positions: &[&Position<W>], set: Set<W>) -> Result<Set<W>, Flaw> {
        let (factor, shift, n) = (usize::from(self.input.byte()?), usize::from(self.input.byte()?), self.n);
        let image = |set: Set<W>| Set::of(set.members().map(|index| (factor * index + shift) % n));
        let is_one_to_one = image(Set::of(0..n)) == Set::of(0..n);
        let keeps_needs = positions.iter().all(|position| position.is_kept_by(image));
        if is_one_to_one && keeps_needs { Ok(image(set)) } else { Err(Flaw::FalseSymmetry) }
    }

    pub fn use_memory(&mut self, bytes: usize) -> Result<(), Flaw> {
        self.memory_used += bytes;
        if self.memory_used > self.memory_limit {
            Err(Flaw::TooMuchMemory(self.memory_limit / 1_000_000))
        } else {
            Ok(())
        }
    }

    pub fn free_memory(&mut self, bytes: usize) {
        self.memory_used -= bytes;
    }
}

/// What was kept under this id, if its proof has ended.
pub fn proved<T>(kept: &[(T, bool)], id: u64) -> Result<&T, Flaw> {
    match usize::try_from(id).ok().and_then(|id| kept.get(id)) {
        Some((position, true)) => Ok(position),
        _ => Err(Flaw::Cycle(id)),
    }
}

pub fn all_answered<const W: usize>(unanswered: Set<W>) -> Result<(), Flaw> {
    unanswered.members().next().map_or(Ok(()), |index| Err(Flaw::MissingReply(index + 1)))
}

/// DONE: the builder has a sequence, or more threats than the `left` numbers that the other side now takes.
pub fn done<const W: usize>(position: &Position<W>, left: usize) -> Result<(), Flaw> {
    if position.is_won() || position.threats().len() > left { Ok(()) } else { Err(Flaw::NotWon) }
}

/// ANY TWO: of at least `fewest` numbers, every two are a need. The needs are tidy, so none is counted twice.
fn any_two<const W: usize>(position: &Position<W>, fewest: usize) -> Result<(), Flaw> {
    let numbers = position.numbers_in_needs().len();
    let twos = position.needs.iter().filter(|need| need.len() == 2).count();
    if numbers >= fewest && 2 * twos == numbers * (numbers - 1) { Ok(()) } else { Err(Flaw::NotWon) }
}
