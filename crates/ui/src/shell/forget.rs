//! "Forget my work", for shared computers.

use turnwise_app::catalogue::sentences;
use turnwise_app::say;
use turnwise_app::store::{StorageArea, Store};
use yew::prelude::*;

use crate::widgets::Confirm;

/// The question names what belongs to other people, since that goes too.
pub fn question(store: &Store) -> String {
    let count = |area| Some(store.names(area).len()).filter(|&count| count > 0);
    let others = [
        count(StorageArea::Progress).map(|count| say!(forget_students, count)),
        count(StorageArea::HandIns).map(|count| say!(forget_hand_ins, count)),
    ];
    sentences([say!(forget_question)].into_iter().chain(others.into_iter().flatten()))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Whether to show the button.
    pub is_offered: bool,
    pub question: String,
    pub on_forget: Callback<()>,
}

#[component]
pub fn ForgetMyWork(props: &Props) -> Html {
    let has_forgotten = use_state_eq(|| false);
    let on_yes = props.on_forget.reform({
        let has_forgotten = has_forgotten.setter();
        move |()| has_forgotten.set(true)
    });
    html! {
        <div class="row forget">
            if props.is_offered || *has_forgotten {
                <Confirm action={say!(forget_my_work)} question={props.question.clone()} yes={say!(forget_yes)}
                    no={say!(forget_no)} {on_yes} />
            }
            if *has_forgotten { <span class="quiet" role="alert">{say!(forget_done)}</span> }
        </div>
    }
}
