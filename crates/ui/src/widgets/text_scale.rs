//! Drawings that hold text grow with the browser's default font.

use yew::prelude::*;

use super::hooks::Size;
use crate::browser;

const USUAL_FONT_PIXELS: i32 = 16;

/// Converts between a drawing's units and the screen's pixels, which are the same at the usual font size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextScale {
    font_pixels: i32,
}

impl TextScale {
    pub fn to_pixels(self, units: i32) -> i32 {
        units * self.font_pixels / USUAL_FONT_PIXELS
    }

    pub fn to_units(self, pixels: i32) -> i32 {
        pixels * USUAL_FONT_PIXELS / self.font_pixels
    }
}

/// The scale for the browser's font size. It is measured again whenever `size`, that of the drawing's box, changes.
#[hook]
pub fn use_text_scale(size: Size) -> TextScale {
    *use_memo(size, |_| TextScale { font_pixels: default_font_pixels().unwrap_or(0).max(USUAL_FONT_PIXELS) })
}

fn default_font_pixels() -> Option<i32> {
    let style = browser::window().get_computed_style(&browser::document().document_element()?).ok()??;
    Some(js_sys::parse_int(&style.get_property_value("font-size").ok()?, 10) as i32)
}
