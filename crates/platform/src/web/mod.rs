//! A web page in place of a window.
//!
//! The page supplies `<canvas id="game">`, and may have a `#message`, an `#icon` link and `data-button` elements.

mod canvas;
mod input;
mod page;
mod smoothing;

pub use page::{parameter, print, random_seed, show_message, show_panics, warn};

pub(crate) use page::{describe, window};

use crate::meter::Meter;
use crate::{App, Error, Options, Pacer};
use canvas::Canvas;
use input::Input;
use smoothing::Smoothing;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Event};

/// Empty once the game has ended.
type Shared = Rc<RefCell<Option<Runner>>>;

/// Starts `app` on the page and returns at once, since a page cannot wait. `ended` gets it back when it stops.
pub fn run<A: App + 'static>(options: Options, app: A, ended: impl FnOnce(A) + 'static) -> Result<(), Error> {
    let canvas = Canvas::find(&options).ok_or(Error::NoDisplay(r#"the page has no <canvas id="game">"#.into()))?;
    let runner = Rc::new(RefCell::new(Some(Runner {
        guest: Box::new((app, ended)),
        canvas,
        input: Input::default(),
        ticks_per_second: options.ticks_per_second,
        pacer: None,
        meter: Meter::default(),
        smoothing: Smoothing::new(&options),
        #[cfg(feature = "sound")]
        speaker: crate::Speaker::open(),
        #[cfg(feature = "gamepad")]
        gamepads: crate::Gamepads::open(),
    })));
    listen(&runner).map_err(|error| Error::Window(describe(&error)))?;
    show_message("");
    ask_for_frame(runner);
    Ok(())
}

/// An app, together with what to do when it ends.
trait Guest {
    fn app(&mut self) -> &mut dyn App;
    fn end(self: Box<Self>);
}

impl<A: App, F: FnOnce(A)> Guest for (A, F) {
    fn app(&mut self) -> &mut dyn App {
        &mut self.0
    }

    fn end(self: Box<Self>) {
        self.1(self.0);
    }
}

struct Runner {
    guest: Box<dyn Guest>,
    canvas: Canvas,
    input: Input,
    ticks_per_second: u32,
    /// None until the first frame after the page came into sight.
    pacer: Option<Pacer>,
    meter: Meter,
    smoothing: Smoothing,
    #[cfg(feature = "sound")]
    speaker: crate::Speaker,
    #[cfg(feature = "gamepad")]
    gamepads: crate::Gamepads,
}

fn listen(runner: &Shared) -> Result<(), JsValue> {
    let runner = Rc::clone(runner);
    // After a panic the runner stays borrowed, and so hears nothing more.
    let hear = move |event: Event| {
        if let Ok(Some(runner)) = runner.try_borrow_mut().as_deref_mut() {
            runner.hear(&event);
        }
    };
    let hear = Closure::<dyn Fn(Event)>::new(hear).into_js_value();
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    input::EVENTS.into_iter().chain(["visibilitychange", "pagehide"]).try_for_each(|name| {
        window().add_event_listener_with_callback_and_add_event_listener_options(name, hear.unchecked_ref(), &options)
    })
}

/// A browser gives a hidden page no frames, which is what pauses the game.
fn ask_for_frame(shared: Shared) {
    let frame = Closure::once_into_js(move |milliseconds: f64| {
        let now = Duration::from_secs_f64(milliseconds / 1000.0);
        let ended = shared.borrow_mut().take_if(|runner| !runner.frame(now));
        match ended {
            Some(runner) => runner.guest.end(),
            None => ask_for_frame(shared),
        }
    });
    _ = window().request_animation_frame(frame.unchecked_ref());
}

impl Runner {
    fn hear(&mut self, event: &Event) {
        let app = self.guest.app();
        match &*event.type_() {
            "visibilitychange" | "pagehide" => {
                self.pacer = None;
                app.suspend();
                self.input.release_all(|event| app.event(event));
            }
            name => {
                #[cfg(feature = "sound")]
                if matches!(name, "keydown" | "pointerdown" | "pointerup") {
                    self.speaker.wake();
                }
                self.input.translate(name, event, &self.canvas, |event| app.event(event));
            }
        }
    }

    /// Runs the ticks that are due and shows the result. False once the game has ended.
    fn frame(&mut self, now: Duration) -> bool {
        let (app, began) = (self.guest.app(), js_sys::Date::now());
        // With ticks due midway between frames, the clock's jitter does not move them from one frame to the next.
        let start = || now.saturating_sub(Duration::from_millis(500) / self.ticks_per_second.max(1));
        let pacer = self.pacer.get_or_insert_with(|| Pacer::new(self.ticks_per_second, start()));
        let due = pacer.take_due(now);
        for _ in 0..due {
            #[cfg(feature = "gamepad")]
            self.gamepads.poll(|event| {
                #[cfg(feature = "sound")]
                if matches!(event, statecade_core::input::DeviceEvent::Button { down: true, .. }) {
                    self.speaker.wake();
                }
                app.event(event);
            });
            if app.tick().is_break() {
                return false;
            }
            #[cfg(feature = "sound")]
            self.speaker.play(app.sounds(), app.volumes());
        }
        let fraction = pacer.fraction(now);
        if let Some(options) = app.take_new_options() {
            self.canvas.adopt(&options);
            (self.ticks_per_second, self.pacer) = (options.ticks_per_second, None);
            self.smoothing = Smoothing::new(&options);
        }
        #[cfg(feature = "sound")]
        self.speaker.fill();
        if let Some(density) = self.canvas.density() {
            app.set_density(density);
        }
        if let Some(list) = self.smoothing.frame(app, due, now, fraction) {
            self.canvas.show(list);
        }
        self.meter.add(Duration::from_millis((js_sys::Date::now() - began) as u64));
        self.meter.report(now, app);
        true
    }
}
