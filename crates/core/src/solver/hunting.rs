//! Drives a hunt in slices, on one thread or several.

use super::allowance::{Allowance, SLICE};
use super::found::Found;
use super::hunt::{HuntRoot, K};
use super::needs::{List, Needs};
use super::order::Ranking;
use super::passes::{Root, Searcher, Width};
use super::shared_search::SharedSearch;
use super::symmetry::{Symmetry, images, keeping};
use crate::bits::Bits;
use crate::sequence::Player;

/// The trees may take half as many bytes as the table may, and each stays within these bounds. A smaller one would
/// forget too much to get on, and a larger one would take seconds to shrink or to drop.
const SMALLEST_TREE: usize = 16 << 20;
const LARGEST_TREE: usize = 1 << 30;

impl Searcher {
    /// Creator's win, if a hunt finds one. The needs must be those of a board or block that is worth hunting on,
    /// and the path must have Creator's numbers there.
    pub async fn hunt<const W: usize>(&self, root: Root<'_, W>, allowance: &mut Allowance) -> Option<Found<W>>
    where
        Self: Width<W>,
    {
        debug_assert!(root.path.is_endless(), "a hunt does not keep the distance");
        let Root { needs, to_move, path } = root;
        let owned = path.owned.resize();
        let shortest = needs.iter().map(Bits::len).min()?;
        // In the first round all moves look alike, and one tree for them all would only fill the memory.
        match (to_move, shortest) {
            (_, 0) => None,
            (Player::Creator, K) => {
                let first = central_move(needs)?;
                let symmetries = keeping(path.symmetries, Bits::<W>::single(first));
                let owned = owned | Bits::single(first);
                let found =
                    self.hunt_each_reply(&needs.claimed(first), owned, &symmetries, allowance).await?;
                Some(found.by(first))
            }
            (Player::Breaker, size) if size >= K - 1 => {
                self.hunt_each_reply(needs, owned, path.symmetries, allowance).await
            }
            _ => self.hunt_all(vec![HuntRoot::new(needs.clone(), owned, to_move)], allowance).await,
        }
    }

    /// Hunts for Creator's win after each move of Breaker's. The strongest comes first, so that a failure comes early.
    async fn hunt_each_reply<const W: usize>(
        &self,
        needs: &List<W>,
        owned: Bits<W>,
        symmetries: &[Symmetry],
        allowance: &mut Allowance,
    ) -> Option<Found<W>>
    where
        Self: Width<W>,
    {
        let is_first_image =
            |&index: &usize| images::<W>(symmetries, index).into_iter().all(|image| index <= image);
        let ranking = Ranking::for_breaker(needs);
        let replies = ranking.in_order(needs.numbers()).filter(is_first_image);
        let roots =
            replies.map(|reply| HuntRoot::new(needs.blocked(reply), owned, Player::Creator)).collect();
        self.hunt_all(roots, allowance).await?;
        Some(Found::won(Player::Creator, needs.numbers()))
    }

    /// Hunts in each position in turn, one to a thread. If Creator wins them all, it gives one of those wins.
    async fn hunt_all<const W: usize>(
        &self,
        mut roots: Vec<HuntRoot<W>>,
        allowance: &mut Allowance,
    ) -> Option<Found<W>>
    where
        Self: Width<W>,
    {
        let hunt = self.hunter()?;
        loop {
            let threads = self.threads.clamp(1, roots.len());
            let active = &mut roots[..threads];
            let steps = SLICE.min(allowance.left());
            let slice = self.with_table(|table| match active {
                [_, _, ..] if cfg!(not(target_family = "wasm")) => {
                    self.add_up(SharedSearch::run(active, |_, hunt_root| hunt(hunt_root, table, steps)))
                }
                _ => hunt(&mut active[0], table, steps),
            });
            let may_go_on = allowance.spend(slice.steps).await;
            let room = (self.memory / 2 / threads).clamp(SMALLEST_TREE, LARGEST_TREE);
            for hunt_root in &mut roots[..threads] {
                if hunt_root.found.is_some_and(|found| found.winner == Player::Breaker) {
                    return None;
                }
                if hunt_root.tree.bytes() > room {
                    hunt_root.tree.shrink_to(room / 2);
                }
            }
            roots.retain(|hunt_root| hunt_root.found.is_none());
            if roots.is_empty() {
                return slice.found;
            }
            may_go_on?;
        }
    }
}

/// The most central of the first moves that score within 5% of the best. It wins sooner than the top scorer does.
fn central_move<const W: usize>(needs: &List<W>) -> Option<usize> {
    let ranking = Ranking::for_creator(needs);
    let top_score = ranking.score(ranking.best(needs.numbers())?);
    let is_good = |&index: &usize| 20 * ranking.score(index) >= 19 * top_score;
    let good: Vec<usize> = needs.numbers().into_iter().filter(is_good).collect();
    good.get((good.len() - 1) / 2).copied()
}
