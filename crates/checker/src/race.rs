//! The rules of proof where both players build. One side *plays*: the proof gives its moves, against every move of its
//! opponent's. It is to win, or for half of a tie only to *hold*, which means that the opponent does not win.

use std::io::Read;

use crate::Claim;
use crate::position::Position;
use crate::rejection::Flaw;
use crate::rules::{Checker, all_answered, done, proved};
use crate::set::Set;

#[derive(Clone)]
struct Race<const W: usize> {
    player: Position<W>,
    opponent: Position<W>,
    /// The numbers that the player and the opponent have taken since the claimed position.
    taken: [Set<W>; 2],
}

impl<const W: usize> Race<W> {
    fn after(&self, own: Set<W>, theirs: Set<W>) -> Self {
        let mut next = self.clone();
        next.player.give_to_builder(own);
        next.player.give_to_blocker(theirs);
        next.opponent.give_to_builder(theirs);
        next.opponent.give_to_blocker(own);
        next.taken = [self.taken[0].or(own), self.taken[1].or(theirs)];
        next.player.drop_repeats();
        next.opponent.drop_repeats();
        next
    }
}

/// The proof for one side.
struct Part<'a, const W: usize, R> {
    checker: &'a mut Checker<W, R>,
    start: &'a Race<W>,
    must_win: bool,
    /// What was taken in each kept position, and whether its proof has ended.
    kept: Vec<([Set<W>; 2], bool)>,
}

pub fn root<const W: usize>(checker: &mut Checker<W, impl Read>, claim: &Claim) -> Result<(), Flaw> {
    let (is_creators_turn, _) = claim.turn_after(claim.moves.len());
    let players_are_creator = match claim.creator_wins {
        Some(creator_wins) => vec![creator_wins],
        // The second player cannot win an empty board, since the first could steal the strategy.
        None if claim.moves.is_empty() => vec![!is_creators_turn],
        None => vec![!is_creators_turn, is_creators_turn],
    };
    for is_creator in players_are_creator {
        let [creator, breaker] = claim.positions()?;
        let (player, opponent) = if is_creator { (creator, breaker) } else { (breaker, creator) };
        let start = Race { player, opponent, taken: [Set::EMPTY; 2] };
        let mut part =
            Part { checker, start: &start, must_win: claim.creator_wins.is_some(), kept: Vec::new() };
        match part.checker.input.byte()? {
            b'F' if is_creator == is_creators_turn => part.answer(&start, Set::EMPTY)?,
            rule => part.node(&start.after(Set::EMPTY, Set::EMPTY), rule)?,
        }
    }
    Ok(())
}

impl<const W: usize, R: Read> Part<'_, W, R> {
    /// Shows that the player wins, or holds, with the opponent to move.
    fn node(&mut self, race: &Race<W>, mut rule: u8) -> Result<(), Flaw> {
        let is_lost =
            race.opponent.is_won() || (!race.player.is_won() && race.opponent.threats() != Set::EMPTY);
        if is_lost {
            return Err(Flaw::Outrun);
        }
        let bytes = size_of_val(&race.player.needs[..]) + size_of_val(&race.opponent.needs[..]);
        self.checker.use_memory(bytes)?;
        let id = self.kept.len();
        let is_kept = rule == b'K';
        if is_kept {
            self.checker.use_memory(2 * size_of::<([Set<W>; 2], bool)>())?;
            self.kept.push((race.taken, false));
            rule = self.checker.input.byte()?;
        }
        match rule {
            b'U' => self.reuse(race)?,
            b'D' => done(&race.player, 1)?,
            b'B' if !self.must_win => {
                let rule = self.checker.input.byte()?;
                self.checker.node(race.opponent.clone(), rule, 1)?;
            }
            _ => self.replies(race, rule)?,
        }
        if is_kept {
            self.kept[id].1 = true;
        }
        self.checker.free_memory(bytes);
        Ok(())
    }

    /// USE: a position already proved settles one in which both sides have the same needs.
    fn reuse(&mut self, race: &Race<W>) -> Result<(), Flaw> {
        let id = self.checker.input.whole_number()?;
        let &[own, theirs] = proved(&self.kept, id)?;
        let kept = self.start.after(own, theirs);
        let is_same = kept.player.needs == race.player.needs && kept.opponent.needs == race.opponent.needs;
        if is_same { Ok(()) } else { Err(Flaw::FalseReuse(id)) }
    }

    /// Reads the player's answer to the opponent's number, if there is one, and the node that follows.
    fn answer(&mut self, race: &Race<W>, theirs: Set<W>) -> Result<(), Flaw> {
        let index = self.checker.number(race.player.free.without(theirs))?;
        self.checker.winners_moves.push(index + 1);
        let rule = self.checker.input.byte()?;
        self.node(&race.after(Set::of([index]), theirs), rule)?;
        self.checker.winners_moves.pop();
        Ok(())
    }

    /// Answers to the opponent's moves, up to END. A threat leaves only its block.
    fn replies(&mut self, race: &Race<W>, mut rule: u8) -> Result<(), Flaw> {
        let Race { player, opponent, .. } = race;
        let mut unanswered = player.threats();
        if unanswered == Set::EMPTY {
            unanswered = player.numbers_in_needs().or(opponent.numbers_in_needs());
        }
        if self.must_win && player.needs.is_empty() {
            return Err(Flaw::NotWon);
        }
        while rule != b'E' {
            unanswered = match rule {
                b'R' => {
                    let theirs = Set::of([self.checker.number(player.free)?]);
                    self.answer(race, theirs)?;
                    unanswered.without(theirs)
                }
                b'T' if !self.must_win => unanswered.and(self.checker.take(opponent, rule, 1)?),
                b'S' => unanswered.and(self.checker.symmetry(&[player, opponent], unanswered)?),
                _ => return Err(Flaw::UnknownRule(rule)),
            };
            rule = self.checker.input.byte()?;
        }
        all_answered(unanswered)
    }
}
