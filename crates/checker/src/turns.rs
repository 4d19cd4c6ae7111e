//! Whether a Breaker who takes several numbers can spoil all of Creator's wins at once.

use crate::rejection::Flaw;
use crate::set::Set;

/// Up to `left` numbers that meet every one of `sets`, if there are such. The search can take exponential time, so it
/// uses up `work`, by one for each set that it looks at.
pub fn meeting_all<const W: usize>(
    sets: &[Set<W>],
    left: usize,
    work: &mut u64,
) -> Result<Option<Set<W>>, Flaw> {
    *work = work.checked_sub(sets.len() as u64 + 1).ok_or(Flaw::TooMuchWork)?;
    let Some(&smallest) = sets.iter().min_by_key(|set| set.len()) else { return Ok(Some(Set::EMPTY)) };
    let choices = match left {
        0 => Set::EMPTY,
        1 => sets.iter().fold(smallest, |all, &set| all.and(set)),
        _ => smallest,
    };
    // One of the choices must be taken. Once one has failed, the later branches need not take it.
    let mut failed = Set::EMPTY;
    for index in choices.members() {
        *work = work.checked_sub(sets.len() as u64).ok_or(Flaw::TooMuchWork)?;
        let missed: Vec<Set<W>> =
            sets.iter().filter(|set| !set.has(index)).map(|set| set.without(failed)).collect();
        if let Some(rest) = meeting_all(&missed, left - 1, work)? {
            return Ok(Some(rest.or(Set::of([index]))));
        }
        failed = failed.or(Set::of([index]));
    }
    Ok(None)
}
