//! One student's row of the marks.

use serde::{Deserialize, Serialize};

use super::marked_hand_in::MarkedHandIn;
use super::received::ReceivedCode;
use crate::assignment::Mark;

/// A student on the class list, whom the teacher can choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub key: String,
    /// Their name, with their id if they have one.
    pub label: String,
}

/// Something that the teacher should look into.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Concern {
    /// They could be one of these students on the class list.
    Doubtful(Vec<Candidate>),
    /// Nothing is in their row, but a doubtful hand-in with this name may be theirs.
    MayHaveSent(String),
    NotOnList,
    /// Another student has the same name, and no course site tells them apart.
    SameName,
    /// They also sent a damaged hand-in, which may have had more work in it.
    DamagedCopy,
    /// They also sent this other student's work, which does not count.
    AlsoSentCopy(String),
    /// An earlier hand-in earned this higher mark.
    EarlierEarnedMore(Mark),
    /// The work has this name on it, which is nothing like theirs.
    OtherName(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// The name on the class list, or else the sender's, or else the one that was typed.
    pub name: String,
    /// An e-mail address or the like. It may be empty.
    pub id: String,
    /// What the teacher's decisions about the student are stored under. The later keys are those that they had before
    /// they were matched.
    pub keys: Vec<String>,
    /// What a decision about who they are is stored under.
    pub match_keys: Vec<String>,
    pub place_on_list: Option<usize>,
    /// The latest work of their own. If they have none, it is the latest copy.
    pub work: Option<MarkedHandIn>,
    pub has_handed_in_again: bool,
    /// The teacher has removed something that they sent.
    pub has_removed_work: bool,
    /// Every hand-in that is in this row.
    pub received: Vec<ReceivedCode>,
    /// The mark that the teacher has set in place of ours.
    pub set_mark: Option<Mark>,
    pub concerns: Vec<Concern>,
}

impl Student {
    /// The work that earns their mark.
    pub fn counted(&self) -> Option<&MarkedHandIn> {
        self.work.as_ref().filter(|work| work.copy_of.is_none())
    }

    pub fn mark(&self) -> Option<Mark> {
        self.set_mark.or(self.counted().map(MarkedHandIn::total))
    }

    pub fn has_not_handed_in(&self) -> bool {
        self.received.is_empty() && !self.has_removed_work && !self.may_have_handed_in()
    }

    pub fn may_have_handed_in(&self) -> bool {
        self.concerns.iter().any(|concern| matches!(concern, Concern::MayHaveSent(_)))
    }

    /// Whether their mark reaches no class list until the teacher decides something.
    pub fn waits_for_teacher(&self) -> bool {
        let is_unmatched = |concern: &Concern| matches!(concern, Concern::Doubtful(_) | Concern::NotOnList);
        self.concerns.iter().any(is_unmatched) || (self.work.is_some() && self.mark().is_none())
    }

    /// [`Self::work`], in each file that held it.
    pub fn work_received(&self) -> Vec<ReceivedCode> {
        let is_the_work = |received: &&ReceivedCode| {
            self.work.as_ref().is_some_and(|work| work.received.code == received.code)
        };
        self.received.iter().filter(is_the_work).cloned().collect()
    }

    /// The file that their work came in.
    pub fn source(&self) -> &str {
        self.work.as_ref().map_or("", |work| &work.received.source)
    }

    /// Chooses the hand-in that counts. Of two that are equally late, it is the one that was added last.
    pub(super) fn take_work(&mut self, hand_ins: Vec<MarkedHandIn>) {
        self.received = hand_ins.iter().map(|hand_in| hand_in.received.clone()).collect();
        let latest = hand_ins
            .iter()
            .max_by_key(|hand_in| (hand_in.copy_of.is_none(), hand_in.lateness(), hand_in.arrival));
        let Some(latest) = latest else { return };
        self.has_handed_in_again = hand_ins.iter().any(|other| other.received.code != latest.received.code);
        if latest.copy_of.is_none() {
            let copied = hand_ins.iter().find_map(|other| other.copy_of.clone());
            let own = hand_ins.iter().filter(|other| other.copy_of.is_none());
            let best = own.map(MarkedHandIn::total).max().filter(|&best| best > latest.total());
            self.concerns.extend(
                copied.map(Concern::AlsoSentCopy).into_iter().chain(best.map(Concern::EarlierEarnedMore)),
            );
        }
        self.work = Some(latest.clone());
    }
}
