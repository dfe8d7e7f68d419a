//! The games that come with Statecade.

mod arcade;

pub use arcade::arcade;

use statecade::Game;

/// One of the games.
#[derive(Clone, Copy)]
pub struct Bundled {
    /// What `statecade play` calls it.
    pub name: &'static str,
    /// One line about it, for the arcade.
    pub blurb: &'static str,
    /// Makes it, at its title.
    pub make: fn() -> Game,
}

/// All of them, in the arcade's order.
pub const GAMES: &[Bundled] = &[
    Bundled { name: "invaders", blurb: "Hold off a rack of 55", make: invaders::game },
    Bundled { name: "asteroids", blurb: "Break up the rocks, alone or with a friend", make: asteroids::game },
    Bundled { name: "boss", blurb: "Dodge and dash past three bosses", make: boss::game },
];
