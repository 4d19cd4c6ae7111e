//! The rules of proof. Each *node* shows that the winner wins a position in which the loser is to move.
//!
//! A position is its free numbers and its *needs*: what Creator lacks of each unblocked sequence.
//! Two facts are used throughout. An extra number never hurts its owner. And Creator is helped by more
//! needs and by smaller ones.

use std::io::Read;

use crate::input::Input;
use crate::rejection::Flaw;
use crate::set::Set;
use crate::{Claim, Limits, Rejection};

/// The Erdős–Selfridge danger of a finished sequence. Each missing number halves it.
const FULL_DANGER: u64 = 1 << 16;

#[derive(Clone)]
struct Position<const W: usize> {
    free: Set<W>,
    needs: Vec<Set<W>>,
}

impl<const W: usize> Position<W> {
    fn give_to_creator(&mut self, numbers: Set<W>) {
        self.free = self.free.without(numbers);
        self.needs.iter_mut().for_each(|need| *need = need.without(numbers));
    }

    fn give_to_breaker(&mut self, numbers: Set<W>) {
        self.free = self.free.without(numbers);
        self.needs.retain(|need| need.and(numbers) == Set::EMPTY);
    }

    /// Drops repeats, and needs that include a need of two: neither changes who wins.
    fn tidy(&mut self) {
        self.needs.sort_unstable();
        self.needs.dedup();
        // Any subset of the needs of two is sound here, and a limit keeps this quick whatever the file holds.
        let twos: Vec<_> = self.needs.iter().copied().filter(|need| need.len() == 2).take(128).collect();
        self.needs.retain(|&need| !twos.iter().any(|&two| two != need && need.includes(two)));
    }

    /// The danger of the needs that include these numbers.
    fn danger(&self, through: Set<W>) -> u64 {
        self.needs.iter().filter(|need| need.includes(through)).map(|need| FULL_DANGER >> need.len()).sum()
    }
}

struct Checker<const W: usize, R> {
    input: Input<R>,
    n: usize,
    creator_wins: bool,
    /// The needs of each kept position, and whether its proof has ended.
    kept: Vec<(Box<[Set<W>]>, bool)>,
    memory_used: usize,
    memory_limit: usize,
    winners_moves: Vec<usize>,
}

pub fn verify<const W: usize>(
    claim: &Claim,
    input: Input<impl Read>,
    limits: Limits,
) -> Result<(), Rejection> {
    let (n, creator_wins, memory_limit) = (claim.n, claim.creator_wins, limits.memory);
    let mut checker = Checker::<W, _> {
        input,
        n,
        creator_wins,
        kept: Vec::new(),
        memory_used: 0,
        memory_limit,
        winners_moves: Vec::new(),
    };
    checker.root(claim).map_err(|flaw| {
        let mut rejection = Rejection::at(checker.input.offset, flaw);
        rejection.winners_moves = checker.winners_moves;
        rejection
    })
}

impl<const W: usize, R: Read> Checker<W, R> {
    /// A winner who is to move either takes a number, or shows a win even after passing.
    fn root(&mut self, claim: &Claim) -> Result<(), Flaw> {
        let (free, needs) = claim.position()?;
        let position = Position { free, needs };
        match self.input.byte()? {
            b'T' if claim.winner_is_to_move() => drop(self.take(&position)?),
            rule => self.node(position, rule)?,
        }
        self.input.end()
    }

    fn node(&mut self, mut position: Position<W>, mut rule: u8) -> Result<(), Flaw> {
        let bytes = size_of_val(&position.needs[..]);
        self.use_memory(bytes)?;
        let first_kept = self.kept.len();
        loop {
            match rule {
                b'P' if !self.creator_wins => self.pair(&mut position)?,
                b'K' => self.keep(&mut position)?,
                _ => break,
            }
            rule = self.input.byte()?;
        }
        let kept_here = first_kept..self.kept.len();
        position.tidy();
        match rule {
            b'U' => self.reuse(&position)?,
            b'C' if !self.creator_wins => count(&position)?,
            b'D' if self.creator_wins => done(&position)?,
            _ => self.replies(&position, rule)?,
        }
        self.kept[kept_here].iter_mut().for_each(|(_, proved)| *proved = true);
        self.memory_used -= bytes;
        Ok(())
    }

