//! Short games that play themselves, from the slides of the sequence game.

use turnwise_core::Game;

use crate::link::Link;
use crate::page::Page;
use crate::say;

pub struct Demonstration {
    pub title: fn() -> String,
    game: &'static str,
}

pub static DEMONSTRATIONS: [Demonstration; 3] = [
    Demonstration { title: || say!(demo_1), game: "n=5&k=3&moves=3-2-5-4-1" },
    Demonstration { title: || say!(demo_2), game: "n=5&k=3&moves=3-1-4-5-2" },
    Demonstration { title: || say!(demo_wrap), game: "n=7&k=3&board=wrap&moves=5-4-7-6-2" },
];

impl Demonstration {
    /// The page that plays the demonstration. Both seats are human, so that it can also be clicked through by hand.
    pub fn page(&self) -> Page {
        Link::read(&format!("{}&breaker=human&watch=1&hints=threats", self.game)).link.page
    }
}

pub fn is_demonstration(game: &Game) -> bool {
    DEMONSTRATIONS.iter().any(|demo| demo.page().play_setup().is_some_and(|setup| setup.game == *game))
}
