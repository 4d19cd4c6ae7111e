//! Questions about a game under a variant's rules.

use serde::{Deserialize, Serialize};
use turnwise_core::Number;
use turnwise_core::variants::{Turn, VariantGame, Verdict};

use super::search::ChooseMove;
use super::{Envelope, Group, group};

group! {
    /// Only the fast worker takes these, so that the standard game's first reply does not wait for their code.
    VariantJob {
        ChooseTurn => Turn,
        FindVerdicts => Verdicts,
    }
}

impl VariantJob {
    fn seal(self) -> Envelope {
        Envelope::new(Group::Variants, &self)
    }
}

pub type ChooseTurn = ChooseMove<VariantGame>;

/// The result with best play after each free number for which it is proved.
pub type Verdicts = Vec<(Number, Verdict)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindVerdicts {
    pub game: VariantGame,
    /// With these, it goes on for as long as it takes.
    pub found_before: Option<Verdicts>,
}
