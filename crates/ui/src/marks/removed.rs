//! The hand-ins that were removed, each of which can be put back at any time.

use std::collections::BTreeSet;
use std::rc::Rc;

use turnwise_app::marking::{Inbox, ReceivedCode, student_name};
use turnwise_app::say;
use yew::prelude::*;

use super::change::{InboxChange, decide, on_press};
use super::notes::{ShortList, item, named_button};
use crate::widgets::{Confirm, Fold, button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub inbox: Rc<Inbox>,
    pub change: Callback<InboxChange>,
}

#[component]
pub fn Removed(Props { inbox, change }: &Props) -> Html {
    let identities = || inbox.removed().map(ReceivedCode::identity).collect::<BTreeSet<_>>();
    let removed_before = use_mut_ref(identities);
    let still_removed = identities();
    removed_before.borrow_mut().retain(|identity| still_removed.contains(identity));
    let all: Vec<ReceivedCode> = inbox.removed().cloned().collect();
    // A double tap may remove the next hand-in too, so everything that this visit has removed is put back together.
    let recent: Vec<ReceivedCode> =
        all.iter().filter(|each| !removed_before.borrow().contains(&each.identity())).cloned().collect();
    let offered = if recent.is_empty() { &all } else { &recent };
    let one = Callback::from({
        let (all, change) = (all.clone(), change.clone());
        move |place: usize| {
            let name = student_name(&all[place].name());
            let put_back = decide(&change, vec![all[place].clone()], None);
            item(
                &name,
                &all[place].source,
                "",
                named_button(say!(marks_put_back), say!(marks_put_back_of, name), put_back),
            )
        }
    });
    html! { <>
        <div aria-live="polite" class={classes!("marks-removed", "not-printed", (!recent.is_empty()).then_some("recent"))}>
            if !all.is_empty() {
                <div class="notice">
                    <p>{say!(marks_removed, count = offered.len())}</p>
                    {button(&say!(marks_put_back), decide(change, offered.clone(), None))}
                </div>
            }
        </div>
        if !all.is_empty() {
            <div class="not-printed"><Fold title={say!(marks_removed_list)}>
                <ShortList count={all.len()} item={one} />
                <Confirm action={say!(marks_delete)} question={say!(marks_delete_question)} yes={say!(marks_delete_yes)}
                    no={say!(cancel)} on_yes={on_press(change, Inbox::delete_removed)} />
            </Fold></div>
        }
    </> }
}
