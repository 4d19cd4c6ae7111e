//! The board on the screen.

use turnwise_app::catalogue::comma_list;
use turnwise_app::say;
use turnwise_core::Number;
use turnwise_core::sequence::{NumberSet, Position};
use web_sys::Element;
use yew::prelude::*;

use super::annotations::{Annotations, Worth, owner_class};
use super::layout::{Keys, Layout};
use super::{paper, track};
use crate::browser;
use crate::widgets::{
    Paper, TextScale, move_tab_stop, plain_key, relay, use_size, use_tab_stop, use_text_scale,
};

/// The width to use for the first layout, which happens before the board's box has been measured.
const LEAST_WIDTH: i32 = 100;

/// A board with a taller keypad does not fit a phone's screen together with what is said about it.
const TALL: i32 = 480;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub position: Position,
    #[prop_or_default]
    pub last_move: Option<Number>,
    #[prop_or_default]
    pub annotations: Annotations,
    #[prop_or_default]
    pub pickable: NumberSet,
    #[prop_or_default]
    pub on_pick: Callback<Number>,
    /// Called when a number comes under the pointer or gets the focus.
    #[prop_or_default]
    pub on_point: Callback<Number>,
}

#[component]
pub fn BoardView(props: &Props) -> Html {
    let node = use_node_ref();
    let numbers = use_node_ref();
    let rules = props.position.rules();
    let size = use_size(&node);
    let scale = use_text_scale(size);
    let layout =
        Layout::new(rules, scale.to_units(size.width).max(LEAST_WIDTH), props.annotations.captions.is_some());
    use_tab_stop(&numbers);

    let list = numbers.clone();
    let board = node.clone();
    use_effect_with((layout, scale, size.width > 0), move |&(layout, scale, is_measured)| {
        place_numbers(&list, &layout, scale);
        // A slow device paints before the board has been measured, so it is hidden until then.
        if is_measured && let Some(board) = board.cast::<Element>() {
            let _ = board.set_attribute("data-placed", "");
        }
    });

    let list = numbers.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(key) = plain_key(&event)
            && let Some(focused) = number_at(&event)
            && let Some(target) = layout.neighbour(focused.get() as i32 - 1, &key)
        {
            event.prevent_default();
            browser::focus(list.cast::<Element>().and_then(|list| list.children().item(target as u32)));
        }
    };
    let list = numbers.clone();
    let onfocusin = relay(&props.on_point, move |event: FocusEvent| {
        let number = number_at(&event)?;
        move_tab_stop(&list, &event.target_unchecked_into());
        Some(number)
    });
    let onmouseover = relay(&props.on_point, |event: MouseEvent| number_at(&event));
    let pickable = props.pickable;
    let onclick = relay(&props.on_pick, move |event: MouseEvent| {
        number_at(&event).filter(|&number| pickable.contains(number))
    });

    let position = props.position;
    let annotations = props.annotations.clone();
    let last_move = props.last_move;
    let draw = Callback::from(move |()| paper::draw(&position, &annotations, last_move));

    let annotations = props.annotations.with_example(&position);
    let class = classes!(
        "board",
        "not-printed",
        (layout.height > TALL && matches!(layout.keys, Keys::Keypad { .. })).then_some("tall"),
        annotations.example.is_some().then_some("with-example"),
        (!annotations.winning.is_empty()).then_some("won"),
    );
    html! {
        <>
            <div {class} ref={node} translate="no">
                {drawing(&layout, scale, &position, &annotations)}
                <div ref={numbers} role="group" aria-label={say!(board_name)} {onkeydown}
                    {onfocusin} {onmouseover} {onclick}>
                    {for rules.numbers().map(|number| number_button(props, &annotations, &layout, number))}
                </div>
            </div>
            <Paper {draw} />
        </>
    }
}

fn drawing(layout: &Layout, scale: TextScale, position: &Position, annotations: &Annotations) -> Html {
    let svg = format!(
        r#"<svg width="{}" height="{}" viewBox="0 0 {} {}" aria-hidden="true">{}</svg>"#,
        scale.to_pixels(layout.width),
        scale.to_pixels(layout.height),
        layout.width,
        layout.height,
        track::draw(layout, position, annotations)
    );
    Html::from_html_unchecked(svg.into())
}

fn number_at(event: &Event) -> Option<Number> {
    let button = event.target_unchecked_into::<Element>().closest("button").ok()??;
    Number::new(button.get_attribute("data-number")?.parse().ok()?)
}

fn place_numbers(list: &NodeRef, layout: &Layout, scale: TextScale) {
    let Some(list) = list.cast::<Element>() else { return };
    browser::set_pixels(&list, "--key-width", scale.to_pixels(layout.key_width));
    browser::set_pixels(&list, "--key-height", scale.to_pixels(layout.key_height));
    browser::set_pixels(&list, "font-size", scale.to_pixels(layout.type_size()));
    let buttons = std::iter::successors(list.first_element_child(), Element::next_element_sibling);
    for (index, button) in (0..).zip(buttons) {
        let centre = layout.centre(index);
        browser::set_pixels(&button, "left", scale.to_pixels(centre.x - layout.key_width / 2));
        browser::set_pixels(&button, "top", scale.to_pixels(centre.y - layout.key_height / 2));
    }
}

fn number_button(props: &Props, annotations: &Annotations, layout: &Layout, number: Number) -> Html {
    let owner = props.position.owner(number);
    let caption = annotations.caption_of(number);
    let is_last = props.last_move == Some(number);
    let is_threatened = annotations.threatened.contains(number);
    let is_winning = annotations.winning.contains(number);
    let class = classes!(
        "number",
        owner_class(owner),
        is_last.then_some("last"),
        is_threatened.then_some("threatened"),
        annotations.for_breaker.contains(number).then_some("by-breaker"),
        is_winning.then_some("winning"),
        annotations.pointed.contains(number).then_some("pointed"),
        caption.is_some_and(|caption| caption.worth == Worth::Good).then_some("good"),
    );
    let name = [
        Some(match owner {
            Some(side) => say!(number_owned, number, side),
            None => say!(number_free, number),
        }),
        is_last.then(|| say!(number_last)),
        is_threatened.then(|| say!(number_finishes)),
        is_winning.then(|| say!(number_winning)),
        caption.map(|caption| caption.aloud.clone()),
    ];
    html! {
        <button key={number.get()} type="button" {class} aria-label={comma_list(name.into_iter().flatten())} tabindex="-1"
            data-caption={caption.map(|caption| caption.fitted_to(layout))} data-number={number.to_string()}
            aria-disabled={(!props.pickable.contains(number)).then_some("true")}>
            {number.to_string()}
        </button>
    }
}
