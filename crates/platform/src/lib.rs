//! Statecade's window, input devices and sound output.
//!
//! The features `window`, `sound` and `gamepad` are on by default, and `gpu` is not. A build with none needs no system package.

mod app;
pub mod files;
#[cfg(feature = "gamepad")]
mod gamepads;
#[cfg(any(feature = "window", target_family = "wasm"))]
mod meter;
mod pacer;
#[cfg(feature = "mixer")]
mod sound;
mod viewport;
#[cfg(target_family = "wasm")]
pub mod web;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod window;

pub use app::{App, Error, Options, Place, Renderer, Volumes};
#[cfg(feature = "gamepad")]
pub use gamepads::Gamepads;
pub use pacer::Pacer;
#[cfg(feature = "sound")]
pub use sound::Speaker;
#[cfg(feature = "mixer")]
pub use sound::Tape;
pub use viewport::Viewport;

/// Runs `app` in a window until it stops or the player closes the window.
///
/// Call it once in a process, from the main thread. With no sound device or gamepad, the game runs without.
#[cfg(not(target_family = "wasm"))]
pub fn run(options: Options, app: &mut impl App) -> Result<(), Error> {
    #[cfg(feature = "window")]
    return window::run(options, app);
    #[cfg(not(feature = "window"))]
    {
        let _ = (options, app);
        Err(Error::NoDisplay("this game was built without the `window` feature".into()))
    }
}
