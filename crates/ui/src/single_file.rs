//! What the single file's script must know of links.

use turnwise_app::link::{Fields, is_parameter};
use wasm_bindgen::prelude::*;

/// These say how a page is shown, and not which.
const PRESENTATION: [&str; 4] = ["embed", "lock", "theme", "lang"];

/// Called by web/single-file.js. A link that cannot be read counts, so that its fault is reported.
#[wasm_bindgen(js_name = namesAPage)]
pub fn names_a_page(link: &str) -> bool {
    let Ok(fields) = Fields::parse(link) else { return true };
    fields.iter().any(|(name, _)| is_parameter(name) && !PRESENTATION.contains(&name))
}
