//! A field that is read only when it is submitted.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::view_memory;

#[derive(Clone)]
struct HalfTyped {
    submitted: String,
    text: String,
}

/// Fills the field whenever `submitted` changes, and returns its `oninput`. Text typed since then is remembered under
/// `key`, which names the question, so that it survives when the field is rebuilt, as on a change of language.
#[hook]
pub fn use_half_typed(input: &NodeRef, key: String, submitted: Option<&str>) -> Callback<InputEvent> {
    let submitted = submitted.unwrap_or_default().to_owned();
    use_effect_with((input.clone(), key.clone(), submitted.clone()), |(input, key, submitted)| {
        let kept = view_memory::recall::<HalfTyped>(key).filter(|kept| kept.submitted == *submitted);
        let text = kept.map_or_else(|| submitted.clone(), |kept| kept.text);
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(&text);
        }
        view_memory::remember(key, HalfTyped { submitted: submitted.clone(), text });
    });
    Callback::from(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        view_memory::remember(&key, HalfTyped { submitted: submitted.clone(), text });
    })
}
