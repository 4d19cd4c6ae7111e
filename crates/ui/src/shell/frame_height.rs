//! Tells a host page how tall the content is, so that Canvas and PreTeXt can fit the frame to it.

use yew::prelude::*;

use crate::browser;
use crate::widgets::use_size;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The element to measure. Its height must not depend on the frame's, or each would keep resizing the other.
    pub content: NodeRef,
}

#[component]
pub fn FrameHeight(props: &Props) -> Html {
    let size = use_size(&props.content);
    use_effect_with(size.height, |&height| {
        if height > 0 {
            // The measure is rounded, and a frame a fraction too short would grow a scroll bar.
            browser::ask_for_frame_height(height + 1);
        }
    });
    Html::default()
}
