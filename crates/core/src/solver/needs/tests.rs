//! Each pruning rule on its own, against plain minimax on seeded sets of needs.

use std::collections::HashMap;

use super::count::breaker_wins_by_count;
use super::interface::Needs;
use super::list::List;
use super::packed::{Incidence, Packed};
use crate::bits::Bits;
use crate::random::Random;
use crate::sequence::Player;

const NUMBERS: usize = 8;

/// How many numbers Creator claims to win, or `None`.
fn minimax(
    needs: &[u64],
    free: u64,
    creator_moves: bool,
    seen: &mut HashMap<(Vec<u64>, u64), Option<u8>>,
) -> Option<u8> {
    if needs.contains(&0) || needs.is_empty() {
        return needs.contains(&0).then_some(0);
    }
    if let Some(&known) = seen.get(&(needs.to_vec(), free)) {
        return known;
    }
    let after = |index: usize| {
        let taken = 1 << index;
        let open = needs.iter().filter(|&need| creator_moves || need & taken == 0);
        let rest: Vec<u64> = open.map(|need| need & !taken).collect();
        minimax(&rest, free & !taken, !creator_moves, seen)
    };
    let results = Bits([free]).into_iter().map(after);
    let result = if creator_moves {
        results.flatten().min().map(|claims| claims + 1)
    } else {
        results.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max())
    };
    seen.insert((needs.to_vec(), free), result);
    result
}

fn claims(needs: impl Iterator<Item = Bits<1>>, creator_moves: bool) -> Option<u8> {
    let needs: Vec<u64> = needs.map(|need| need.0[0]).collect();
    minimax(&needs, needs.iter().fold(0, |all, need| all | need), creator_moves, &mut HashMap::new())
}

/// `test` is given a position with Creator to move and its true result, and says whether its rule applied.
fn holds_where_it_applies(test: impl Fn(Packed<1, 1, 5>, Option<u8>) -> bool) {
    let mut random = Random::new(2003, 0);
    let applied = (0..600).filter(|_| {
        let needs: Vec<Bits<1>> = (0..2 + random.below(10))
            .map(|_| {
                let mut numbers: [usize; NUMBERS] = std::array::from_fn(|index| index);
                random.shuffle(&mut numbers);
                numbers.into_iter().take([2, 3, 3, 3, 4, 4][random.below(6) as usize]).collect()
            })
            .collect();
        test(Packed::new(&mut Incidence::empty(), needs.iter().copied()), claims(needs.iter().copied(), true))
    });
    assert!(applied.count() >= 20);
}

#[test]
fn supersets_and_twins_keep_the_distance() {
    holds_where_it_applies(|mut needs, truth| {
        let before = needs.count();
        needs.simplify(|_, _| ());
        assert_eq!(claims(needs.iter(), true), truth);
        needs.count() < before
    });
}

#[test]
fn a_dominated_move_is_no_better_than_its_stand_in() {
    holds_where_it_applies(|mut needs, _| {
        let dominated = needs.simplify(|_, _| ());
        let after = |index: usize| claims(needs.claimed(index).iter(), false).unwrap_or(u8::MAX);
        assert!(dominated.numbers.into_iter().all(|index| after(dominated.by[index].into()) <= after(index)));
        !dominated.numbers.is_empty()
    });
}

#[test]
fn a_free_threat_keeps_the_winner() {
    holds_where_it_applies(|needs, truth| {
        let Some([taken, reply]) = needs.free_threat() else { return false };
        assert_eq!(claims(needs.claimed(taken).blocked(reply).iter(), true).is_some(), truth.is_some());
        true
    });
}

#[test]
fn a_pairing_is_disjoint_covers_every_need_and_wins() {
    holds_where_it_applies(|needs, truth| {
        let mut pairs: Vec<Bits<1>> = Vec::new();
        let found = needs.find_pairing(&mut 0, |a, b| pairs.push([a, b].into_iter().collect()));
        assert_eq!(pairs.iter().fold(Bits::EMPTY, |all, &pair| all | pair).len(), 2 * pairs.len());
        assert!(
            !found
                || (truth.is_none()
                    && needs.iter().all(|need| pairs.iter().any(|pair| pair.is_within(need))))
        );
        found
    });
}

#[test]
fn a_forced_win_works_inside_its_zone_and_in_time() {
    holds_where_it_applies(|needs, _| {
        let Some(win) = needs.forced_win(1, &mut 0) else { return false };
        let inside = List(needs.iter().filter(|need| need.is_within(win.zone)).collect());
        assert!(claims(inside.claimed(win.first).iter(), false).is_some_and(|claims| claims <= 2));
        true
    });
}

#[test]
fn a_low_danger_means_that_breaker_wins() {
    holds_where_it_applies(|needs, truth| {
        for index in needs.numbers().into_iter().filter(|&index| needs.is_weak(index, needs.danger())) {
            assert_eq!(claims(needs.claimed(index).iter(), false), None);
        }
        let is_low = breaker_wins_by_count(needs.danger(), Player::Creator);
        assert!(!is_low || truth.is_none());
        is_low
    });
}
