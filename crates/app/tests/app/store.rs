//! Versions, folders, and who makes room.

use turnwise_app::store::{Entry, MOST_LINKS_WITH_GAMES, Storage, StorageArea, Store, StoreError};

use crate::support::Device;

fn load(store: &Store, area: StorageArea, name: &str) -> Option<String> {
    Some(Entry::read(area, &store.saved_text(area, name)?).unwrap().work)
}

fn save(store: &mut Store, area: StorageArea, name: &str, work: &str, now: u64) -> Result<(), StoreError> {
    store.save(area, name, &work, now, false).map(drop)
}

#[test]
fn the_oldest_games_make_room_for_new_ones_and_tries_never_do() {
    let mut store = Device::new().store("/");
    save(&mut store, StorageArea::Tries, "puzzle", "solved", 0).unwrap();
    for game in 0..MOST_LINKS_WITH_GAMES + 2 {
        save(&mut store, StorageArea::Games, &game.to_string(), "game", 1 + game as u64).unwrap();
    }
    assert_eq!(
        ["0", "1", "2"].map(|name| load(&store, StorageArea::Games, name).is_some()),
        [false, false, true]
    );
    assert!(load(&store, StorageArea::Tries, "puzzle").is_some());
}

#[test]
fn a_full_store_gives_up_only_as_many_games_as_will_help() {
    let mut store = Device::with_quota(1000).store("/");
    let text = |length| "x".repeat(length);
    save(&mut store, StorageArea::Experiments, "first", &text(200), 0).unwrap();
    for (time, name) in [(3, "newest"), (1, "oldest"), (2, "middle")] {
        save(&mut store, StorageArea::Games, name, &text(200), time).unwrap();
    }
    let games = |store: &Store| {
        ["oldest", "middle", "newest"].map(|name| load(store, StorageArea::Games, name).is_some())
    };

    assert_eq!(save(&mut store, StorageArea::Tries, "huge", &text(900), 4), Err(StoreError::Refused));
    assert_eq!(games(&store), [true; 3]);
    save(&mut store, StorageArea::Tries, "small", &text(200), 4).unwrap();
    assert_eq!(games(&store), [false, true, true]);
    assert!(load(&store, StorageArea::Experiments, "first").is_some());
}

#[test]
fn a_newer_entry_is_named_and_never_overwritten_or_evicted() {
    let device = Device::with_quota(100);
    let newer = r#"{"version":9,"anything":["at","all"]}"#;
    device.set("turnwise:/:games:link", newer);
    let mut store = device.store("/");
    assert_eq!(
        Entry::<String>::read(StorageArea::Games, newer).map(drop),
        Err(StoreError::Newer { version: 9 })
    );
    assert_eq!(
        save(&mut store, StorageArea::Games, "link", "ours", 1),
        Err(StoreError::Newer { version: 9 })
    );
    assert_eq!(save(&mut store, StorageArea::Games, "other", &"x".repeat(50), 1), Err(StoreError::Refused));
    assert_eq!(device.get("turnwise:/:games:link").unwrap(), newer);
}

#[test]
fn folders_share_nothing_and_forget_only_their_own() {
    let device = Device::new();
    device.set("turnwise-address", "example.org");
    let mut outer = device.store("/maths/");
    let mut inner = device.store("/maths/old/");
    save(&mut outer, StorageArea::Tries, "link", "outer", 0).unwrap();
    save(&mut inner, StorageArea::Tries, "link", "inner", 0).unwrap();
    outer.forget_all();
    assert_eq!(device.keys(), ["turnwise-address", "turnwise:/maths/old/:tries:link"]);
}
