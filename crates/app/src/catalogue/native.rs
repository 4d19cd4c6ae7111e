//! The command line and the tests speak English, from the same catalogue as the page.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::Filling;

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/english.ftl"));

thread_local!(static BUNDLE: FluentBundle<FluentResource> = english());

fn english() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("en is a language")]);
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(with_commas(number.value as u64)),
        _ => None,
    }));
    let resource = FluentResource::try_new(ENGLISH.to_owned()).expect("the build has parsed it");
    bundle.add_resource(resource).expect("the build allows no key twice");
    bundle
}

/// Groups digits with commas, as a browser does. The Rust library for Fluent does not.
fn with_commas(value: u64) -> String {
    if value < 1000 {
        value.to_string()
    } else {
        format!("{},{:03}", with_commas(value / 1000), value % 1000)
    }
}

pub fn translate(key: &str, fillings: Vec<(&str, Filling)>) -> String {
    let mut slots = FluentArgs::new();
    for (name, filling) in fillings {
        match filling {
            Filling::Quantity(quantity) => slots.set(name, quantity),
            Filling::Text(text) => slots.set(name, text),
        }
    }
    BUNDLE.with(|bundle| {
        let pattern =
            bundle.get_message(key).and_then(|message| message.value()).expect("the build made the key");
        bundle.format_pattern(pattern, Some(&slots), &mut Vec::new()).into_owned()
    })
}
