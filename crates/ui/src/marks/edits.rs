//! Says what editing an assignment has done to its marks, so that none changes or goes missing in silence.

use std::rc::Rc;

use turnwise_app::assignment::Assignment;
use turnwise_app::jobs::teaching::MarkHandIns;
use turnwise_app::marking::{Inbox, MarkSheet};
use turnwise_app::say;
use turnwise_app::work::Work;
use yew::prelude::*;

use super::change::{InboxChange, on_press};
use crate::open_assignment::gathered_hand_ins;
use crate::widgets::button;
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The assignment as it is now.
    pub assignment: Rc<Assignment>,
    /// The marks under its earlier settings.
    pub sheet: Rc<MarkSheet>,
    pub inbox: Rc<Inbox>,
    pub change: Callback<InboxChange>,
}

/// Offers to mark by the assignment's new settings, and says how many marks that would change.
#[component]
pub fn ChangedSettings(Props { assignment, sheet, inbox, change }: &Props) -> Html {
    let anew = use_job(Some(MarkHandIns { assignment: (**assignment).clone(), inbox: inbox.clone() }));
    let Some(Ok(anew)) = anew.last_finished.as_deref() else { return Html::default() };
    let assignment = assignment.clone();
    html! {
        <div class="notice of-marks">
            <p role="alert">{say!(marks_settings_changed, count = sheet.marks_that_differ(anew))}</p>
            {button(&say!(marks_use_new_settings), on_press(change, move |inbox| inbox.mark_by(&assignment)))}
        </div>
    }
}

/// Links to the marks of the other assignments, and other versions of this one, that have hand-ins on this device.
pub fn other_inboxes(work: &Work, own: Option<&Assignment>) -> Html {
    let items = gathered_hand_ins(work, own, |_| true);
    html! {
        if !items.is_empty() {
            <section class="card not-printed">
                <h3>{say!(marks_elsewhere)}</h3>
                <>{for items}</>
            </section>
        }
    }
}
