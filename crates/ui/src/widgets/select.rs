//! A drop-down list.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::callbacks::relay;

pub fn select<T: Clone + PartialEq + 'static>(
    label: &str,
    choices: impl IntoIterator<Item = (T, impl ToString)>,
    current: T,
    on_choose: Callback<T>,
) -> Html {
    let (values, names): (Vec<T>, Vec<String>) =
        choices.into_iter().map(|(value, name)| (value, name.to_string())).unzip();
    let current = values.iter().position(|value| *value == current).unwrap_or(0);
    let on_choose = relay(&on_choose, move |index: usize| values.get(index).cloned());
    html! { <Select label={label.to_owned()} {names} {current} {on_choose} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    label: String,
    names: Vec<String>,
    current: usize,
    on_choose: Callback<usize>,
}

#[component]
fn Select(props: &Props) -> Html {
    let node = use_node_ref();
    let list = node.clone();
    let current = props.current as i32;
    // Once changed by hand, a list ignores its options' `selected` attributes.
    use_effect(move || {
        if let Some(list) = list.cast::<HtmlSelectElement>() {
            list.set_selected_index(current);
        }
    });
    let onchange = props
        .on_choose
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    html! {
        <span class="select">
            <select ref={node} aria-label={props.label.clone()} {onchange}>
                {for props.names.iter().map(|name| html! { <option>{name}</option> })}
            </select>
        </span>
    }
}
