//! The page without the teaching tools, which would make the download about 50% larger.

use turnwise_app::link::Fields;
use turnwise_app::page::View;
use turnwise_ui::Host;
use wasm_bindgen::prelude::*;

/// Called by web/site.js, which starts the other program if the answer is yes.
#[wasm_bindgen(js_name = needsTeachingTools)]
pub fn needs_teaching_tools(link: &str) -> bool {
    Fields::parse(link).is_ok_and(|fields| matches!(fields.named_view(), Some(View::Teaching(_))))
}

/// Called by web/boot.js.
#[wasm_bindgen]
pub fn start(host: Host) {
    turnwise_ui::start(host, None);
}

fn main() {}
