//! For markup that is built as text: a snippet, an SVG file, a figure on paper, or many entries at once.

/// Makes text safe inside an element, or an attribute in double quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}
