//! Where a student does an assignment.

use turnwise_app::link::AssignmentSource;
use yew::prelude::*;

use crate::opened::{refusal_notice, use_assignment};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Option<AssignmentSource>,
}

#[component]
pub fn AssignmentView(props: &Props) -> Html {
    use_assignment(&props.source)
        .map_or_else(refusal_notice, |assignment| html! { <h2>{&assignment.title}</h2> })
}
