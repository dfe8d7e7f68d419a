//! The window and its loop.

mod input;
mod software;

use crate::{App, Error, Options, Pacer, Viewport};
use input::Input;
use software::Software;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

const RELOAD_EVERY: Duration = Duration::from_millis(250);
/// Stands in for a monitor that the system says nothing about.
const USUAL_MONITOR: [u32; 2] = [1280, 720];

pub(crate) fn run(options: Options, app: &mut dyn App) -> Result<(), Error> {
    let event_loop = EventLoop::new().map_err(|error| Error::NoDisplay(reason(&error)))?;
    let mut runner = Runner {
        app,
        options,
        open: None,
        input: Input::default(),
        next_reload: Duration::ZERO,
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
    next_reload: Duration,
    #[cfg(feature = "sound")]
    speaker: crate::Speaker,
    #[cfg(feature = "gamepad")]
    gamepads: crate::Gamepads,
    result: Result<(), Error>,
}

struct Open {
    window: Arc<Window>,
    presenter: Software,
    viewport: Viewport,
    since: Instant,
    pacer: Pacer,
}

impl Open {
    fn new(event_loop: &ActiveEventLoop, options: &Options) -> Result<Self, Error> {
        let game = [options.width, options.height];
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let monitor = monitor.map(|monitor| monitor.size().into()).filter(|size: &[u32; 2]| !size.contains(&0));
        let size = Viewport::first_window(game, monitor.unwrap_or(USUAL_MONITOR));
        let attributes = Window::default_attributes().with_title(&options.title);
        let window = event_loop.create_window(attributes.with_inner_size(PhysicalSize::<u32>::from(size)));
        let window = Arc::new(window.map_err(failed)?);
        Ok(Self {
            presenter: Software::new(&window).map_err(failed)?,
            viewport: Viewport::fit(game, window.inner_size().into()),
            window,
            since: Instant::now(),
            pacer: Pacer::new(options.ticks_per_second, Duration::ZERO),
        })
    }

    fn draw(&mut self, app: &mut dyn App) -> Result<(), Error> {
        let list = app.draw();
        let size = self.window.inner_size().into();
        self.viewport = Viewport::fit([list.width(), list.height()], size);
        self.presenter.show(list, size, self.viewport).map_err(failed)
    }

    fn toggle_fullscreen(&self) {
        self.window.set_fullscreen(self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
    }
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
                Ok(open) => self.open = Some(open),
                Err(error) => self.fail(event_loop, error),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|_| !event_loop.exiting()) else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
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
        if cfg!(debug_assertions) && now >= self.next_reload {
            self.next_reload = now + RELOAD_EVERY;
            statecade_assets::reload_changed().iter().for_each(|error| eprintln!("{error}"));
        }
        for _ in 0..open.pacer.take_due(now) {
            #[cfg(feature = "gamepad")]
            self.gamepads.poll(|event| self.app.event(event));
            if self.app.tick().is_break() {
                return event_loop.exit();
            }
            #[cfg(feature = "sound")]
            self.speaker.play(self.app.sounds(), self.app.volumes());
            open.window.request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(open.since + open.pacer.next_tick()));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go before the connection to the display does.
        self.open = None;
    }
}
