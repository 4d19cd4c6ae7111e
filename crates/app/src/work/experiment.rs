//! Cases that a person has had solved afresh. They are kept by board, so they outlast any change of range.

use serde::{Deserialize, Serialize};
use turnwise_core::cases::{CaseRange, Known};
use turnwise_core::sequence::{GameResult, Rules};

/// What came of searching one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CaseTrial {
    #[serde(rename = "winner")]
    Solved(GameResult),
    /// The board was still unsolved after this many seconds of search.
    OpenAfter(usize),
}

impl CaseTrial {
    pub fn result(self) -> Option<GameResult> {
        match self {
            Self::Solved(result) => Some(result),
            Self::OpenAfter(_) => None,
        }
    }

    /// Whether a new search that lasts `seconds` could add nothing to this trial.
    fn is_final_for(self, seconds: usize) -> bool {
        match self {
            Self::Solved(_) => true,
            Self::OpenAfter(searched) => searched >= seconds,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExperimentAction {
    Run,
    Stop,
    Note(Rules, CaseTrial),
    /// Empties the grid. [`Self::GetBack`] undoes that.
    Clear,
    GetBack,
}

/// The trial of each board, sorted by board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Trials(Vec<(Rules, CaseTrial)>);

impl Trials {
    fn place_of(&self, rules: Rules) -> Result<usize, usize> {
        self.0.binary_search_by_key(&rules, |&(rules, _)| rules)
    }

    /// Records a trial. If the board has one already, a result beats no result, and a longer search beats a shorter
    /// one.
    fn add(&mut self, rules: Rules, trial: CaseTrial) {
        match (self.place_of(rules), trial) {
            (Ok(place), CaseTrial::OpenAfter(seconds)) if self.0[place].1.is_final_for(seconds) => {}
            (Ok(place), _) => self.0[place].1 = trial,
            (Err(place), _) => self.0.insert(place, (rules, trial)),
        }
    }

    fn add_all(&mut self, others: Self) {
        for (rules, trial) in others.0 {
            self.add(rules, trial);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experiment {
    trials: Trials,
    cleared: Trials,
    /// Trials that are saved under other links. [`ExperimentAction::GetBack`] restores these too.
    #[serde(skip)]
    offered: Trials,
    /// A page never starts a long search by itself, so this is not saved.
    #[serde(skip)]
    is_running: bool,
}

/// How an experiment's results compare with the stored table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    pub agreeing: usize,
    /// How many of the results are for boards that the stored table leaves open.
    pub new: usize,
    pub differing: Vec<Rules>,
}

impl Experiment {
    pub fn trial_of(&self, rules: Rules) -> Option<CaseTrial> {
        self.trials.place_of(rules).ok().map(|place| self.trials.0[place].1)
    }

    pub fn trials_in(&self, range: &CaseRange) -> Vec<(Rules, CaseTrial)> {
        range.cases().filter_map(|rules| Some((rules, self.trial_of(rules)?))).collect()
    }

    /// The first board that is untried, or was left open after a shorter search.
    pub fn next_case(&self, range: &CaseRange, seconds: usize) -> Option<Rules> {
        range.cases().find(|&rules| self.trial_of(rules).is_none_or(|trial| !trial.is_final_for(seconds)))
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn can_get_back(&self) -> bool {
        self.cleared.0.iter().chain(&self.offered.0).any(|&(rules, _)| self.trial_of(rules).is_none())
    }

    /// `stored` is in the order of [`CaseRange::cases`].
    pub fn compare(&self, range: &CaseRange, stored: &[Option<Known>]) -> Comparison {
        let mut comparison = Comparison::default();
        for (rules, known) in range.cases().zip(stored) {
            match (self.trial_of(rules).and_then(CaseTrial::result), known) {
                (None, _) => {}
                (Some(_), None) => comparison.new += 1,
                (Some(result), Some(known)) if result == known.result => comparison.agreeing += 1,
                (Some(_), Some(_)) => comparison.differing.push(rules),
            }
        }
        comparison
    }

    pub(super) fn has_work(&self) -> bool {
        !self.trials.0.is_empty() || !self.cleared.0.is_empty()
    }

    pub(super) fn apply(&mut self, action: ExperimentAction) {
        match action {
            ExperimentAction::Run => self.is_running = true,
            ExperimentAction::Stop => self.is_running = false,
            ExperimentAction::Note(rules, trial) => self.trials.add(rules, trial),
            ExperimentAction::Clear => {
                self.cleared.add_all(std::mem::take(&mut self.trials));
                self.is_running = false;
            }
            ExperimentAction::GetBack => {
                self.trials.add_all(std::mem::take(&mut self.cleared));
                self.trials.add_all(std::mem::take(&mut self.offered));
            }
        }
    }

    /// The part of the experiment that is saved under its own link.
    pub(super) fn own(&self) -> Self {
        Self { trials: self.trials.clone(), cleared: self.cleared.clone(), ..Self::default() }
    }

    /// Takes in an experiment from another link, ready to be got back.
    pub(super) fn offer(&mut self, other: Self) {
        self.offered.add_all(other.trials);
        self.offered.add_all(other.cleared);
    }

    /// Takes in what another tab saved under the same link, ready to be got back.
    pub(super) fn merge(&mut self, theirs: Self) {
        self.cleared.add_all(theirs.trials);
        self.cleared.add_all(theirs.cleared);
    }
}
