//! The position in sight, as a picture for a paper or a slide.

use turnwise_app::export::Format;
use turnwise_app::jobs::Job;
use turnwise_app::jobs::tools::ExportPosition;
use turnwise_app::link::Link;
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use yew::prelude::*;

use crate::widgets::Downloads;

/// The menu that saves the position as a picture. The picture shows threats, so a locked page does not offer it.
pub fn figure_downloads(link: &Link) -> Html {
    let Some(setup) = link.page.play_setup().filter(|_| Permissions::from(link).see_answers) else {
        return Html::default();
    };
    let order = |format| ExportPosition(setup.shown(), format).request();
    let choices = Vec::from(Format::PICTURES.map(|format| (AttrValue::from(format.name()), order(format))));
    html! { <Downloads label={say!(figure_save)} {choices} painted={order(Format::Png)} /> }
}
