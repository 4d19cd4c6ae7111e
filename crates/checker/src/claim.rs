//! What a file says it proves, and the position that this describes.

use std::fmt;
use std::io::Read;

use crate::input::Input;
use crate::position::Position;
use crate::rejection::Flaw;
use crate::set::Set;

/// A position, and who wins it. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub(crate) both_build: bool,
    /// How many numbers Breaker takes a turn.
    pub(crate) blocks: usize,
    pub(crate) n: usize,
    k: usize,
    wraps: bool,
    creator_starts: bool,
    pub(crate) moves: Vec<usize>,
    /// `None` for a tie.
    pub(crate) creator_wins: Option<bool>,
    line: String,
}

impl Claim {
    pub(crate) fn read(input: &mut Input<impl Read>) -> Result<Self, Flaw> {
        let first_line =
            input.line().map_err(|flaw| if let Flaw::Truncated = flaw { Flaw::NotAProof } else { flaw })?;
        let names_its_rules =
            match first_line.strip_prefix("turnwise-proof ").and_then(|version| version.parse().ok()) {
                Some(1) => false,
                Some(2) => true,
                Some(version) => return Err(Flaw::Version(version)),
                None => return Err(Flaw::NotAProof),
            };
        let line = input.line()?;
        let mut words = line.split(' ');
        let mut field = |name: &'static str| {
            let value = words.next().and_then(|word| word.strip_prefix(name)?.strip_prefix('='));
            (value.unwrap_or_default(), name)
        };
        let number = |(text, name): (&str, _), least: usize, most: usize| {
            text.parse().ok().filter(|number| (least..=most).contains(number)).ok_or(Flaw::BadClaim(name))
        };
        let either = |(text, name): (&str, _), yes: &str, no: &str| {
            if text == yes || text == no { Ok(text == yes) } else { Err(Flaw::BadClaim(name)) }
        };
        let (both_build, blocks) = match names_its_rules.then(|| field("rules")) {
            None => (false, 1),
            Some(("both", _)) => (true, 1),
            Some((text, name)) => {
                (false, number((text.strip_prefix("breaker-").unwrap_or_default(), name), 2, 9)?)
            }
        };
        let n = number(field("n"), 2, 256)?;
        let k = number(field("k"), 2, n.min(16))?;
        let wraps = either(field("board"), "wrap", "line")?;
        let creator_starts = either(field("first"), "creator", "breaker")?;
        let moves = match field("moves") {
            ("-", _) => Vec::new(),
            (list, name) => {
                list.split('-').map(|text| number((text, name), 1, n)).collect::<Result<_, _>>()?
            }
        };
        let creator_wins = match field("winner") {
            ("tie", _) if both_build => None,
            winner => Some(either(winner, "creator", "breaker")?),
        };
        if words.next().is_some() {
            return Err(Flaw::BadClaim("end"));
        }
        Ok(Self { both_build, blocks, n, k, wraps, creator_starts, moves, creator_wins, line })
    }

    /// Its fields as the file has them: `n`, `k`, `board`, `first`, `moves` and `winner`. A variant's
    /// proof has `rules` before those.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.line.split(' ').filter_map(|word| word.split_once('='))
    }

    /// Whether Creator is to move after so many numbers are taken, and how many are left in that turn.
    pub(crate) fn turn_after(&self, moves: usize) -> (bool, usize) {
        let round = 1 + self.blocks;
        match (moves + usize::from(!self.creator_starts)) % round {
            0 => (true, 1),
            place => (false, round - place),
        }
    }

    /// The position after the moves, as Creator and as Breaker see it. A Breaker who only blocks has no needs.
    pub(crate) fn positions<const W: usize>(&self) -> Result<[Position<W>; 2], Flaw> {
        let (n, k) = (self.n, self.k);
        let mut needs = Vec::new();
        for start in 0..n {
            for step in (1..n).filter(|step| self.wraps || start + (k - 1) * step < n) {
                needs.push(Set::of((0..k).map(|place| (start + place * step) % n)));
            }
        }
        needs.retain(|sequence| sequence.len() == k);
        needs.sort_unstable();
        needs.dedup();
        let free = Set::of(0..n);
        let breakers_needs = if self.both_build { needs.clone() } else { Vec::new() };
        let mut sides = [needs, breakers_needs].map(|needs| Position { free, needs });
        for (place, &number) in self.moves.iter().enumerate() {
            let is_over =
                sides.iter().all(|side| side.needs.is_empty()) || sides.iter().any(Position::is_won);
            if is_over || !sides[0].free.has(number - 1) {
                return Err(Flaw::IllegalMove(number));
            }
            let mover = usize::from(!self.turn_after(place).0);
            sides[mover].give_to_builder(Set::of([number - 1]));
            sides[1 - mover].give_to_blocker(Set::of([number - 1]));
        }
        Ok(sides)
    }
}

/// For Turnwise's page, which words a claim in the reader's language.
#[cfg(feature = "internal")]
impl Claim {
    /// The board's size.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The sequences' length.
    pub fn k(&self) -> usize {
        self.k
    }

    /// Whether the board is a circle.
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    /// Whether Creator made, or makes, the game's first move.
    pub fn creator_starts(&self) -> bool {
        self.creator_starts
    }

    /// The moves that lead to the position.
    pub fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// The name of its variant, if it has one.
    pub fn rules(&self) -> Option<String> {
        match self.blocks {
            1 => self.both_build.then(|| "both".into()),
            blocks => Some(format!("breaker-{blocks}")),
        }
    }

    /// Whether the winner is Creator, or `None` for a tie.
    pub fn creator_wins(&self) -> Option<bool> {
        self.creator_wins
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |is_creator| if is_creator { "Creator" } else { "Breaker" };
        let first = name(self.creator_starts);
        let winner = self.creator_wins.map_or("Nobody", name);
        let board = if self.wraps { "on a circle" } else { "on a line" };
        write!(formatter, "{winner} wins n={}, k={}, {board}, {first} first", self.n, self.k)?;
        if self.both_build {
            write!(formatter, ", when both build")?;
        } else if self.blocks > 1 {
            write!(formatter, ", when Breaker takes {} numbers a turn", self.blocks)?;
        }
        for (place, number) in self.moves.iter().enumerate() {
            write!(formatter, "{}{number}", if place == 0 { ", after " } else { "-" })?;
        }
        Ok(())
    }
}
