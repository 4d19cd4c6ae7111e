//! One player at the table: a face, and the cards that they have taken.

use turnwise_app::say;
use yew::prelude::*;

use crate::figures::card;
use crate::widgets::colour_class;

/// The most black cards that are drawn in a hand. Any more are only counted.
const MOST_BLACKS_IN_SIGHT: usize = 4;
const SMILE: &str = "M10 19q6 6 12 0";
const WORRY: &str = "M11 22h10";
const FROWN: &str = "M10 24q6-7 12 0";

pub struct SeatAtTable {
    /// The player's index, counted from 0.
    pub index: usize,
    pub goal: usize,
    /// The number of red cards that count towards the goal.
    pub reds: usize,
    /// The number of earlier red cards that have stopped counting.
    pub spent: usize,
    pub blacks: usize,
    pub is_guessed: bool,
}

impl SeatAtTable {
    pub fn has_lost(&self) -> bool {
        self.reds == self.goal
    }

    /// Draws the player. Their hand has a slot for each red card, up to the one that loses.
    pub fn view(&self) -> Html {
        let Self { goal, reds, blacks, spent, .. } = *self;
        let red_or_gap = |place| {
            if place < reds {
                card(true, true)
            } else {
                html! { <span class="pip gap" /> }
            }
        };
        let held = match spent {
            0 => say!(cards_held, reds, goal, blacks),
            _ => say!(cards_held_and_spent, reds, goal, blacks, spent),
        };
        let is_plain_to_see = goal == 1 && blacks <= MOST_BLACKS_IN_SIGHT;
        html! {
            <>
                <span class="name-tag">{self.face()}<b>{say!(cards_player, player = self.index + 1)}</b></span>
                {" "}
                <span class="hand" aria-hidden="true">
                    <span class="blacks">{for (0..blacks.min(MOST_BLACKS_IN_SIGHT)).map(|_| card(false, true))}</span>
                    <span class="reds">{for (0..goal).map(red_or_gap)}</span>
                </span>
                <span class={if is_plain_to_see { "unseen" } else { "held" }}>{held}</span>
                {" "}
                <span class="badges">
                    if self.is_guessed { <span>{say!(cards_your_guess)}</span> }
                    {" "}
                    if self.has_lost() { <span class="loser">{say!(cards_lost)}</span> }
                </span>
            </>
        }
    }

    fn face(&self) -> Html {
        let mouth = match self.reds {
            0 => SMILE,
            _ if self.has_lost() => FROWN,
            _ => WORRY,
        };
        html! {
            <svg class={classes!("face", colour_class(self.index))} viewBox="0 0 32 32" aria-hidden="true">
                <circle cx="16" cy="16" r="16" />
                <path d={format!("M11 11v2M21 11v2{mouth}")} />
            </svg>
        }
    }
}
