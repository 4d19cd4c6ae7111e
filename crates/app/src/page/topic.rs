//! The pages of Learn. Their names stand in links, and are permanent.

use serde::{Deserialize, Serialize};

use super::keyword::Keyword;
use crate::say;

/// Written by `build/lessons.rs`.
mod step_counts {
    include!(concat!(env!("OUT_DIR"), "/step_counts.rs"));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Rules,
    StrategyOne,
    StrategyTwo,
    Four,
    Breaker,
    WrapAround,
    BothBuild,
    BreakerTakesTwo,
    RedCards,
    ChangeTheRules,
    FairestOrder,
    TwoInATurn,
    Teachers,
    About,
}

/// The topics are listed in the order of the table of contents.
impl Keyword for Topic {
    const WORDS: &'static [(Self, &'static [&'static str])] = &[
        (Self::Rules, &["rules"]),
        (Self::StrategyOne, &["strategy-1"]),
        (Self::StrategyTwo, &["strategy-2"]),
        (Self::Four, &["four"]),
        (Self::Breaker, &["breaker"]),
        (Self::WrapAround, &["wrap-around"]),
        (Self::BothBuild, &["both-build"]),
        (Self::BreakerTakesTwo, &["breaker-takes-two"]),
        (Self::RedCards, &["red-cards"]),
        (Self::ChangeTheRules, &["change-the-rules"]),
        (Self::FairestOrder, &["fairest-order"]),
        (Self::TwoInATurn, &["two-in-a-turn"]),
        (Self::Teachers, &["teachers"]),
        (Self::About, &["about"]),
    ];
}

impl Topic {
    pub fn title(self) -> String {
        match self {
            Self::Rules => say!(topic_rules),
            Self::StrategyOne => say!(topic_strategy_1),
            Self::StrategyTwo => say!(topic_strategy_2),
            Self::Four => say!(topic_four),
            Self::Breaker => say!(topic_breaker),
            Self::WrapAround => say!(topic_wrap_around),
            Self::BothBuild => say!(topic_both_build),
            Self::BreakerTakesTwo => say!(topic_breaker_takes_two),
            Self::RedCards => say!(topic_red_cards),
            Self::ChangeTheRules => say!(topic_change_the_rules),
            Self::FairestOrder => say!(topic_fairest_order),
            Self::TwoInATurn => say!(topic_two_in_a_turn),
            Self::Teachers => say!(topic_teachers),
            Self::About => say!(topic_about),
        }
    }

    /// How many steps it has, in every language.
    pub fn steps(self) -> usize {
        match self {
            Self::Rules => step_counts::RULES,
            Self::StrategyOne => step_counts::STRATEGY_1,
            Self::StrategyTwo => step_counts::STRATEGY_2,
            Self::Four => step_counts::FOUR,
            Self::Breaker => step_counts::BREAKER,
            Self::WrapAround => step_counts::WRAP_AROUND,
            Self::BothBuild => step_counts::BOTH_BUILD,
            Self::BreakerTakesTwo => step_counts::BREAKER_TAKES_TWO,
            Self::RedCards => step_counts::RED_CARDS,
            Self::ChangeTheRules => step_counts::CHANGE_THE_RULES,
            Self::FairestOrder => step_counts::FAIREST_ORDER,
            Self::TwoInATurn => step_counts::TWO_IN_A_TURN,
            Self::Teachers => step_counts::TEACHERS,
            Self::About => step_counts::ABOUT,
        }
    }

    /// The name by which the page loads it.
    pub fn file_name(self, language: &str) -> String {
        format!("lesson-{}.{language}.md", self.word())
    }

    /// The other topics are just pages to read.
    pub fn is_lesson(self) -> bool {
        !matches!(self, Self::Teachers | Self::About)
    }

    pub fn lessons() -> impl Iterator<Item = Self> {
        Self::all().filter(|topic| topic.is_lesson())
    }

    pub fn next_lesson(self) -> Option<Self> {
        Self::lessons().skip_while(|&lesson| lesson != self).nth(1)
    }
}
