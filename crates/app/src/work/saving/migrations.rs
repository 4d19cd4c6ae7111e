//! Brings entries that earlier releases wrote up to date. Nothing else knows their shapes.

use std::rc::Rc;

use serde::Deserialize;

use crate::assignment::{DraftAnswer, HandIn, HandIn1, Progress, Students};
use crate::link::Link;
use crate::marking::{Inbox, Person, ReceivedCode};
use crate::page::{Page, Seat};
use crate::store::{Entry, StorageArea};
use crate::work::games::Games;
use crate::work::state::Work;

/// Adds the games of variants to the saved games. Version 1 saved each of them only as a page.
pub fn variant_pages_to_games(work: &mut Work, text: &str) {
    #[derive(Deserialize)]
    struct Version1 {
        /// The latest variant's page, if each of its moves was made by the player in that seat.
        fair_variant: Option<String>,
    }
    let fair_link =
        Entry::<Version1>::read(StorageArea::Games, text).ok().and_then(|entry| entry.work.fair_variant);
    let fair_page = fair_link.map(|link| Link::read(&link).link.page);
    let is_variant = |page: &Page| page.play_setup().is_some_and(|setup| !setup.game.variant().is_standard());

    let replaced: Vec<Page> = work.replaced.extract_if(.., |page| is_variant(page)).collect();
    let shown = work.visited.iter().chain([&work.page]).filter(|page| is_variant(page));
    for page in replaced.iter().chain(shown) {
        add_game(&mut work.games, page, Some(page) == fair_page.as_ref());
    }
    if let Some(setup) = work.page.play_setup() {
        work.games.return_to(setup.clone());
    }
}

/// Adds a page's game. Unless `is_fair`, nobody knows who made its moves. The person is then credited with only their
/// last move, so that the game still counts as their work but earns no tick.
fn add_game(games: &mut Games, page: &Page, is_fair: bool) {
    let Some(setup) = page.play_setup() else { return };
    games.open(setup.clone());
    let moves = setup.start..setup.game.moves().len();
    let is_persons = |&index: &usize| setup.seats.of(setup.game.mover(index)) == Seat::Human;
    let last_by_person = moves.clone().rfind(is_persons);
    for index in moves.filter(|&index| is_fair || Some(index) == last_by_person) {
        games.current.credit_move_to_its_seat(index);
    }
}

/// Version 1 of the students' progress had one student present, for every tab at once.
#[derive(Deserialize)]
pub struct Students1 {
    present: Option<Progress1>,
    set_aside: Vec<Progress1>,
}

#[derive(Deserialize)]
struct Progress1 {
    hand_in: HandIn1,
    place: usize,
    jottings: Vec<DraftAnswer>,
}

impl From<Students1> for Rc<Students> {
    fn from(Students1 { present, set_aside }: Students1) -> Self {
        let progress = |Progress1 { hand_in, place, jottings }| Progress {
            place,
            draft_answers: jottings,
            ..HandIn::from(hand_in).into()
        };
        Self::new(set_aside.into_iter().chain(present).map(progress).collect())
    }
}

/// Version 1 of a teacher's hand-ins was only a list of codes.
#[derive(Deserialize)]
pub struct Inbox1(Vec<ReceivedCode1>);

#[derive(Deserialize)]
struct ReceivedCode1 {
    code: String,
    source: String,
}

impl From<Inbox1> for Rc<Inbox> {
    fn from(Inbox1(received): Inbox1) -> Self {
        let received_code =
            |ReceivedCode1 { code, source }| ReceivedCode::new(code, &source, Person::in_path(&source));
        Self::new(received.into_iter().map(received_code).collect())
    }
}
