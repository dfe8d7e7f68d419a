//! What the platform asks of a game, and what can go wrong.

use statecade_core::Settings;
use statecade_core::draw::{DrawList, Image};
use statecade_core::input::DeviceEvent;
use statecade_core::sound::Sounds;
use std::{fmt, ops::ControlFlow};

/// A game, as [`run`](crate::run) drives it.
pub trait App {
    /// Hears one report from a device. Reports come between ticks, in order.
    fn event(&mut self, event: DeviceEvent);

    /// Runs one tick, and breaks to close the window.
    fn tick(&mut self) -> ControlFlow<()>;

    /// The sounds of the tick that just ran. They are read once after each tick.
    fn sounds(&self) -> &Sounds;

    /// How loud the player wants them.
    fn volumes(&self) -> Volumes {
        Volumes::default()
    }

    /// Writes whatever must be kept. A web page that goes out of sight may be closed with no further word.
    fn suspend(&mut self) {}

    /// The frame to show. There may be any number of ticks between two frames, or none.
    fn draw(&mut self) -> &DrawList;

    /// With [`Options::full_resolution`], hears what to pass to [`DrawList::set_density`].
    fn set_density(&mut self, _density: f32) {}

    /// Hears, twice a second, what share of the time went on ticks and frames. Waiting for the display is not counted.
    fn set_busy(&mut self, _busy: f32) {}

    /// Hears where the window is, as it opens and whenever that may have changed.
    fn set_place(&mut self, _place: Place) {}

    /// Asked after each tick, in case another game has taken this one's place. The renderer stays as it is.
    fn take_new_options(&mut self) -> Option<Options> {
        None
    }
}

/// How to open the window and pace the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The window's title.
    pub title: String,
    /// The game's own width, in pixels.
    pub width: u32,
    /// The game's own height, in pixels.
    pub height: u32,
    /// How often to tick.
    pub ticks_per_second: u32,
    /// The renderer to insist on. With none, it is the GPU where there is one, and otherwise the CPU.
    pub renderer: Option<Renderer>,
    /// Whether to show frames between ticks, on a display that is not in step with them.
    pub smooth_motion: bool,
    /// Whether to paint every pixel of the window, and not to enlarge the game's own.
    pub full_resolution: bool,
    /// The picture for the title bar, the taskbar or the browser's tab.
    pub icon: Option<Image>,
    /// Where to open the window. With none, it is sized to the monitor and placed by the system.
    pub place: Option<Place>,
}

/// Where a window is on the desktop, in the display's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The top-left corner of its frame, on a system that tells.
    pub position: Option<[i32; 2]>,
    /// The width and height inside its frame.
    pub size: [u32; 2],
}

#[cfg(any(feature = "window", target_family = "wasm"))]
impl Options {
    /// The icon in the middle of a square. Pixel art is enlarged here, since the system would blur it.
    pub(crate) fn square_icon(&self) -> Option<Image> {
        let icon = self.icon.as_ref()?;
        let longest = icon.width().max(icon.height());
        let side = (longest * 64_u32.checked_div(longest)?.max(1)).min(256);
        let from = |at: u32, size: u32| (at * longest / side).checked_sub((longest - size) / 2).filter(|&at| at < size);
        Some(Image::from_fn(side, side, |x, y| match (from(x, icon.width()), from(y, icon.height())) {
            (Some(x), Some(y)) => icon.pixel(x, y),
            _ => statecade_core::draw::TRANSPARENT,
        }))
    }
}

/// What paints a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    /// The CPU, with the same pixels on every machine.
    Cpu,
    /// The GPU, or a software imitation of one.
    Gpu,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            title: "Statecade".into(),
            width: 320,
            height: 180,
            ticks_per_second: 60,
            renderer: None,
            smooth_motion: true,
            full_resolution: false,
            icon: None,
            place: None,
        }
    }
}

/// The player's volumes, as factors on the amplitude from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// For sounds that are marked as music.
    pub music: f32,
    /// For all others.
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 1.0, effects: 1.0 }
    }
}

impl From<&Settings> for Volumes {
    fn from(settings: &Settings) -> Self {
        Self { music: settings.music_volume.clamp(0.0, 1.0), effects: settings.effects_volume.clamp(0.0, 1.0) }
    }
}

/// Why a game could not be shown. Each holds the system's own reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// There is no display to open a window on.
    NoDisplay(String),
    /// There is a display, but the window could not be opened or drawn in.
    Window(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoDisplay(reason) => write!(f, "there is no display: {reason}"),
            Self::Window(reason) => write!(f, "the window failed: {reason}"),
        }
    }
}

impl std::error::Error for Error {}
