//! The game at the board. Its link is all that is saved, so the undone moves last only as long as the view.

use turnwise_app::jobs::variants::ChooseTurn;
use turnwise_app::link::VariantSetup;
use turnwise_app::work::{Action, Session, SessionAction};
use turnwise_core::variants::{Turn, VariantGame};
use yew::prelude::*;

use crate::browser;
use crate::exercises::{use_line_player, use_reply};
use crate::work::use_work;
use crate::worker::WorkerStatus;

pub struct Table {
    pub session: Session<VariantGame>,
    pub on_session: Callback<SessionAction<VariantGame>>,
    pub computer: WorkerStatus,
}

type Change = Box<dyn FnOnce(&mut Session<VariantGame>)>;

/// `setup` is the link's. Any change to it that was not made here starts a new session. `was_won` is for a
/// challenge that has its tick.
#[hook]
pub fn use_table(setup: &VariantSetup, was_won: bool) -> Table {
    let act = use_work().act;
    let redraw = use_force_update();
    let new_session = || {
        let mut session = Session::new(setup.clone(), browser::random_seed());
        if was_won {
            session.recall_win();
        }
        session
    };
    let kept = use_mut_ref(new_session);
    let has_link_changed = use_mut_ref(|| setup.clone()).replace(setup.clone()) != *setup;
    if has_link_changed && kept.borrow().setup() != *setup {
        kept.replace(new_session());
    }
    let session = kept.borrow().clone();

    let change = Callback::from(move |change: Change| {
        change(&mut kept.borrow_mut());
        let setup = kept.borrow().setup();
        let is_won = kept.borrow().is_won_fairly();
        act.emit(Action::Variant { setup, is_won });
        redraw.force_update();
    });
    let on_session = change.reform(|action| Box::new(move |session| session.apply(action)));
    let on_turn = change
        .reform(|(job, turn): (ChooseTurn, Turn)| Box::new(move |session| session.take_turn(&job, &turn)));
    let computer = use_reply(session.computer_job(), on_turn);
    use_line_player(session.is_showing_line.then_some(session.shown()), on_session.clone());
    Table { session, on_session, computer }
}
