//! Which searches are linked into a program. The search is compiled once for each form of needs, and together those are
//! most of a worker's download. They are reached only through a [`Method`], so the linker drops the ones that a program
//! does not name.

use super::hunt::{HuntSlice, hunt_slice};
use super::needs::{List, SmallestForm};
use super::path::Path;
use super::search::Search;
use super::trail::SliceResult;
use super::{several_blocks, standard};
use crate::sequence::{Player, Rules};

/// Runs one slice of a search, on sets of `W` words.
pub(super) type RunSlice<const W: usize> = fn(&mut Search<W>, &List<W>, Player, Path) -> SliceResult<W>;

/// The searches that a [`Solver`](super::Solver) can call on.
#[derive(Clone, Copy)]
pub struct Method {
    pub(super) suits: fn(Rules) -> bool,
    pub(super) one_word: RunSlice<1>,
    pub(super) four_words: Option<RunSlice<4>>,
    pub(super) hunt: Option<HuntSlice<1>>,
}

impl Method {
    /// Every search, for every board.
    pub const FULL: Self = Self {
        suits: |_| true,
        one_word: any_one_word,
        four_words: Some(any_four_words),
        hunt: Some(hunt_slice),
    };

    /// The search against several numbers a turn, for every board.
    pub(crate) const SEVERAL_BLOCKS: Self =
        Self { suits: |_| true, one_word: blocks_one_word, four_words: Some(blocks_four_words), hunt: None };

    /// Only the search that `FULL` itself uses where [`is_small_board`] holds. There the two give the same answers
    /// in the same steps. On any other board, every answer is "unknown".
    pub const LIGHT: Self =
        Self { suits: is_small_board, one_word: smallest_form, four_words: None, hunt: None };
}

/// Whether [`Method::LIGHT`] can search this board: k is at most 5, and there are at most 64 sequences. On a line, that
/// is n ≤ 17 for k = 3, n ≤ 21 for k = 4, and n ≤ 24 for k = 5. Calling this links no search code into a program.
///
/// ```
/// use turnwise_core::{Board, Player, Rules, solver::is_small_board};
///
/// assert!(is_small_board(Rules::new(21, 4, Board::Line, Player::Creator)?));
/// assert!(!is_small_board(Rules::new(22, 4, Board::Line, Player::Creator)?));
/// # Ok::<(), turnwise_core::RulesError>(())
/// ```
pub fn is_small_board(rules: Rules) -> bool {
    let has_few_sequences = rules.sequences().nth(SmallestForm::MOST_NEEDS).is_none();
    rules.k() <= SmallestForm::LONGEST_NEED && has_few_sequences
}

// These are not generic, so the search is compiled in this crate, and not again in each crate that awaits it.

#[inline(never)]
fn any_one_word(search: &mut Search<1>, needs: &List<1>, to_move: Player, path: Path) -> SliceResult<1> {
    standard::run(search, needs, to_move, path)
}

#[inline(never)]
fn any_four_words(search: &mut Search<4>, needs: &List<4>, to_move: Player, path: Path) -> SliceResult<4> {
    standard::run(search, needs, to_move, path)
}

#[inline(never)]
fn smallest_form(search: &mut Search<1>, needs: &List<1>, to_move: Player, path: Path) -> SliceResult<1> {
    standard::run_in_smallest_form(search, needs, to_move, path)
}

#[inline(never)]
fn blocks_one_word(search: &mut Search<1>, needs: &List<1>, to_move: Player, path: Path) -> SliceResult<1> {
    several_blocks::run(search, needs, to_move, path)
}

#[inline(never)]
fn blocks_four_words(search: &mut Search<4>, needs: &List<4>, to_move: Player, path: Path) -> SliceResult<4> {
    several_blocks::run(search, needs, to_move, path)
}
