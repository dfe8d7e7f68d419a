//! An open window, and when it shows a frame.

use super::failed;
use super::presenter::Presenter;
use crate::meter::Meter;
use crate::{App, Error, Options, Pacer, Place, Viewport};
use statecade_render::Smoother;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window};

/// Stands in for a monitor that the system says nothing about.
const USUAL_MONITOR: [u32; 2] = [1280, 720];

pub(super) struct Open {
    presenter: Presenter,
    window: Arc<Window>,
    /// As last reported. On X11, asking is a round trip, and panics if the window has just been destroyed.
    pub size: [u32; 2],
    options: Options,
    pub viewport: Viewport,
    pub since: Instant,
    pub pacer: Pacer,
    pub meter: Meter,
    /// Present while the display is out of step with the ticks. Otherwise each tick is a frame, with no added delay.
    between_ticks: Option<BetweenTicks>,
}

struct BetweenTicks {
    smoother: Smoother,
    period: Duration,
    next_frame: Duration,
}

fn icon(options: &Options) -> Option<Icon> {
    let icon = options.square_icon()?;
    Icon::from_rgba(icon.as_rgba().into(), icon.width(), icon.height()).ok()
}

impl Open {
    pub fn new(event_loop: &ActiveEventLoop, options: &Options) -> Result<Self, Error> {
        let game = [options.width, options.height];
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room = monitor.as_ref().map(|monitor| monitor.size().into()).filter(|size: &[u32; 2]| !size.contains(&0));
        let size = Viewport::first_window(game, room.unwrap_or(USUAL_MONITOR));
        let size = PhysicalSize::<u32>::from(options.place.map_or(size, |place| place.size));
        // Wayland learns a window's scale only once it is open, and would take physical pixels for logical ones.
        let size = size.to_logical::<f64>(monitor.map_or(1.0, |monitor| monitor.scale_factor()));
        let icon = icon(options);
        let mut attributes = Window::default_attributes().with_title(&options.title).with_inner_size(size);
        attributes.position =
            options.place.and_then(|place| Some(PhysicalPosition::<i32>::from(place.position?).into()));
        #[cfg(windows)]
        let attributes =
            winit::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(attributes, icon.clone());
        let window = event_loop.create_window(attributes.with_window_icon(icon));
        let window = Arc::new(window.map_err(failed)?);
        let size = window.inner_size().into();
        Ok(Self {
            presenter: Presenter::new(&window, options.renderer)?,
            viewport: Viewport::fit(game, size),
            window,
            size,
            options: options.clone(),
            since: Instant::now(),
            pacer: Pacer::new(options.ticks_per_second, Duration::ZERO),
            meter: Meter::default(),
            between_ticks: None,
        })
    }

    /// Gives the window, at the size that it has, to another game.
    pub fn adopt(&mut self, options: Options, app: &mut dyn App) {
        self.window.set_title(&options.title);
        self.window.set_window_icon(icon(&options));
        self.viewport = Viewport::fit([options.width, options.height], self.size);
        self.pacer = Pacer::new(options.ticks_per_second, self.since.elapsed());
        (self.options, self.between_ticks) = (options, None);
        self.check_display(app);
    }

    pub fn place(&self) -> Place {
        Place { position: self.window.outer_position().ok().map(Into::into), size: self.size }
    }

    /// Asks how fast the display is. The window may have moved to another, or the player may have changed it.
    pub fn check_display(&mut self, app: &mut dyn App) {
        let millihertz = self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let period = millihertz.and_then(|millihertz| self.pacer.frame_period(millihertz));
        match (period.filter(|_| self.options.smooth_motion), &mut self.between_ticks) {
            (None, between) => *between = None,
            (Some(period), Some(between)) => between.period = period,
            (Some(period), between) => {
                let mut smoother = Smoother::new();
                smoother.push(app.draw());
                *between = Some(BetweenTicks { smoother, period, next_frame: Duration::ZERO });
            }
        }
    }

    /// Notes a tick, after which `more` are still due.
    pub fn ticked(&mut self, app: &mut dyn App, more: u32) {
        match &mut self.between_ticks {
            Some(between) if more < 2 => between.smoother.push(app.draw()),
            Some(_) => {}
            None => self.window.request_redraw(),
        }
    }

    /// Asks for a frame if one is due, and returns when there is next something to do.
    pub fn schedule(&mut self, now: Duration) -> Instant {
        let Some(between) = &mut self.between_ticks else { return self.since + self.pacer.next_tick() };
        if now >= between.next_frame {
            self.window.request_redraw();
            // With vsync the display sets the pace, so the timer runs a little ahead, and matters only if it does not.
            between.next_frame = match self.presenter.has_vsync() {
                true => now + between.period.mul_f32(0.9),
                false => (between.next_frame + between.period).max(now),
            };
        }
        self.since + between.next_frame.min(self.pacer.next_tick())
    }

    pub fn draw(&mut self, app: &mut dyn App) -> Result<(), Error> {
        let (start, size) = (Instant::now(), self.size);
        let fit = if self.options.full_resolution { Viewport::fill } else { Viewport::fit };
        if self.options.full_resolution {
            app.set_density(fit(self.viewport.game, size).scale());
        }
        let list = match &mut self.between_ticks {
            Some(between) => between.smoother.between(self.pacer.fraction(self.since.elapsed())),
            None => app.draw(),
        };
        self.viewport = fit([list.width(), list.height()], size);
        let listed = start.elapsed();
        self.presenter.show(list, size, self.viewport)?;
        self.meter.add(if self.presenter.has_vsync() { listed } else { start.elapsed() });
        Ok(())
    }

    pub fn toggle_fullscreen(&self) {
        self.window.set_fullscreen(self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
    }
}
