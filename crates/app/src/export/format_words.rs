//! What each format is called in a flag.

use super::Format;
use crate::link::keywords;

keywords! {
    Format {
        Self::Text => "text" | "txt",
        Self::Json => "json",
        Self::Csv => "csv",
        Self::Markdown => "markdown" | "md",
        Self::Latex => "latex" | "tex",
        Self::Svg => "svg",
        Self::Png => "png",
    }
}
