//! Everyone who has done an assignment on one device.

use serde::{Deserialize, Serialize};

use super::hand_in::{HandIn, WorkId};
use super::progress::{Progress, ProgressAction};
use crate::names::{Likeness, Name, NameKey};

/// Each student's work, with that of whoever sat down most recently at the end. Which of them a tab shows is the
/// tab's own affair, so no tab can switch another to someone else's work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Students(Vec<Progress>);

impl FromIterator<Progress> for Students {
    fn from_iter<I: IntoIterator<Item = Progress>>(everyone: I) -> Self {
        Self(everyone.into_iter().collect())
    }
}

impl Students {
    pub fn latest_first(&self) -> impl Iterator<Item = &Progress> {
        self.0.iter().rev()
    }

    pub fn latest(&self) -> Option<&Progress> {
        self.0.last()
    }

    pub fn get(&self, id: WorkId) -> Option<&Progress> {
        self.0.iter().find(|progress| progress.id() == id)
    }

    pub fn get_mut(&mut self, id: WorkId) -> Option<&mut Progress> {
        self.0.iter_mut().find(|progress| progress.id() == id)
    }

    /// Makes this work the latest. If the device has a copy of it, the two are joined.
    pub fn take_up(&mut self, hand_in: HandIn) -> WorkId {
        let id = hand_in.work;
        let mut progress = self.get(id).cloned().unwrap_or_else(|| hand_in.clone().into());
        progress.hand_in.catch_up(hand_in);
        // Work from format 1 may have got its name only at the hand-in.
        if progress.first_name.is_empty() {
            progress.first_name = progress.name().to_owned();
        }
        self.forget(id);
        self.0.push(progress);
        id
    }

    /// Takes up the work that is kept under the name on `fresh`, or else begins `fresh` itself.
    pub fn sign_in(&mut self, fresh: Progress) -> WorkId {
        // Work from format 1, or from a frame, may share a name. Taking the earlier each time reaches each in turn.
        let namesakes = self.0.iter_mut().filter(|progress| has_had_name(progress, fresh.name()));
        let Some(own) = namesakes.min_by_key(|progress| !progress.has_answers()) else {
            return self.take_up(fresh.hand_in);
        };
        if NameKey::of(own.name()) != NameKey::of(fresh.name()) {
            // Any change moves the work's time on, so this name outlasts the other when two copies are joined.
            own.apply(ProgressAction::Name(fresh.hand_in.name), 0);
        }
        let hand_in = own.hand_in.clone();
        self.take_up(hand_in)
    }

    /// Whether `name` leads to some work other than `own`.
    pub fn is_name_taken(&self, name: &str, own: WorkId) -> bool {
        let is_own = self.get(own).is_some_and(|progress| has_had_name(progress, name));
        !is_own && self.0.iter().any(|progress| has_had_name(progress, name))
    }

    pub fn forget(&mut self, id: WorkId) {
        self.0.retain(|progress| progress.id() != id);
    }

    /// Merges the changes that another tab has made since `before`. This tab goes on showing the same exercise.
    pub fn merge(&mut self, theirs: Self, before: &Self) {
        let ours = std::mem::replace(self, theirs);
        let is_forgotten_here = |id| before.get(id).is_some() && ours.get(id).is_none();
        self.0.retain(|progress| !is_forgotten_here(progress.id()));
        for own in ours.0 {
            let old = before.get(own.id());
            let is_unsaved = old.is_none_or(|old| *old != Progress { place: old.place, ..own.clone() });
            match self.get_mut(own.id()) {
                Some(same) if is_unsaved => {
                    let theirs = std::mem::replace(same, own);
                    same.hand_in.catch_up(theirs.hand_in);
                    same.has_finished_early |= theirs.has_finished_early;
                    same.was_sent |= theirs.was_sent;
                }
                Some(same) => same.place = own.place,
                None if is_unsaved => self.0.push(own),
                None => {}
            }
        }
    }
}

/// A name that was only corrected is free again, so that a namesake does not get this work by it.
fn has_had_name(progress: &Progress, name: &str) -> bool {
    let was_typed_over =
        Name::of(&progress.first_name).likeness(&Name::of(progress.name())) < Likeness::Close;
    let is_called = |own: &str| NameKey::of(own) == NameKey::of(name);
    is_called(progress.name()) || (was_typed_over && is_called(&progress.first_name))
}
