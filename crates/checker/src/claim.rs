//! What a file says it proves, and the position that this describes.

use std::fmt;
use std::io::Read;

use crate::input::Input;
use crate::rejection::Flaw;
use crate::set::Set;

/// A position, and who wins it. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub(crate) n: usize,
    k: usize,
    wraps: bool,
    creator_starts: bool,
    moves: Vec<usize>,
    pub(crate) creator_wins: bool,
    line: String,
}

impl Claim {
    pub(crate) fn read(input: &mut Input<impl Read>) -> Result<Self, Flaw> {
        let first_line =
            input.line().map_err(|flaw| if let Flaw::Truncated = flaw { Flaw::NotAProof } else { flaw })?;
        match first_line.strip_prefix("turnwise-proof ").and_then(|version| version.parse().ok()) {
            Some(1) => {}
            Some(version) => return Err(Flaw::Version(version)),
            None => return Err(Flaw::NotAProof),
        }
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
        let creator_wins = either(field("winner"), "creator", "breaker")?;
        if words.next().is_some() {
            return Err(Flaw::BadClaim("end"));
        }
        Ok(Self { n, k, wraps, creator_starts, moves, creator_wins, line })
    }

    /// Its fields as the file has them: `n`, `k`, `board`, `first`, `moves` and `winner`.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.line.split(' ').filter_map(|word| word.split_once('='))
    }

    pub(crate) fn winner_is_to_move(&self) -> bool {
        self.creator_wins == (self.creator_starts == self.moves.len().is_multiple_of(2))
    }

    /// After the moves: the free numbers, and what Creator lacks of each unblocked sequence.
    pub(crate) fn position<const W: usize>(&self) -> Result<(Set<W>, Vec<Set<W>>), Flaw> {
        let (n, k) = (self.n, self.k);
        let mut needs = Vec::new();
        for start in 0..n {
            for step in (1..n).filter(|step| self.wraps || start + (k - 1) * step < n) {
                needs.push(Set::of((0..k).map(|place| (start + place * step) % n)));
            }
        }
        needs.retain(|sequence| sequence.len() as usize == k);
        needs.sort_unstable();
        needs.dedup();
        let mut free = Set::of(0..n);
        for (turn, &number) in self.moves.iter().enumerate() {
            if !free.has(number - 1) || needs.is_empty() || needs.contains(&Set::EMPTY) {
                return Err(Flaw::IllegalMove(number));
            }
            free = free.without(Set::of([number - 1]));
            if self.creator_starts == turn.is_multiple_of(2) {
                needs.iter_mut().for_each(|need| *need = need.and(free));
            } else {
                needs.retain(|need| !need.has(number - 1));
            }
        }
        Ok((free, needs))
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

    /// Whether the winner is Creator.
    pub fn creator_wins(&self) -> bool {
        self.creator_wins
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [winner, first] =
            [self.creator_wins, self.creator_starts].map(|is| if is { "Creator" } else { "Breaker" });
        let board = if self.wraps { "on a circle" } else { "on a line" };
        write!(formatter, "{winner} wins n={}, k={}, {board}, {first} first", self.n, self.k)?;
        for (place, number) in self.moves.iter().enumerate() {
            write!(formatter, "{}{number}", if place == 0 { ", after " } else { "-" })?;
        }
        Ok(())
    }
}
