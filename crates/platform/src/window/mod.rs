//! The window and its loop.

mod input;
mod open;
mod presenter;
mod software;

use crate::{App, Error, Options};
use input::Input;
use open::Open;
use std::time::Duration;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

/// How often to look for changed files and a changed display.
const CHECK_EVERY: Duration = Duration::from_millis(250);

pub(crate) fn run(options: Options, app: &mut dyn App) -> Result<(), Error> {
    let event_loop = EventLoop::new().map_err(|error| Error::NoDisplay(reason(&error)))?;
    let mut runner = Runner {
        app,
        options,
        open: None,
        input: Input::default(),
        next_check: Duration::ZERO,
        #[cfg(feature = "sound")]
        speaker: crate::Speaker::open(),
        #[cfg(feature = "gamepad")]
        gamepads: crate::Gamepads::open(),
        result: Ok(()),
    };
    event_loop.run_app(&mut runner).map_err(failed)?;
    runner.result
}

/// Winit starts a system's error with the place in its own source that met it, which is no help to a player.
fn reason(error: &dyn std::error::Error) -> String {
    let text = error.to_string();
    text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": ")).map_or(&*text, |(_, rest)| rest).into()
}

fn failed(error: impl std::error::Error) -> Error {
    Error::Window(reason(&error))
}

struct Runner<'a> {
    app: &'a mut dyn App,
    options: Options,
    open: Option<Open>,
    input: Input,
    next_check: Duration,
    #[cfg(feature = "sound")]
    speaker: crate::Speaker,
    #[cfg(feature = "gamepad")]
    gamepads: crate::Gamepads,
    result: Result<(), Error>,
}

impl Runner<'_> {
    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        self.result = Err(error);
        event_loop.exit();
    }
}

impl ApplicationHandler for Runner<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            match Open::new(event_loop, &self.options) {
                Ok(open) => self.app.set_place(self.open.insert(open).place()),
                Err(error) => self.fail(event_loop, error),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|_| !event_loop.exiting()) else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Moved(_) => self.app.set_place(open.place()),
            WindowEvent::Resized(size) => {
                open.size = size.into();
                self.app.set_place(open.place());
            }
            WindowEvent::RedrawRequested => {
                if let Err(error) = open.draw(self.app) {
                    self.fail(event_loop, error);
                }
            }
            _ if self.input.asks_for_fullscreen(&event) => open.toggle_fullscreen(),
            _ => self.input.translate(&event, open.viewport, |event| self.app.event(event)),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = self.open.as_mut().filter(|_| !event_loop.exiting()) else { return };
        let now = open.since.elapsed();
        if now >= self.next_check {
            self.next_check = now + CHECK_EVERY;
            open.check_display(self.app);
            if cfg!(debug_assertions) {
                statecade_assets::reload_changed().iter().for_each(|error| eprintln!("{error}"));
            }
        }
        for more in (0..open.pacer.take_due(now)).rev() {
            #[cfg(feature = "gamepad")]
            self.gamepads.poll(|event| self.app.event(event));
            if self.app.tick().is_break() {
                return event_loop.exit();
            }
            #[cfg(feature = "sound")]
            self.speaker.play(self.app.sounds(), self.app.volumes());
            if let Some(options) = self.app.take_new_options() {
                open.adopt(options, self.app);
            }
            open.ticked(self.app, more);
        }
        open.meter.add(open.since.elapsed() - now);
        open.meter.report(now, self.app);
        event_loop.set_control_flow(ControlFlow::WaitUntil(open.schedule(now)));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go before the connection to the display does.
        self.open = None;
    }
}
