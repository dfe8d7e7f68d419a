//! Where the game's picture lies in a window.

use statecade_core::math::{Vec2, vec2};

/// The part of a window that shows the game, in the window's pixels. The rest is black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The game's own width and height.
    pub game: [u32; 2],
    /// The top-left corner.
    pub at: [u32; 2],
    /// The width and height.
    pub size: [u32; 2],
}

impl Viewport {
    /// The game, centred in `window` at a whole multiple of its size, so that all its pixels are alike.
    ///
    /// With room for less than twice its size, it fills the window as far as its shape allows.
    pub fn fit(game: [u32; 2], window: [u32; 2]) -> Self {
        let [game, window] = [game, window].map(|size| size.map(|side| side.max(1)));
        let room = (f64::from(window[0]) / f64::from(game[0])).min(f64::from(window[1]) / f64::from(game[1]));
        let scale = if room >= 2.0 { room.floor() } else { room };
        let size = game.map(|side| ((f64::from(side) * scale).round() as u32).max(1));
        Self { game, at: [0, 1].map(|axis| (window[axis] - size[axis]) / 2), size }
    }

    /// A size for a new window, which leaves room on `monitor` for its frame and the system's bars.
    pub fn first_window(game: [u32; 2], monitor: [u32; 2]) -> [u32; 2] {
        let largest = Self::fit(game, monitor.map(|side| side / 20 * 17)).size;
        if (game[0]..game[0] * 2).contains(&largest[0]) { game } else { largest }
    }

    /// A place in the window, in the game's own pixels. It lies outside the game's picture over the black bars.
    pub fn to_game(self, place: Vec2) -> Vec2 {
        let [game, at, size] = [self.game, self.at, self.size].map(|[x, y]| vec2(x as f32, y as f32));
        (place - at) * game / size
    }
}
