//! The games that come with Statecade, and the arcade: a menu of them, to which each returns.

mod demo;
mod lobby;

pub use demo::Demo;

use lobby::{Chosen, Lobby};
use statecade::prelude::*;

/// One of the games.
#[derive(Clone, Copy)]
pub struct Bundled {
    /// What `statecade play` calls it.
    pub name: &'static str,
    /// Makes it, at its title.
    pub make: fn() -> Game,
    blurb: &'static str,
    /// The part of the framework to read it for.
    shows: &'static str,
    color: Color,
    pilot: demo::Pilot,
}

/// All of them, in the arcade's order.
pub const GAMES: &[Bundled] = &[
    Bundled {
        name: "invaders",
        make: invaders::game,
        blurb: "Hold off a rack of 55 as it marches down",
        shows: "actors and their interactions",
        color: invaders::art::LIME,
        pilot: demo::invaders,
    },
    Bundled {
        name: "asteroids",
        make: asteroids::game,
        blurb: "Break up the rocks, alone or with a friend",
        shows: "a game with nothing in charge",
        color: invaders::art::ICE,
        pilot: demo::asteroids,
    },
    Bundled {
        name: "blocks",
        make: blocks::game,
        blurb: "Fit falling pieces into rows",
        shows: "scenes and modules",
        color: blocks::art::AMBER,
        pilot: demo::blocks,
    },
    Bundled {
        name: "mines",
        make: mines::game,
        blurb: "Fly a robot through a mined sky",
        shows: "one table of legal moves",
        color: mines::art::HORIZON,
        pilot: demo::mines,
    },
    Bundled {
        name: "boss",
        make: boss::game,
        blurb: "Dodge and dash past three bosses",
        shows: "statecharts",
        color: boss::look::ROSE,
        pilot: demo::boss,
    },
];

/// Opens the arcade in a window.
pub fn run() -> ExitCode {
    let (first, next) = games();
    first.run_then(next)
}

/// The arcade's first game, which is its menu, and what follows each game that ends: for [`Run::run_then`].
pub fn games() -> (Game, impl FnMut(&Game) -> Option<Game>) {
    let mut playing = None;
    let next = move |ended: &Game| match playing.take() {
        Some(index) => Some(menu(index)),
        None => {
            playing = ended.data::<Chosen>().0;
            playing.map(|index| (GAMES[index].make)())
        }
    };
    (menu(0), next)
}

fn menu(selected: usize) -> Game {
    Game::new(Lobby::new(selected))
        .named("Statecade")
        .resolution(480, 300)
        .full_resolution()
        .smooth_motion(false)
        .icon(invaders::art::MOTH[0])
        .with(Chosen(None))
}
