//! The search recurses once for each move, and a board can have 256 of them. A level takes under 16 KB,
//! apart from the few that pack the needs, so 4 MB holds the deepest game. The usual 1 MB might not.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=-zstack-size=4194304");
    }
}
