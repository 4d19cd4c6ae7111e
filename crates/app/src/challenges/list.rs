//! The challenges, from the easiest. Their names appear in links and in ticks, so a name and its game must never
//! change.

use turnwise_core::Player::{self, Breaker, Creator};
use turnwise_core::sequence::Variant::{BothBuild, BreakerTakes};

use super::start::{Start, circle, line};
use crate::say;

pub struct Entry {
    pub name: &'static str,
    pub title: fn() -> String,
    pub idea: fn() -> String,
    pub start: Start,
    /// The person's side.
    pub side: Player,
}

pub static LIST: &[Entry] = &[
    Entry {
        name: "three-in-nine",
        title: || say!(three_in_nine),
        idea: || say!(three_in_nine_idea),
        start: line(9, 3),
        side: Creator,
    },
    Entry {
        name: "three-in-five",
        title: || say!(three_in_five),
        idea: || say!(three_in_five_idea),
        start: line(5, 3),
        side: Creator,
    },
    Entry {
        name: "be-the-blocker",
        title: || say!(be_the_blocker),
        idea: || say!(be_the_blocker_idea),
        start: line(6, 3).breaker_first(),
        side: Breaker,
    },
    Entry {
        name: "round-a-circle",
        title: || say!(round_a_circle),
        idea: || say!(round_a_circle_idea),
        start: circle(7, 3),
        side: Creator,
    },
    Entry {
        name: "go-second",
        title: || say!(go_second),
        idea: || say!(go_second_idea),
        start: line(12, 3).breaker_first(),
        side: Creator,
    },
    Entry {
        name: "finish-four",
        title: || say!(finish_four),
        idea: || say!(finish_four_idea),
        start: line(16, 4).after(&[9, 10, 7, 11, 6, 8]),
        side: Creator,
    },
    Entry {
        name: "chain-of-threats",
        title: || say!(chain_of_threats),
        idea: || say!(chain_of_threats_idea),
        start: line(16, 4).after(&[9, 10, 7, 11]),
        side: Creator,
    },
    Entry {
        name: "block-four-in-eight",
        title: || say!(block_four_in_eight),
        idea: || say!(block_four_in_eight_idea),
        start: line(8, 4),
        side: Breaker,
    },
    Entry {
        name: "four-round-eleven",
        title: || say!(four_round_eleven),
        idea: || say!(four_round_eleven_idea),
        start: circle(11, 4),
        side: Creator,
    },
    Entry {
        name: "four-in-twenty",
        title: || say!(four_in_twenty),
        idea: || say!(four_in_twenty_idea),
        start: line(20, 4),
        side: Creator,
    },
    Entry {
        name: "four-in-sixteen",
        title: || say!(four_in_sixteen),
        idea: || say!(four_in_sixteen_idea),
        start: line(16, 4),
        side: Creator,
    },
    Entry {
        name: "block-three-in-nine",
        title: || say!(block_three_in_nine),
        idea: || say!(block_three_in_nine_idea),
        start: line(9, 3).breaker_first(),
        side: Breaker,
    },
    Entry {
        name: "four-in-fifteen",
        title: || say!(four_in_fifteen),
        idea: || say!(four_in_fifteen_idea),
        start: line(15, 4),
        side: Creator,
    },
    Entry {
        name: "block-the-circle",
        title: || say!(block_the_circle),
        idea: || say!(block_the_circle_idea),
        start: circle(9, 4).breaker_first(),
        side: Breaker,
    },
    Entry {
        name: "four-in-fourteen",
        title: || say!(four_in_fourteen),
        idea: || say!(four_in_fourteen_idea),
        start: line(14, 4),
        side: Creator,
    },
    Entry {
        name: "four-in-thirteen",
        title: || say!(four_in_thirteen),
        idea: || say!(four_in_thirteen_idea),
        start: line(13, 4),
        side: Creator,
    },
    Entry {
        name: "block-four-in-twelve",
        title: || say!(block_four_in_twelve),
        idea: || say!(block_four_in_twelve_idea),
        start: line(12, 4),
        side: Breaker,
    },
    Entry {
        name: "five-round-seventeen",
        title: || say!(five_round_seventeen),
        idea: || say!(five_round_seventeen_idea),
        start: circle(17, 5),
        side: Creator,
    },
    Entry {
        name: "five-in-forty",
        title: || say!(five_in_forty),
        idea: || say!(five_in_forty_idea),
        start: line(40, 5),
        side: Creator,
    },
    Entry {
        name: "five-in-twenty-eight",
        title: || say!(five_in_twenty_eight),
        idea: || say!(five_in_twenty_eight_idea),
        start: line(28, 5),
        side: Creator,
    },
    Entry {
        name: "race-round-seven",
        title: || say!(race_round_seven),
        idea: || say!(race_round_seven_idea),
        start: circle(7, 4).under(BothBuild),
        side: Creator,
    },
    Entry {
        name: "block-with-two",
        title: || say!(block_with_two),
        idea: || say!(block_with_two_idea),
        start: line(12, 3).under(BreakerTakes(2)),
        side: Breaker,
    },
    Entry {
        name: "outrun-two",
        title: || say!(outrun_two),
        idea: || say!(outrun_two_idea),
        start: line(13, 3).under(BreakerTakes(2)),
        side: Creator,
    },
    Entry {
        name: "race-to-four",
        title: || say!(race_to_four),
        idea: || say!(race_to_four_idea),
        start: line(15, 4).under(BothBuild),
        side: Creator,
    },
];
