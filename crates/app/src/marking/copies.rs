//! Finds work that was handed in by someone other than the student who did it.

use std::collections::BTreeMap;

use super::class_list::Lookup;
use super::marked_hand_in::MarkedHandIn;
use super::person::Person;
use super::received::Decision;
use crate::names::{Likeness, Name};

/// One student, with everything that they have handed in.
pub type Pile<'a> = (&'a Person, &'a mut Vec<MarkedHandIn>);

/// Sets [`MarkedHandIn::copy_of`] on each copy that the teacher has not accepted. If it is not clear which of two
/// students did a piece of work, it is a copy for both.
pub fn flag_copies(piles: &mut [Pile<'_>]) {
    let lookup = Lookup::new(piles.iter().map(|(person, _)| *person));
    let mut by_work: BTreeMap<_, Vec<(usize, &MarkedHandIn)>> = BTreeMap::new();
    for (student, (_, hand_ins)) in piles.iter().enumerate() {
        hand_ins
            .iter()
            .for_each(|hand_in| by_work.entry(hand_in.work_key()).or_default().push((student, hand_in)));
    }
    let owner_if_copied = |student: usize, hand_in: &MarkedHandIn| {
        let claim = |&(student, hand_in): &(usize, &MarkedHandIn)| Claim::new(lookup.name(student), hand_in);
        let own = piles[student].1.iter().filter(|own| own.is_same_work(hand_in));
        let own_claims: Vec<Claim> = own.map(|own| claim(&(student, own))).collect();
        let alike = by_work[&hand_in.work_key()].iter();
        let mut rivals = alike.filter(|(sender, other)| *sender != student && other.is_same_work(hand_in));
        let mut rival = || rivals.find(|rival| !own_claims.iter().any(|own| own.beats(&claim(rival))));
        // The student who did the work need not have handed it in.
        let named = || {
            let typed = Name::of(&hand_in.name);
            let is_own_name =
                lookup.name(student).is_empty() || lookup.name(student).likeness(&typed) >= Likeness::Close;
            lookup.with_name(&typed).first().copied().filter(|_| !is_own_name)
        };
        named().or_else(|| rival().map(|(other, _)| *other))
    };
    let owners: Vec<Vec<Option<String>>> = (0..piles.len())
        .map(|student| {
            let owner = |hand_in| owner_if_copied(student, hand_in).map(|owner| piles[owner].0.name.clone());
            piles[student].1.iter().map(owner).collect()
        })
        .collect();
    for ((_, hand_ins), owners) in piles.iter_mut().zip(owners) {
        for (hand_in, owner) in hand_ins.iter_mut().zip(owners) {
            hand_in.copy_of = owner.filter(|_| hand_in.received.decision != Some(Decision::Accepted));
        }
    }
}

/// What one hand-in says for its sender being the author of the work.
struct Claim {
    typed_name: String,
    likeness: Likeness,
    changed_at: Option<u64>,
}

impl Claim {
    fn new(sender: &Name, hand_in: &MarkedHandIn) -> Self {
        let likeness = sender.likeness(&Name::of(&hand_in.name));
        Self { typed_name: hand_in.name.clone(), likeness, changed_at: hand_in.changed_at }
    }

    /// The name on the work decides. If each has put their own name on it, the one who did so first is the author.
    fn beats(&self, other: &Self) -> bool {
        let are_both_own =
            self.likeness.min(other.likeness) >= Likeness::Close && self.typed_name != other.typed_name;
        if are_both_own { self.changed_at < other.changed_at } else { self.likeness > other.likeness }
    }
}
