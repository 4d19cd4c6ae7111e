//! When the shell calls for a larger program, what it hands on, and how it takes over.

use turnwise_app::work::Arrival;
use yew::prelude::*;

use super::keeper::Keeper;
use super::language::read_link;
use super::notices::Resumption;
use super::programs::Size;
use super::succession::{Focus, Succession, Successor};
use super::{Message, RUNNING, Shell};
use crate::browser;
use crate::places::{self, Places};

impl Shell {
    pub(super) fn larger_program_wanted(&self) -> Option<Size> {
        let lacks_view = (self.program.view)(&self.link.page).is_none();
        let lacks_share = self.is_sharing && self.program.share_dialog.is_none();
        (lacks_view || lacks_share).then(|| Size::needed_for(&self.link.page))
    }

    pub(super) fn call_for_successor(&mut self, size: Size, context: &Context<Self>) {
        match self.successor {
            (asked_for, Successor::Ready) if asked_for >= size => self.give_way(asked_for),
            (asked_for, Successor::Loading | Successor::Failed(_)) if asked_for >= size => {}
            _ => {
                self.successor = (size, Successor::Loading);
                context
                    .link()
                    .send_future(async move { Message::Successor(size, Successor::load(size).await) });
            }
        }
    }

    fn give_way(&self, size: Size) {
        let Some(running) = RUNNING.take() else { return };
        // A link with a fault is read again, so that its notice stays.
        let link = if self.problems.is_empty() { self.link.to_string() } else { browser::current_link() };
        let succession = Succession {
            link,
            work: self.keeper.pack(),
            heights: self.scroll.pack(),
            places: places::replace_all(Places::default()),
            focus: Focus::current(),
            has_resumed: self.resumption == Some(Resumption::Resumed),
            is_sharing: self.is_sharing,
        };
        self.address.forget();
        running.destroy();
        succession.hand_on(size);
    }

    pub(super) fn take_over(context: &Context<Self>, succession: Succession) -> Self {
        let mut shell = Self::new(context, Keeper::unpack(succession.work));
        shell.arrive(read_link(&succession.link), Arrival::Returned);
        shell.scroll.unpack(succession.heights);
        places::replace_all(succession.places);
        shell.resumption = succession.has_resumed.then_some(Resumption::Resumed);
        shell.inherited = Some((succession.focus, succession.is_sharing));
        shell
    }
}
