//! The game at the board. It is saved as its link, so the undone moves last only as long as the view.

use turnwise_app::jobs::variants::ChooseTurn;
use turnwise_app::link::VariantSetup;
use turnwise_app::work::{Action, Session, SessionAction};
use turnwise_core::variants::{Turn, VariantGame};
use yew::prelude::*;

use crate::browser;
use crate::exercises::{use_line_player, use_reply};
use crate::work::{WorkHandle, use_work};
use crate::worker::WorkerStatus;

pub struct Table {
    pub session: Session<VariantGame>,
    pub on_session: Callback<SessionAction<VariantGame>>,
    pub computer: WorkerStatus,
}

type Change = Box<dyn FnOnce(&mut Session<VariantGame>)>;

/// `setup` is the link's. Any change to it that was not made here starts a new session.
#[hook]
pub fn use_table(setup: &VariantSetup) -> Table {
    let WorkHandle { work, act } = use_work();
    let redraw = use_force_update();
    let new_session = || {
        let mut session = Session::new(setup.clone(), browser::random_seed());
        if work.fair_variant.as_ref() == Some(&work.page) {
            session.credit_moves_to_seats();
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
        let action = Action::from(&*kept.borrow());
        act.emit(action);
        redraw.force_update();
    });
    let on_session = change.reform(|action| Box::new(move |session| session.apply(action)));
    let on_turn = change
        .reform(|(job, turn): (ChooseTurn, Turn)| Box::new(move |session| session.take_turn(&job, &turn)));
    let computer = use_reply(session.computer_job(), on_turn);
    use_line_player(session.is_showing_line.then_some(session.shown()), on_session.clone());
    Table { session, on_session, computer }
}
