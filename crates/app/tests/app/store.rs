//! Versions, folders, and who makes room.

use turnwise_app::store::{MOST_LINKS_WITH_GAMES, Shelf, Storage, Store, StoreError};

use crate::support::Device;

fn load(store: &Store, shelf: Shelf, name: &str) -> Option<String> {
    store.load(shelf, name).unwrap()
}

#[test]
fn the_oldest_games_make_room_for_new_ones_and_tries_never_do() {
    let store = Device::new().store("/");
    store.save(Shelf::Tries, "puzzle", &"solved", 0).unwrap();
    for game in 0..MOST_LINKS_WITH_GAMES + 2 {
        store.save(Shelf::Games, &game.to_string(), &"game", 1 + game as u64).unwrap();
    }
    assert_eq!(["0", "1", "2"].map(|name| load(&store, Shelf::Games, name).is_some()), [false, false, true]);
    assert!(load(&store, Shelf::Tries, "puzzle").is_some());
}

#[test]
fn a_full_store_gives_up_only_as_many_games_as_will_help() {
    let store = Device { quota: 1000, ..Device::new() }.store("/");
    let text = |length| "x".repeat(length);
    store.save(Shelf::Experiments, "first", &text(200), 0).unwrap();
    for (time, name) in [(3, "newest"), (1, "oldest"), (2, "middle")] {
        store.save(Shelf::Games, name, &text(200), time).unwrap();
    }
    let games = || ["oldest", "middle", "newest"].map(|name| load(&store, Shelf::Games, name).is_some());

    assert_eq!(store.save(Shelf::Tries, "huge", &text(900), 4), Err(StoreError::Refused));
    assert_eq!(games(), [true; 3]);
    store.save(Shelf::Tries, "small", &text(200), 4).unwrap();
    assert_eq!(games(), [false, true, true]);
    assert!(load(&store, Shelf::Experiments, "first").is_some());
}

#[test]
fn a_newer_entry_is_named_and_never_overwritten_or_evicted() {
    let device = Device { quota: 100, ..Device::new() };
    let newer = r#"{"version":2,"anything":["at","all"]}"#;
    device.set("turnwise:/:games:link", newer);
    let store = device.store("/");
    assert_eq!(store.load::<String>(Shelf::Games, "link"), Err(StoreError::Newer { version: 2 }));
    assert_eq!(store.save(Shelf::Games, "link", &"ours", 1), Err(StoreError::Newer { version: 2 }));
    assert_eq!(store.save(Shelf::Games, "other", &"x".repeat(50), 1), Err(StoreError::Refused));
    assert_eq!(device.get("turnwise:/:games:link").unwrap(), newer);
}

#[test]
fn folders_share_nothing_and_forget_only_their_own() {
    let device = Device::new();
    device.set("turnwise-address", "example.org");
    let outer = device.store("/maths/");
    let inner = device.store("/maths/old/");
    outer.save(Shelf::Tries, "link", &"outer", 0).unwrap();
    inner.save(Shelf::Tries, "link", &"inner", 0).unwrap();
    outer.forget_all();
    assert_eq!(device.keys(), ["turnwise-address", "turnwise:/maths/old/:tries:link"]);
}
