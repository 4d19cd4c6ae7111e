//! The kinds of file.

use serde::{Deserialize, Serialize};

use crate::catalogue::in_english;
use crate::page::keywords;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Text,
    Json,
    Csv,
    Markdown,
    Latex,
    /// For `\input`.
    LatexFragment,
    Svg,
    Png,
    Tikz,
}

impl Format {
    /// Those of a position or a chart.
    pub const PICTURES: [Self; 3] = [Self::Png, Self::Svg, Self::Tikz];

    /// The same in every language. Only the command line offers plain text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "Text",
            Self::Json => "JSON",
            Self::Csv => "CSV",
            Self::Markdown => "Markdown",
            Self::Latex | Self::LatexFragment => "LaTeX",
            Self::Svg => "SVG",
            Self::Png => "PNG",
            Self::Tikz => "TikZ",
        }
    }

    /// Runs what writes a file. One that a program reads is in English: plain LaTeX can set few other scripts.
    pub fn in_its_language<T>(self, write: impl FnOnce() -> T) -> T {
        let is_for_people = matches!(self, Self::Markdown | Self::Svg | Self::Png);
        if is_for_people { write() } else { in_english(write) }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Markdown => "md",
            Self::Latex | Self::LatexFragment | Self::Tikz => "tex",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }
}

// What each is called in a flag.
keywords! {
    Format {
        Self::Text => "text" | "txt",
        Self::Json => "json",
        Self::Csv => "csv",
        Self::Markdown => "markdown" | "md",
        Self::Latex => "latex" | "tex",
        Self::Svg => "svg",
        Self::Png => "png",
        Self::Tikz => "tikz",
    }
}
