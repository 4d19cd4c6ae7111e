//! What the single file's script must know of links.

use turnwise_app::link::{Fields, is_parameter};
use wasm_bindgen::prelude::*;

/// The parameters that say how a page is shown, and not which page it is.
const PRESENTATION: [&str; 4] = ["embed", "lock", "theme", "lang"];

/// Whether a link chooses a page. It is called by web/single-file.js. A link that cannot be read counts as choosing
/// one, so that its mistake is reported.
#[wasm_bindgen(js_name = namesAPage)]
pub fn names_a_page(link: &str) -> bool {
    let Ok(fields) = Fields::parse(link) else { return true };
    fields.iter().any(|(name, _)| is_parameter(name) && !PRESENTATION.contains(&name))
}
