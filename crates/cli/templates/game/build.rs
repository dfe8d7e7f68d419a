//! A release build carries the assets inside it, so Cargo must notice a new one. A debug build reads the folder.

fn main() {
    let is_debug = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some();
    let watched = if is_debug { "build.rs" } else { "assets" };
    println!("cargo::rerun-if-changed={watched}");
}
