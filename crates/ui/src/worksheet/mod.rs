//! An assignment on paper, and its key.

use turnwise_app::link::AssignmentSource;
use yew::prelude::*;

use crate::opened::{refusal_notice, use_assignment};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Option<AssignmentSource>,
    pub is_key: bool,
}

#[component]
pub fn WorksheetView(props: &Props) -> Html {
    use_assignment(&props.source)
        .map_or_else(refusal_notice, |assignment| html! { <h2>{&assignment.title}</h2> })
}
