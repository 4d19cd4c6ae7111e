//! The link to the teacher's guide, which scripts/lib/guide.mjs puts beside the site's page.

use turnwise_app::say;
use yew::prelude::*;

use crate::browser;

/// The single file has no guide beside it, and so neither has a SCORM package. Only that file has this tag.
fn is_single_file() -> bool {
    matches!(browser::document().query_selector("meta[name=turnwise-link]"), Ok(Some(_)))
}

/// It opens in a new tab, so that a teacher can follow its steps in this one.
pub fn guide_link() -> Html {
    html! {
        if !is_single_file() {
            <p class="card">
                <a href="guide-teaching.html" hreflang="en" target="_blank" rel="noopener">{say!(set_guide)}</a>
            </p>
        }
    }
}
