//! A game's insides, for tools such as the inspector and the explorer. Nothing here changes a run.

use crate::Game;
use crate::geometry::Shape;
use crate::scene::Step as Listed;
use crate::sound::Sounds;
use statecade_chart::{Active, Step};

/// A scene on the stack.
pub struct SceneView<'a> {
    /// The name of its type.
    pub name: &'static str,
    /// Its modules and the scene itself, in the order that they run.
    pub parts: Vec<PartView<'a>>,
    /// Its actors, by type and then in spawn order.
    pub actors: Vec<ActorView<'a>>,
}

/// A module, or the scene among its modules.
pub struct PartView<'a> {
    /// The name of its type.
    pub name: &'static str,
    /// Whether it is the scene.
    pub is_scene: bool,
    /// The states that it is in, if it has a chart.
    pub chart: Option<Active<'a>>,
}

/// An actor.
pub struct ActorView<'a> {
    /// The name of its type.
    pub name: &'static str,
    /// Tells it from every other. What it draws has this [owner](crate::draw::list::Pen::owner).
    pub id: u64,
    /// Where it is.
    pub shape: Shape,
    /// The states that it is in, if it has a chart.
    pub chart: Option<Active<'a>>,
}

/// Something that a chart did.
#[derive(Clone, Copy)]
pub struct ChartNote {
    /// The tick that it happened in.
    pub tick: u64,
    /// The [id](ActorView::id) of the actor whose hook was running, if it was an actor's.
    pub actor: Option<u64>,
    /// What happened.
    pub step: Step<'static>,
}

/// What a game asks of the tools.
#[derive(Clone)]
pub(crate) struct Tools {
    invariants: Vec<Invariant>,
    inspector: Option<bool>,
    rewind_budget: usize,
}

#[derive(Clone)]
struct Invariant {
    claim: &'static str,
    holds: fn(&Game) -> bool,
}

impl Default for Tools {
    fn default() -> Self {
        Self { invariants: Vec::new(), inspector: None, rewind_budget: 64 << 20 }
    }
}

impl Game {
    /// States something that must be true after every tick: `.invariant("at most one shot", |game| ..)`.
    ///
    /// Playtests, debug builds, `--replay`, `--check` and `--explore` fail as soon as it is not.
    pub fn invariant(mut self, claim: &'static str, holds: fn(&Game) -> bool) -> Self {
        self.config_mut().tools.invariants.push(Invariant { claim, holds });
        self
    }

    /// The claim of the first [invariant](Self::invariant) that does not hold. A game that is over breaks none.
    pub fn broken_invariant(&self) -> Option<&'static str> {
        let mut invariants = self.config().tools.invariants.iter();
        invariants
            .find(|invariant| !self.stack.stages.is_empty() && !(invariant.holds)(self))
            .map(|broken| broken.claim)
    }

    /// Says whether the window has the keys for the inspector and for rewinding. By default only debug builds do.
    pub fn inspector(mut self, on: bool) -> Self {
        self.config_mut().tools.inspector = Some(on);
        self
    }

    /// What the game said to [`inspector`](Self::inspector), if anything.
    pub fn asks_for_inspector(&self) -> Option<bool> {
        self.config().tools.inspector
    }

    /// Sets how many megabytes the window's rewind history may take. The default is 64.
    pub fn rewind_budget(mut self, megabytes: usize) -> Self {
        self.config_mut().tools.rewind_budget = megabytes.saturating_mul(1 << 20);
        self
    }

    /// The [`rewind_budget`](Self::rewind_budget), in bytes.
    pub fn rewind_bytes(&self) -> usize {
        self.config().tools.rewind_budget
    }

    /// The scenes and all that is in them, bottom first.
    pub fn inspect(&self) -> Vec<SceneView<'_>> {
        let scenes = self.stack.stages.iter().map(|stage| {
            let parts = stage.parts(&self.stack.modules).zip(&stage.steps).map(|(part, step)| PartView {
                name: part.kind().name,
                is_scene: matches!(step, Listed::Scene),
                chart: part.chart(),
            });
            let actors = stage.world.tables.iter().flat_map(|table| {
                table.roster.ids.iter().enumerate().map(|(row, id)| ActorView {
                    name: table.kind.name,
                    id: id.0,
                    shape: table.column.shape(row),
                    chart: table.column.chart(row),
                })
            });
            SceneView { name: stage.name, parts: parts.collect(), actors: actors.collect() }
        });
        scenes.collect()
    }

    /// Starts noting what charts do, for [`take_chart_notes`](Self::take_chart_notes). A clone does not.
    pub fn start_chart_notes(&mut self) {
        self.shared.chart_notes.get_or_insert_default();
    }

    /// The entries, transitions and refused moves since the last call.
    pub fn take_chart_notes(&mut self) -> impl Iterator<Item = ChartNote> {
        self.shared.chart_notes.iter_mut().flat_map(|notes| notes.drain(..))
    }

    /// What to give the mixer while the game is held still: nothing plays, and every loop waits.
    pub fn silence(&self) -> Sounds {
        let mut sounds = Sounds::default();
        self.stack.stages.iter().for_each(|stage| sounds.pause(stage.local.scene_id));
        sounds
    }
}
