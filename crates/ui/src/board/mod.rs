//! The board. It is told what to show and what may be picked, and decides nothing.

mod arcs;
mod layout;
mod marks;

use turnwise_core::internal::sequence::{NumberSet, Position};
use turnwise_core::{Number, Player};
use web_sys::Element;
use yew::prelude::*;

pub use self::layout::Layout;
use self::layout::Shape;
pub use self::marks::{Caption, Hop, Marks, THREATS_DRAWN};
use crate::browser;
use crate::widgets::{plain_key, relay, use_size};

/// Smaller numbers get brief captions.
const ROOM_FOR_WORDS: i32 = 58;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub position: Position,
    #[prop_or_default]
    pub last_move: Option<Number>,
    #[prop_or_default]
    pub marks: Marks,
    #[prop_or_default]
    pub pickable: NumberSet,
    #[prop_or_default]
    pub on_pick: Callback<Number>,
    /// A number is under the pointer, or has the focus.
    #[prop_or_default]
    pub on_point: Callback<Number>,
}

#[component]
pub fn BoardView(props: &Props) -> Html {
    let (node, numbers) = (use_node_ref(), use_node_ref());
    let rules = props.position.rules;
    let layout = Layout::new(rules, use_size(&node).width.max(100), props.marks.captions.is_some());
    let tab_stop = use_state_eq(|| 0);

    let list = numbers.clone();
    use_effect_with(layout, move |layout| place_numbers(&list, layout));

    let focused = (*tab_stop).min(layout.n - 1);
    let list = numbers.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(target) = plain_key(&event).and_then(|key| layout.neighbour(focused, &key)) {
            event.prevent_default();
            browser::focus(list.cast::<Element>().and_then(|list| list.children().item(target as u32)));
        }
    };
    let on_point = props.on_point.clone();
    let onfocusin = move |event: FocusEvent| {
        if let Some(number) = number_at(&event) {
            tab_stop.set(number.get() as i32 - 1);
            on_point.emit(number);
        }
    };
    let onmouseover = relay(&props.on_point, |event: MouseEvent| number_at(&event));
    let pickable = props.pickable;
    let onclick = relay(&props.on_pick, move |event: MouseEvent| {
        number_at(&event).filter(|&number| pickable.contains(number))
    });

    let middle = layout.middle();
    html! {
        <div class="board" ref={node} translate="no">
            <svg width={layout.width.to_string()} height={layout.height.to_string()} aria-hidden="true">
                if let Shape::Circle { radius } = layout.shape {
                    <circle class="track" cx={middle.x.to_string()} cy={middle.y.to_string()}
                        r={radius.to_string()} />
                }
                {arcs::draw(&layout, &props.marks.hops)}
            </svg>
            <div ref={numbers} role="group" aria-label="Board. Arrow keys move along it." {onkeydown}
                {onfocusin} {onmouseover} {onclick}>
                {for rules.numbers().map(|number| number_button(props, &layout, number,
                    number.get() as i32 - 1 == focused))}
            </div>
        </div>
    }
}

fn number_at(event: &Event) -> Option<Number> {
    let button = event.target_unchecked_into::<Element>().closest("button").ok()??;
    Number::new(button.get_attribute("data-number")?.parse().ok()?)
}

fn place_numbers(list: &NodeRef, layout: &Layout) {
    let Some(list) = list.cast::<Element>() else { return };
    browser::set_pixels(&list, "--cell", layout.cell);
    let buttons = std::iter::successors(list.first_element_child(), Element::next_element_sibling);
    for (index, button) in (0..).zip(buttons) {
        let centre = layout.centre(index);
        browser::set_pixels(&button, "left", centre.x - layout.cell / 2);
        browser::set_pixels(&button, "top", centre.y - layout.cell / 2);
    }
}

pub fn owner_class(owner: Option<Player>) -> &'static str {
    match owner {
        Some(Player::Creator) => "creator",
        Some(Player::Breaker) => "breaker",
        None => "free",
    }
}

fn number_button(props: &Props, layout: &Layout, number: Number, is_tab_stop: bool) -> Html {
    let owner = props.position.owner(number);
    let mut name = owner.map_or(format!("{number}, free"), |owner| format!("{number}, {owner}"));
    let mut class = format!("number {}", owner_class(owner));
    for (applies, style, words) in [
        (props.last_move == Some(number), " last", ", last move"),
        (props.marks.threatened.contains(number), " threatened", ", finishes a sequence"),
        (props.marks.winning.contains(number), " winning", ", in the winning sequence"),
        (props.marks.pointed.contains(number), " pointed", ""),
    ] {
        if applies {
            class += style;
            name += words;
        }
    }
    let caption =
        props.marks.captions.iter().flatten().find(|caption| caption.number == number).map(|caption| {
            name += &format!(", {}", caption.words.replace('≤', "at most "));
            class += if caption.is_good { " good" } else { "" };
            let words = if layout.cell >= ROOM_FOR_WORDS { &caption.words } else { &caption.brief };
            format!("{} {words}", if caption.is_good { '✓' } else { '✕' })
        });
    html! {
        <button type="button" {class} aria-label={name} data-caption={caption} data-number={number.to_string()}
            tabindex={if is_tab_stop { "0" } else { "-1" }}
            aria-disabled={(!props.pickable.contains(number)).then_some("true")}>
            {number.to_string()}
        </button>
    }
}
