//! Small hooks that several views share.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

/// The inner size of an element: zero at first, and measured before the first paint.
#[hook]
pub fn use_size(node: &NodeRef) -> Size {
    let size = use_state_eq(Size::default);
    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let watch = node.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let measure =
                move || setter.set(Size { width: measured.client_width(), height: measured.client_height() });
            measure();
            // Redrawing inside the observer's own call would resize the element again, which is an error.
            let later = move || {
                Timeout::new(0, measure.clone()).forget();
            };
            let on_resize = Closure::<dyn Fn()>::new(later);
            let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, on_resize))
        });
        move || {
            if let Some((observer, _on_resize)) = watch {
                observer.disconnect();
            }
        }
    });
    *size
}

/// An id that no other component has.
#[hook]
pub fn use_id() -> AttrValue {
    thread_local!(static LAST: Cell<u32> = const { Cell::new(0) });
    (*use_memo((), |()| AttrValue::from(format!("id{}", LAST.replace(LAST.get() + 1))))).clone()
}

/// Returns the value once it has stayed the same for `milliseconds`, and `None` until then.
#[hook]
pub fn use_settled<T: Clone + PartialEq + 'static>(value: Option<T>, milliseconds: u32) -> Option<T> {
    let settled = use_mut_ref(|| None);
    let redraw = use_force_update();
    let is_settled = *settled.borrow() == value;
    use_effect_with(value.clone(), move |value| {
        settled.take();
        let timer = value.clone().map(|value| {
            Timeout::new(milliseconds, move || {
                settled.replace(Some(value));
                redraw.force_update();
            })
        });
        move || drop(timer)
    });
    value.filter(|_| is_settled)
}
