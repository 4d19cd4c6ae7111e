//! Finds a course site's SCORM `API` object, and calls it.

use js_sys::{Array, Function, Reflect};
use turnwise_app::gradebook::scorm::Api;
use wasm_bindgen::prelude::*;
use web_sys::Window;

use crate::browser;

#[wasm_bindgen]
extern "C" {
    /// Some gradebooks return a boolean or a number where the standard has text.
    #[wasm_bindgen(js_name = String)]
    fn as_text(value: &JsValue) -> String;
}

pub struct HostApi(JsValue);

impl HostApi {
    pub fn find() -> Option<Self> {
        property(&player_above().or_else(player_that_opened_us)?, "API").map(Self)
    }
}

impl Api for HostApi {
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        // A function of another frame is no instance of this frame's `Function`.
        let method: Function = property(&self.0, method).filter(JsValue::is_function)?.unchecked_into();
        let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
        let result = method.apply(&self.0, &arguments).ok()?;
        Some(if result.is_null_or_undefined() { String::new() } else { as_text(&result) })
    }
}

/// Reloads the course site's player. It is the player that remembers what the gradebook held, so reloading our own
/// frame would learn nothing new.
pub fn reload_player() {
    let reload = |player: JsValue| _ = player.unchecked_into::<Window>().location().reload();
    if let Some(player) = player_above() {
        reload(player);
    } else if let Some(player) = player_that_opened_us() {
        reload(player);
        // This window would go on calling the player that has gone.
        if let Ok(Some(top)) = browser::window().top() {
            let _ = top.close();
        }
    }
}

/// Reads a property. The result is `None` if it is missing, or if the object is a window of another site.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

/// The nearest window that has an `API`, among `window` and its parents.
fn player_at_or_above(window: JsValue) -> Option<JsValue> {
    let parent = |window: &JsValue| property(window, "parent").filter(|parent| parent != window);
    std::iter::successors(Some(window), parent).find(|window| property(window, "API").is_some())
}

fn player_above() -> Option<JsValue> {
    player_at_or_above(browser::window().into())
}

fn player_that_opened_us() -> Option<JsValue> {
    player_at_or_above(property(&property(&browser::window(), "top")?, "opener")?)
}
