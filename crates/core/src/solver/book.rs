//! The opening book: the few positions of k = 5 that take too long to solve at the board.
//!
//! Each entry is a winner and a line of numbers, with the *loser* to move: `c` is Creator's, `b` is
//! Breaker's and `.` is free. By Strategy I, Creator's wins carry over to any block of a larger board,
//! and Breaker's to any smaller line.

use std::fmt;
use std::ops::RangeInclusive;

use super::verdict::Verdict;
use crate::sequence::{
    Board, ByPlayer, Number, NumberSet, PLAYERS, Player, Position, Rules, Setup, StandardPosition,
};

/// The only length of sequence that the book knows.
pub const BOOK_K: usize = 5;
/// The book that Turnwise ships, for [`Book::parse`]. The page loads this file only when it needs it.
pub const BOOK_TEXT: &str = include_str!("../../data/book.txt");

const LETTERS: ByPlayer<char> = ByPlayer { creator: 'c', breaker: 'b' };
const FREE_LETTER: char = '.';
/// An entry longer than this is a sign of a damaged file.
const LONGEST_ENTRY: usize = 64;

/// Known winners, and all that follows from them. It prints as the text that [`Book::parse`] reads.
///
/// ```
/// use turnwise_core::sequence::Position;
/// use turnwise_core::solver::{BOOK_TEXT, Book};
/// use turnwise_core::{Board, Player, Rules};
///
/// let book = Book::parse(BOOK_TEXT).unwrap();
/// let position = Position::opening(Rules::new(200, 5, Board::Line, Player::Creator)?);
/// assert_eq!(book.verdict(position.as_standard().unwrap()).unwrap().winner, Player::Creator);
/// # Ok::<(), turnwise_core::RulesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(Vec<Fact>);

/// One entry of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fact {
    winner: Player,
    n: usize,
    owned: ByPlayer<NumberSet>,
}

/// Where a book entry is placed on a board: its index i falls on `origin` + `direction`·i.
#[derive(Clone, Copy)]
struct Placing {
    origin: isize,
    direction: isize,
}

/// A placing of a book entry under which the winner stands at least as well on the board as in the entry.
struct Fit {
    /// The one number that the winner must still take to match the entry. The winner is then to move.
    lacking: Option<Number>,
}

impl Book {
    /// Reads one entry from each line of the text. `None` if any is malformed.
    pub fn parse(text: &str) -> Option<Self> {
        text.lines().map(Fact::parse).collect::<Option<_>>().map(Self)
    }

    /// Each position that it states, with its winner.
    pub fn entries(&self) -> impl Iterator<Item = (Position, Player)> {
        self.0.iter().filter_map(|fact| {
            let to_move = fact.winner.opponent();
            let rules = Rules::new(fact.n, BOOK_K, Board::Line, to_move).ok()?;
            let position = Position::try_from(Setup { rules, owned: fact.owned, to_move }).ok()?;
            Some((position, fact.winner))
        })
    }

    /// Who wins, if that follows from an entry. A winner who is to move with no `best` can afford any move.
    pub fn verdict(&self, position: StandardPosition) -> Option<Verdict> {
        if position.rules().k() != BOOK_K {
            return None;
        }
        let fits = self.0.iter().filter_map(|fact| Some((fact.winner, fact.best_fit(&position)?)));
        let (winner, fit) = fits.min_by_key(|(_, fit)| fit.lacking.is_some())?;
        Some(Verdict { winner, best: fit.lacking, zone: position.free() })
    }

    /// Adds a position on a line that `winner` wins with the loser to move. Gives the number of entries.
    pub(super) fn add(&mut self, position: &Position, winner: Player) -> usize {
        let owned = ByPlayer::from_fn(|player| position.owned_by(player));
        self.0.push(Fact { winner, n: position.rules().n(), owned });
        self.0.len()
    }
}

impl Fact {
    fn parse(text: &str) -> Option<Self> {
        let (name, letters) = text.split_once(' ')?;
        let winner = PLAYERS.into_iter().find(|player| player.name_in_files() == name)?;
        let is_known = |letter| [LETTERS.creator, LETTERS.breaker, FREE_LETTER].contains(&letter);
        if !(BOOK_K..=LONGEST_ENTRY).contains(&letters.len()) || !letters.chars().all(is_known) {
            return None;
        }
        let owned = ByPlayer::from_fn(|player| {
            letters.match_indices(LETTERS[player]).map(|(index, _)| Number::from_index(index)).collect()
        });
        Some(Self { winner, n: letters.len(), owned })
    }

    fn owner(&self, index: usize) -> Option<Player> {
        PLAYERS.into_iter().find(|&player| self.owned[player].contains(Number::from_index(index)))
    }

    /// Tries every shift and mirror image, and prefers a fit that needs no move, then the most central move.
    fn best_fit(&self, position: &Position) -> Option<Fit> {
        let placings = self.offsets(position.rules())?.flat_map(|offset| {
            let mirrored = Placing { origin: offset + self.n as isize - 1, direction: -1 };
            [Placing { origin: offset, direction: 1 }, mirrored]
        });
        let off_centre = |number: Number| (2 * number.get()).abs_diff(position.rules().n() + 1);
        placings
            .filter_map(|placing| self.fit(placing, position))
            .min_by_key(|fit| fit.lacking.map(off_centre))
    }

    /// Where on a board the entry may begin. A win for Creator must lie inside the board, and a win for Breaker must
    /// cover it.
    fn offsets(&self, rules: Rules) -> Option<RangeInclusive<isize>> {
        let spare = rules.n() as isize - self.n as isize;
        match self.winner {
            Player::Creator if spare >= 0 => Some(0..=spare),
            Player::Breaker if spare <= 0 && rules.board() == Board::Line => Some(spare..=0),
            _ => None,
        }
    }

    fn fit(&self, placing: Placing, position: &Position) -> Option<Fit> {
        let loser = self.winner.opponent();
        let mut lacking = None;
        for index in 0..self.n {
            let number = placing.number(index, position.rules());
            // What lies off a smaller board is as good as Breaker's.
            let owner = number.map_or(Some(Player::Breaker), |number| position.owner(number));
            let wanted = self.owner(index);
            let is_as_good = owner == wanted || owner == Some(self.winner) || wanted == Some(loser);
            if is_as_good {
                continue;
            }
            let can_be_taken = owner.is_none() && lacking.is_none() && position.to_move() == self.winner;
            if !can_be_taken {
                return None;
            }
            lacking = number;
        }
        Some(Fit { lacking })
    }
}

impl Placing {
    /// `None` off the board.
    fn number(self, index: usize, rules: Rules) -> Option<Number> {
        let place = usize::try_from(self.origin + self.direction * index as isize).ok()?;
        (place < rules.n()).then(|| Number::from_index(place))
    }
}

impl fmt::Display for Book {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for fact in &self.0 {
            let letter = |index| fact.owner(index).map_or(FREE_LETTER, |owner| LETTERS[owner]);
            let letters: String = (0..fact.n).map(letter).collect();
            writeln!(formatter, "{} {letters}", fact.winner.name_in_files())?;
        }
        Ok(())
    }
}
