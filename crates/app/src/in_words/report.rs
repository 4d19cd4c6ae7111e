//! Results that are ready to show. The worker puts them into words, so that the page needs only one way to draw them.

use serde::{Deserialize, Serialize};

/// The length of each of a plot's axes.
pub const AXIS: u16 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// In the Markdown of [`crate::in_words::markdown`]. It says in words or a table whatever the plot shows.
    pub text: String,
    pub plot: Option<Plot>,
}

impl From<String> for Report {
    fn from(text: String) -> Self {
        Self { text, plot: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot {
    pub title: String,
    pub across: Vec<(u16, String)>,
    pub up: Vec<(u16, String)>,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// Written at the line's end, or in the plot's key.
    pub name: String,
    pub colour: usize,
    pub is_dashed: bool,
    pub points: Vec<[u16; 2]>,
}

/// Where a share from 0 to 1 stands on an axis.
pub fn along_axis(share: f64) -> u16 {
    (share.clamp(0.0, 1.0) * f64::from(AXIS)).round() as u16
}

/// Something to download.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// What the person who downloads the file should be told.
    pub note: String,
}
