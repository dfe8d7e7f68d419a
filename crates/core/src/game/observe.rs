//! Reading a game from outside: for a window, a report or a test.

use super::Game;
use crate::data::Data;
use crate::input::Action;
use crate::math::IVec2;
use crate::scene::{AsScene, Running, Slot};
use crate::sound::Sounds;
use crate::watch::Shown;
use crate::world::{Look, View};
use crate::{Menu, Scene, Settings, Tick, Watch, Watched};
use std::any::{Any, TypeId};

/// Looks in the highest scene that has had an actor of the type, so a paused level can still be seen.
impl<'a> Look<'a> for &'a Game {
    fn view(self, kind: TypeId) -> View<'a> {
        let mut worlds = self.stack.stages.iter().map(|stage| &stage.world);
        worlds
            .rfind(|world| world.tables.iter().any(|table| table.declared.includes(kind)))
            .map(View::of)
            .unwrap_or_default()
    }
}

impl Game {
    /// The game's name.
    pub fn name(&self) -> &'static str {
        self.config().name
    }

    /// Its [`icon`](Self::icon), if it has one.
    pub fn icon_sprite(&self) -> Option<crate::draw::Sprite> {
        self.config().icon
    }

    /// The game's own resolution.
    pub fn size(&self) -> IVec2 {
        self.config().size
    }

    /// How many ticks make a second.
    pub fn ticks_per_second(&self) -> u32 {
        self.config().ticks_per_second
    }

    /// Whether it asked for [`full_resolution`](Self::full_resolution).
    pub fn has_full_resolution(&self) -> bool {
        self.config().full_resolution
    }

    /// Whether it has [`smooth_motion`](Self::smooth_motion).
    pub fn has_smooth_motion(&self) -> bool {
        self.config().smooth_motion
    }

    /// How many people can play at once.
    pub fn players(&self) -> usize {
        self.config().players
    }

    /// The shared actions, and then the game's own.
    pub fn actions(&self) -> &[Action] {
        self.config().actions.all()
    }

    /// How many ticks have run, which is also the number of the next one.
    pub fn ticks(&self) -> u64 {
        self.shared.ticks
    }

    /// Whether its last scene has ended.
    pub fn is_over(&self) -> bool {
        self.started && self.stack.stages.is_empty() && self.passage.is_none()
    }

    /// Whether a fade or a slide is under way, so that input goes unheard.
    pub fn is_changing_scene(&self) -> bool {
        self.passage.is_some()
    }

    /// The names of the scenes, bottom first.
    pub fn scenes(&self) -> Vec<&'static str> {
        self.stack.stages.iter().map(|stage| stage.name).collect()
    }

    /// The highest scene of type `S` on the stack.
    pub fn scene<S: Scene>(&self) -> Option<&S> {
        let mut scenes = self.stack.stages.iter().rev().map(|stage| &*stage.scene as &dyn Any);
        scenes.find_map(|scene| Some(&scene.downcast_ref::<Slot<S, AsScene>>()?.value))
    }

    /// The top scene's menu, if it has one just now.
    pub fn menu(&self) -> Option<&Menu> {
        Some(&self.stack.stages.last()?.menu).filter(|menu| !menu.is_empty())
    }

    /// The scene whose code ran last. After a panic, that is the one at fault.
    pub fn running_scene(&self) -> &'static str {
        self.shared.running.get()
    }

    /// The value of type `T` as the top scene [sees](Tick::data) it.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn data<T: 'static>(&self) -> &T {
        self.shared.data.get(usize::MAX)
    }

    /// The same value as [`data`](Self::data), to set up a run or a test.
    #[track_caller]
    pub fn data_mut<T: 'static>(&mut self) -> &mut T {
        self.shared.data.get_mut(usize::MAX)
    }

    /// The player's settings.
    pub fn settings(&self) -> &Settings {
        self.shared.data.get(Data::GAME)
    }

    /// What the latest tick played.
    pub fn sounds(&self) -> &Sounds {
        &self.shared.sounds
    }

    /// Runs `arrange` as if it were a hook of the top scene, and lets all that it asks for take effect at once.
    /// No time passes. This is how a test places actors; a recording knows nothing of it.
    ///
    /// # Panics
    /// If the game is over.
    #[track_caller]
    pub fn arrange<R>(&mut self, arrange: impl FnOnce(&mut Tick) -> R) -> R {
        self.start();
        let Some(stage) = self.stack.stages.last_mut() else { panic!("the game is over: no scene is left") };
        let result = Running { stage, modules: &mut self.stack.modules, shared: &mut self.shared }.arrange(arrange);
        self.change_scenes(&Default::default());
        result
    }

    /// Starts noting each scene change and chart transition, for [`take_trace`](Self::take_trace).
    /// A clone does not trace.
    pub fn start_trace(&mut self) {
        self.shared.trace.get_or_insert_default();
    }

    /// The lines noted since the last call, each starting with its tick.
    pub fn take_trace(&mut self) -> Vec<String> {
        self.shared.trace.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// The watched values of all scenes, in the order that they are first shown.
    pub fn watched(&self) -> Vec<(&'static str, Watched)> {
        let mut all = Vec::new();
        self.each_watched(&mut |name, value| value.keep_in(&mut all, name));
        all
    }

    fn each_watched(&self, sink: &mut dyn FnMut(&'static str, Shown)) {
        for stage in &self.stack.stages {
            self.shared.running.set(stage.name);
            stage.watch(&self.stack.modules, &mut Watch { reader: stage.reader(&self.shared.data), sink });
        }
    }

    /// A hash of all that the framework can observe, the same on every platform: the rules' generator, the scenes and
    /// their clocks, handles, shapes, timers and watched values as they stand, and every spawn, removal, transition,
    /// scene change and sound so far.
    pub fn checksum(&self) -> u64 {
        let mut sum = self.shared.history;
        sum.add(self.shared.ticks);
        sum.add(self.shared.serial);
        sum.add(self.shared.rules.state());
        for stage in &self.stack.stages {
            sum.add(stage.local.clock.now);
            stage.local.timers.add_to(&mut sum);
            stage.world.add_to(&mut sum);
        }
        self.each_watched(&mut |name, value| {
            sum.add_text(name);
            value.add_to(&mut sum);
        });
        sum.finish()
    }
}
