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
    /// LaTeX without a preamble, for `\input`.
    LatexFragment,
    Svg,
    Png,
    Tikz,
}

impl Format {
    /// The formats in which a position or a chart can be exported.
    pub const PICTURES: [Self; 3] = [Self::Png, Self::Svg, Self::Tikz];

    /// The format's name, which is the same in every language. Only the command line offers plain text.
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

    /// Runs `write` in the language that suits this format. Files for people are in the page's language. Files that
    /// programs read are in English, and so is LaTeX, which can set few other scripts without extra packages.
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

// The name of each format on the command line.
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
