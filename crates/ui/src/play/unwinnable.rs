//! After a variant's game that could not have been won: saying so, and offering one that can be.

use turnwise_app::jobs::search::FindWinner;
use turnwise_app::page::Page;
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_app::work::{Session, winnable_game};
use turnwise_core::sequence::GameResult;
use yew::prelude::*;

use crate::navigation::page_link;
use crate::worker::use_job;

pub struct Unwinnable {
    /// How the game ends with best play, from its starting position.
    pub best: GameResult,
    offer: Page,
}

/// `None` unless the person has played a variant to the end, and it is proved that they could not have forced a win.
#[hook]
pub fn use_unwinnable(session: &Session, may: Permissions) -> Option<Unwinnable> {
    let variant = session.whole_game.variant();
    let person = session.person_who_did_not_win().filter(|_| may.review && !variant.is_standard());
    let state = use_job(person.map(|_| FindWinner { game: session.whole_game.rewound(session.start) }));
    let best =
        state.answer.as_deref().copied().flatten().filter(|best| person.is_some() && best.winner() != person);
    best.and_then(|best| {
        Some(Unwinnable { best, offer: Page::Play(winnable_game(&session.setup(), variant)?) })
    })
}

impl Unwinnable {
    pub fn words(&self) -> String {
        if self.best == GameResult::Tie { say!(unwinnable_tie) } else { say!(unwinnable_loss) }
    }

    pub fn offer(&self, class: &'static str) -> Html {
        page_link(class, &say!(winnable_game), self.offer.clone())
    }
}
