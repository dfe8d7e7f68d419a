//! Where the game's picture lies in a window.

use statecade_core::math::{Rect, Vec2, vec2};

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
        Self::scaled(game, window, |room| if room >= 2.0 { room.floor() } else { room })
    }

    /// The game, centred in `window` and as large as its shape allows.
    pub fn fill(game: [u32; 2], window: [u32; 2]) -> Self {
        Self::scaled(game, window, |room| room)
    }

    fn scaled(game: [u32; 2], window: [u32; 2], choose: fn(f64) -> f64) -> Self {
        let [game, window] = [game, window].map(|size| size.map(|side| side.max(1)));
        let scale = choose((f64::from(window[0]) / f64::from(game[0])).min(f64::from(window[1]) / f64::from(game[1])));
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
        (place - self.rect().min) * to_vec2(self.game) / to_vec2(self.size)
    }

    /// The same place, as a box.
    pub fn rect(self) -> Rect {
        Rect::new(to_vec2(self.at), to_vec2(self.size))
    }

    /// The window's pixels to each of the game's.
    pub fn scale(self) -> f32 {
        (to_vec2(self.size) / to_vec2(self.game)).max_element()
    }
}

fn to_vec2([x, y]: [u32; 2]) -> Vec2 {
    vec2(x as f32, y as f32)
}
