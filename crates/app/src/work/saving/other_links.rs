//! Finds work that was done from other links. Work is saved under the link that was opened, but the address changes
//! as a person goes on, and it is a later address that they bookmark or find in their history.

use super::part::Part;
use super::parts::{GamesAndPages, link_of};
use crate::link::Link;
use crate::store::{Entry, StorageArea, Store};
use crate::work::experiment::Experiment;
use crate::work::practice::PracticeLog;
use crate::work::state::Work;

/// Finds the name of the latest saved work in which some view was left at the address `opened`. Frames are ignored,
/// since they show no address, and locked exercises are kept apart from unlocked pages.
pub fn latest_work_left_at(store: &Store, opened: &Link) -> Option<String> {
    if opened.embed {
        return None;
    }
    let address = link_of(&opened.page);
    let saved_at_if_shown = |name: &String| {
        let text = store.saved_text(StorageArea::Games, name).filter(|text| text.contains(&address))?;
        let entry = Entry::<GamesAndPages>::read(StorageArea::Games, &text).ok()?;
        let Link { lock, embed, .. } = Link::read(name).link;
        (entry.work.has_shown(&address) && lock == opened.lock && !embed).then_some(entry.saved_at)
    };
    let names = store.names(StorageArea::Games).into_iter();
    names.filter_map(|name| Some((saved_at_if_shown(&name)?, name))).max().map(|(_, name)| name)
}

/// Lets the person get back the tries and experiments that they made from other links. Each is about its own question
/// or board, so it is valid under any link.
pub fn offer_tries_and_experiments(store: &Store, own_name: &str, work: &mut Work) {
    for practice in saved_elsewhere::<PracticeLog>(store, own_name) {
        work.practice.offer(practice);
    }
    for experiment in saved_elsewhere::<Experiment>(store, own_name) {
        work.experiment.offer(experiment);
    }
}

fn saved_elsewhere<P: Part>(store: &Store, own_name: &str) -> impl Iterator<Item = P> {
    let others = store.names(P::AREA).into_iter().filter(move |name| name != own_name);
    others.filter_map(|name| Some(Entry::read(P::AREA, &store.saved_text(P::AREA, &name)?).ok()?.work))
}
