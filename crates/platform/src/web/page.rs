//! What stands in for the command line, the terminal and the system's random numbers.

use std::fmt::Display;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, UrlSearchParams, Window, console};

pub(crate) fn window() -> Window {
    web_sys::window().expect("a game runs on a page, not in a worker")
}

pub(super) fn element(id: &str) -> Option<Element> {
    window().document()?.get_element_by_id(id)
}

/// The words of an exception.
pub(crate) fn describe(error: &JsValue) -> String {
    error.dyn_ref::<js_sys::Error>().map_or_else(|| "the browser refused".into(), |error| error.message().into())
}

/// The value of `?name=value` in the page's address, which is empty for a bare `?name`.
pub fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// Writes a result on the browser's console.
pub fn print(line: impl Display) {
    console::log_1(&line.to_string().into());
}

/// Writes a warning on the browser's console.
pub fn warn(line: impl Display) {
    console::warn_1(&line.to_string().into());
}

/// Shows text over the game, or takes it away if it is empty.
pub fn show_message(text: &str) {
    if let Some(message) = element("message") {
        message.set_text_content(Some(text));
    }
}

/// From now on a panic, which ends the game, is shown on the page and on the console.
pub fn show_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let text = format!("The game {panic}");
        show_message(&text);
        console::error_1(&text.into());
    }));
}

/// A number that differs from one visit to the next. The standard library has no source of them here.
pub fn random_seed() -> u64 {
    let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}
