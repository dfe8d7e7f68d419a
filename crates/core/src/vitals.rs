//! How a scene is doing, for an overlay to draw.

use crate::draw::Screen;
use crate::{Watch, Watched};

/// What the stats overlay shows of the scene being drawn.
#[derive(Clone, Debug, Default)]
pub struct Vitals {
    /// The game's [version](crate::Game::version).
    pub version: &'static str,
    /// The name of the scene.
    pub scene: &'static str,
    /// The states that the scene is in, if it has a chart.
    pub state: Option<String>,
    /// How many actors it has of each type.
    pub actors: Vec<(&'static str, usize)>,
    /// What it, its modules and its actors watch.
    pub watched: Vec<(&'static str, Watched)>,
    /// Only a window measures this.
    pub load: Option<Load>,
}

/// What a game costs its machine. It differs from run to run, so only drawing can read it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Load {
    /// The share of the time that goes on ticks and frames, where 1 is all of it.
    pub busy: f32,
    /// The bytes that the process has, or 0 where the system does not say.
    pub memory: usize,
}

impl Screen<'_> {
    /// How the scene being drawn is doing.
    pub fn vitals(&self) -> Vitals {
        let Some(((stage, modules), reader)) = self.stage.zip(self.reader) else { return Vitals::default() };
        let mut watched = Vec::new();
        stage.watch(modules, &mut Watch { reader, sink: &mut |name, value| value.keep_in(&mut watched, name) });
        let counts = stage.world.tables.iter().map(|table| (table.kind.name, table.roster.live_count()));
        Vitals {
            version: self.version,
            scene: stage.name,
            state: stage.scene.chart().map(|active| active.to_string()),
            actors: counts.filter(|&(_, count)| count > 0).collect(),
            watched,
            load: self.list.load,
        }
    }
}
