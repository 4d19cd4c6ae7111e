//! The hunt's tree. It holds only positions that are not settled, so a paused hunt needs no other state.

use super::outlook::{BREADTH, HuntedNeeds, Waiting, WorkLeft, list_creators_moves};
use crate::bits::Bits;
use crate::sequence::Player;
use crate::solver::found::Found;

/// How many of Breaker's moves have a node at once. Most positions are left before the first is settled.
const REPLIES_AT_ONCE: usize = 4;

/// An attack that came to nothing. Another might still win.
const FAILED: Found<1> = Found { winner: Player::Breaker, certain: false, best: None, zone: Bits::ALL };

/// A position that is not settled.
#[derive(Default)]
pub struct Node {
    /// The move that leads to it.
    pub index: u8,
    pub work: WorkLeft,
    /// How many nodes there are below it.
    pub descendants: u32,
    pub moves: Option<Box<Moves>>,
}

impl Node {
    fn leaf(index: usize, work: WorkLeft) -> Self {
        Self { index: index as u8, work, descendants: 0, moves: None }
    }

    /// Roughly the memory that the tree takes. A node's share of its parent's [`Moves`] is as large as itself.
    pub fn bytes(&self) -> usize {
        2 * size_of::<Self>() * self.descendants as usize
    }

    /// Drops the smallest subtrees, until the tree takes at most `bytes` bytes. Their roots keep their estimates, and
    /// the table keeps what was settled in them, so they soon grow back if they are wanted.
    pub fn shrink_to(&mut self, bytes: usize) {
        let mut least_kept = 16;
        while self.bytes() > bytes {
            self.drop_subtrees_under(least_kept);
            least_kept *= 2;
        }
    }

    fn drop_subtrees_under(&mut self, least_kept: u32) {
        if self.descendants < least_kept {
            self.moves = None;
        }
        self.descendants = 0;
        for next in self.moves.iter_mut().flat_map(|moves| &mut moves.listed) {
            next.drop_subtrees_under(least_kept);
            self.descendants += next.descendants + 1;
        }
    }
}

/// The moves of a position that are not yet refuted.
pub struct Moves {
    pub listed: Vec<Node>,
    waiting: Waiting,
    /// The numbers that Creator's wins rely on, over all of Breaker's moves that have been refuted.
    zone: Bits<1>,
}

/// A summary of the estimates of a node's moves.
pub struct Survey {
    pub work: WorkLeft,
    /// The place of the move that looks quickest to win by.
    pub best: usize,
    /// The work to win by the next quickest.
    pub second_best: f32,
    pub descendants: u32,
}

impl Moves {
    /// Creator's best moves. With none worth trying, the attack has failed.
    #[inline(always)]
    pub fn for_creator(needs: &HuntedNeeds) -> Result<Self, Found<1>> {
        let mut listed = Vec::with_capacity(BREADTH.into());
        list_creators_moves(needs, |index, work| listed.push(Node::leaf(index, work)));
        Self { listed, waiting: Waiting::default(), zone: Bits::EMPTY }.unless_empty()
    }

    /// Breaker's moves in `among`. Any other move loses to a win that relies on `zone`.
    #[inline(always)]
    pub fn for_breaker(needs: &HuntedNeeds, among: Bits<1>, zone: Bits<1>) -> Result<Self, Found<1>> {
        let listed = Vec::with_capacity(REPLIES_AT_ONCE.min(among.len()));
        let mut moves = Self { listed, waiting: Waiting::among(among, needs), zone };
        moves.list_waiting_replies(needs);
        moves.unless_empty()
    }

    #[inline(always)]
    fn unless_empty(self) -> Result<Self, Found<1>> {
        if self.listed.is_empty() { Err(FAILED) } else { Ok(self) }
    }

    #[inline(always)]
    fn list_waiting_replies(&mut self, needs: &HuntedNeeds) {
        let room = REPLIES_AT_ONCE - self.listed.len();
        let list = |index, work| self.listed.push(Node::leaf(index, work));
        self.waiting.list_best(needs, room, list);
    }

    /// Combines the moves' estimates. To win, one move must be shown to win; to lose, all must be shown to lose.
    #[inline(always)]
    pub fn survey(&self) -> Survey {
        let work = WorkLeft { to_win: f32::INFINITY, to_lose: self.waiting.to_lose };
        let mut survey = Survey { work, best: 0, second_best: f32::INFINITY, descendants: 0 };
        for (place, next) in self.listed.iter().enumerate() {
            survey.descendants += next.descendants + 1;
            survey.work.to_lose += next.work.to_win;
            if next.work.to_lose < survey.work.to_win {
                survey.second_best = survey.work.to_win;
                survey.work.to_win = next.work.to_lose;
                survey.best = place;
            } else if next.work.to_lose < survey.second_best {
                survey.second_best = next.work.to_lose;
            }
        }
        survey
    }

    /// Takes in the result of the move at `place`. Gives the position's own result, if that settles it.
    #[inline(always)]
    pub fn learn(
        &mut self,
        needs: &HuntedNeeds,
        mover: Player,
        place: usize,
        found: Found<1>,
    ) -> Option<Found<1>> {
        let index = self.listed.swap_remove(place).index.into();
        match (mover, found.winner) {
            (Player::Creator, Player::Creator) => Some(found.by(index)),
            (Player::Creator, Player::Breaker) => self.listed.is_empty().then_some(FAILED),
            (Player::Breaker, Player::Breaker) => Some(FAILED),
            (Player::Breaker, Player::Creator) => {
                // The same win answers every move outside its zone.
                self.zone |= found.zone;
                self.listed.retain(|next| found.zone.contains(next.index.into()));
                if !self.waiting.numbers.is_empty() {
                    self.waiting.numbers &= found.zone;
                    self.list_waiting_replies(needs);
                }
                self.listed.is_empty().then_some(Found::won(Player::Creator, self.zone))
            }
        }
    }
}