    /// PAIR: Breaker answers either number with the other, which blocks every need that has both.
    /// For the other needs, assume the worst: that Creator has both.
    fn pair(&mut self, position: &mut Position<W>) -> Result<(), Flaw> {
        let (a, b) = (usize::from(self.input.byte()?), usize::from(self.input.byte()?));
        if a == b || !position.free.has(a) || !position.free.has(b) {
            return Err(Flaw::FalsePair(a + 1, b + 1));
        }
        let pair = Set::of([a, b]);
        position.needs.retain(|need| !need.includes(pair));
        position.give_to_creator(pair);
        Ok(())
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
            position.give_to_breaker(outside)
        } else {
            position.give_to_creator(outside)
        }
        Ok(zone)
    }

    /// KEEP: remembers the position, within a zone, for later use.
    fn keep(&mut self, position: &mut Position<W>) -> Result<(), Flaw> {
        self.zone(position)?;
        position.tidy();
        self.use_memory(size_of_val(&position.needs[..]) + 64)?;
        self.kept.push((position.needs.as_slice().into(), false));
        Ok(())
    }

    /// USE: a position already proved settles one that is at least as good for the winner. One set of
    /// needs is no better for Creator than another if each of its needs includes one of the other's.
    fn reuse(&mut self, position: &Position<W>) -> Result<(), Flaw> {
        let id = self.input.whole_number()?;
        let proved = usize::try_from(id).ok().and_then(|id| self.kept.get(id)).filter(|(_, proved)| *proved);
        let (kept, here) = (&proved.ok_or(Flaw::Cycle(id))?.0[..], &position.needs[..]);
        let (weaker, stronger) = if self.creator_wins { (kept, here) } else { (here, kept) };
        let is_matched = |need: &Set<W>| {
            stronger.binary_search(need).is_ok() || stronger.iter().any(|&other| need.includes(other))
        };
        if weaker.iter().all(is_matched) { Ok(()) } else { Err(Flaw::FalseReuse(id)) }
    }

    /// TAKE: the winner takes a number, and wins within a zone. Returns that number and the zone, which are the only
    /// moves of the loser's that this does not answer.
    fn take(&mut self, position: &Position<W>) -> Result<Set<W>, Flaw> {
        let index = usize::from(self.input.byte()?);
        if !position.free.has(index) {
            return Err(Flaw::IllegalMove(index + 1));
        }
        self.winners_moves.push(index + 1);
        let (mut next, taken) = (position.clone(), Set::of([index]));
        if self.creator_wins {
            next.give_to_creator(taken)
        } else {
            next.give_to_breaker(taken)
        }
        let zone = self.zone(&mut next)?;
        let rule = self.input.byte()?;
        self.node(next, rule)?;
        self.winners_moves.pop();
        Ok(zone.or(taken))
    }

    /// Answers to the loser's moves, up to END. Moves in no need are no better than any other.
    fn replies(&mut self, position: &Position<W>, mut rule: u8) -> Result<(), Flaw> {
        let in_needs = position.needs.iter().fold(Set::EMPTY, |all, &need| all.or(need));
        match self.creator_wins {
            true if in_needs == Set::EMPTY => return Err(Flaw::NotWon),
            false if position.needs.contains(&Set::EMPTY) => return Err(Flaw::Lost),
            _ => {}
        }
        let mut unanswered = in_needs;
        while rule != b'E' {
            unanswered = unanswered.and(match rule {
                b'T' => self.take(position)?,
                b'S' => self.symmetry(position, unanswered)?,
                _ => return Err(Flaw::UnknownRule(rule)),
            });
            rule = self.input.byte()?;
        }
        if !self.creator_wins {
            unanswered = worth_answering(position, unanswered);
        }
        unanswered.members().next().map_or(Ok(()), |index| Err(Flaw::MissingReply(index + 1)))
    }

    /// SYMMETRY: a relabelling that keeps the needs takes answered moves to answered moves.
    /// Returns the image of the unanswered ones.
    fn symmetry(&mut self, position: &Position<W>, unanswered: Set<W>) -> Result<Set<W>, Flaw> {
        let (factor, shift, n) = (usize::from(self.input.byte()?), usize::from(self.input.byte()?), self.n);
        let image = |set: Set<W>| Set::of(set.members().map(|index| (factor * index + shift) % n));
        let is_one_to_one = image(Set::of(0..n)) == Set::of(0..n);
        let keeps_needs =
            position.needs.iter().all(|&need| position.needs.binary_search(&image(need)).is_ok());
        if is_one_to_one && keeps_needs { Ok(image(unanswered)) } else { Err(Flaw::FalseSymmetry) }
    }

    fn use_memory(&mut self, bytes: usize) -> Result<(), Flaw> {
        self.memory_used += bytes;
        if self.memory_used > self.memory_limit {
            Err(Flaw::TooMuchMemory(self.memory_limit / 1_000_000))
        } else {
            Ok(())
        }
    }
}

/// COUNT: Erdős and Selfridge (1973): with Creator to move, Breaker wins if the danger is below one half.
fn count<const W: usize>(position: &Position<W>) -> Result<(), Flaw> {
    if position.danger(Set::EMPTY) < FULL_DANGER / 2 { Ok(()) } else { Err(Flaw::FalseCount) }
}

/// DONE: Creator has a sequence, or two threats, of which Breaker can stop only one. The needs are tidy, so
/// two threats are two different numbers.
fn done<const W: usize>(position: &Position<W>) -> Result<(), Flaw> {
    let threats = position.needs.iter().filter(|need| need.len() == 1).count();
    if position.needs.contains(&Set::EMPTY) || threats >= 2 { Ok(()) } else { Err(Flaw::NotWon) }
}

/// Two kinds of Creator move need no answer. After a *weak* one the danger is below 1, so Breaker, to move,
/// wins by the count. A *dominated* one is only in needs that also hold an answered or weak move; swapping
/// the two numbers shows that it is no better than that move.
fn worth_answering<const W: usize>(position: &Position<W>, unanswered: Set<W>) -> Set<W> {
    let danger = position.danger(Set::EMPTY);
    let strong = Set::of(
        unanswered.members().filter(|&index| danger + position.danger(Set::of([index])) >= FULL_DANGER),
    );
    Set::of(strong.members().filter(|&index| {
        let always_with = position
            .needs
            .iter()
            .filter(|need| need.has(index))
            .fold(position.free, |all, &need| all.and(need));
        strong.includes(always_with)
    }))
}
