//! In a browser the host formats the messages, with the plurals and digits that the browser knows. So no catalogue,
//! and no language's rules, are linked into the wasm.

use std::cell::{Cell, RefCell};

use js_sys::wasm_bindgen::JsValue;
use js_sys::{Function, Object, Reflect};

use super::Filling;

thread_local!(static TRANSLATOR: RefCell<Option<Function>> = const { RefCell::new(None) });
thread_local!(static WANTS_ENGLISH: Cell<bool> = const { Cell::new(false) });

/// Runs `write` with every message in English. This is for files that programs read, which are the same whatever the
/// page's language.
pub fn in_english<T>(write: impl FnOnce() -> T) -> T {
    let before = WANTS_ENGLISH.replace(true);
    let written = write();
    WANTS_ENGLISH.set(before);
    written
}

/// Sets the function that formats messages. It takes a key, an object of slots and whether English is wanted, as
/// `translatorFor` in web/words.js does.
pub fn use_translator(translator: Function) {
    TRANSLATOR.set(Some(translator));
}

pub fn translate(key: &str, fillings: Vec<(&str, Filling)>) -> String {
    let slots = Object::new();
    for (name, filling) in fillings {
        let value = match filling {
            Filling::Quantity(quantity) => JsValue::from(quantity),
            Filling::Text(text) => JsValue::from(text),
        };
        let _ = Reflect::set(&slots, &name.into(), &value);
    }
    let message = TRANSLATOR.with_borrow(|translator| {
        translator
            .as_ref()?
            .call3(&JsValue::NULL, &key.into(), &slots, &WANTS_ENGLISH.get().into())
            .ok()?
            .as_string()
    });
    message.expect("the host has given a translator")
}
