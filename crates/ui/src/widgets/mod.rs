//! Controls that several views share.

mod buttons;
mod callbacks;
mod confirm;
mod copy_box;
mod downloads;
mod findings;
mod fold;
mod form;
mod half_typed;
mod hooks;
mod keys;
mod labels;
mod menu;
mod modal;
mod paper;
mod plot;
mod prose;
mod reveal;
mod select;
mod send_button;
mod sentence;
mod tab_stop;
mod text_scale;
mod tick;
mod waiting;

pub use buttons::{
    button, checkbox, large_button, plain_button, plain_tool_button, primary_button, primary_tool_button,
    segmented, sign_button, tool_button, unfolding_button,
};
pub use callbacks::{edit, relay};
pub use confirm::Confirm;
pub use copy_box::{CopyBox, CopyMethod};
pub use downloads::Downloads;
pub use findings::Findings;
pub use fold::Fold;
pub use form::{Field, Form, ValuesRequired};
pub use half_typed::use_half_typed;
pub use hooks::{Size, use_id, use_settled, use_size};
pub use html_escape::encode_double_quoted_attribute as escape;
pub use keys::{on_enter, plain_key};
pub use labels::{labelled, progress};
pub use menu::Menu;
pub use modal::use_modal;
pub use paper::{Paper, PrintWhenReady, not_ready, unfold_for_printing};
pub use plot::{PlotView, colour_class};
pub use prose::{inline, prose};
pub use reveal::{reveal, use_revealed};
pub use select::select;
pub use send_button::SendButton;
pub use sentence::sentence;
pub use tab_stop::{move_tab_stop, use_tab_stop};
pub use text_scale::{TextScale, use_text_scale};
pub use tick::{TickState, tick};
pub use waiting::{awaited, waiting, waiting_words};
