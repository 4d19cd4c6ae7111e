//! A whole sentence from the catalogue, with controls or coloured names in it.

use turnwise_app::catalogue::{Piece, pieces};
use yew::prelude::*;

/// Fills the gaps in a message that was formatted with `Gap(0)`, `Gap(1)` and so on. `Gap(i)` gets `parts[i]`.
pub fn sentence(message: &str, parts: &[Html]) -> Html {
    // A field keeps its place, and so its focus, when a plural changes the words round it.
    let piece = |piece| match piece {
        Piece::Text(text) => html! { {text} },
        Piece::Gap(gap) => parts.get(usize::from(gap)).cloned().unwrap_or_default(),
    };
    pieces(message).into_iter().map(piece).collect()
}
