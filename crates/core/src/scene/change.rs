//! Asking for a scene change.

use super::{AsScene, Effect, Part, Scene, Slot};
use crate::Tick;
use crate::math::Vec2;
use std::any::Any;

/// Each waits for the end of the tick. A number is the id of the scene that asked.
pub(crate) enum Change {
    Push(Box<dyn Part>),
    Switch(u64, Box<dyn Part>),
    Pop(u64, Option<Box<dyn Any>>),
    PopAbove(u64),
    Reset(Box<dyn Part>),
    Quit,
    /// How to show the other changes of this tick, and for how many ticks.
    Show(Effect, u32),
}

/// Scene changes. They take effect at the end of the tick, in the order asked for, with exits before entries.
impl Tick<'_> {
    /// Ends this scene, and starts another in its place. If this scene has ended by then, nothing happens.
    pub fn switch(&mut self, scene: impl Scene) {
        self.ask(Change::Switch(self.local.scene_id, self.part(scene)));
    }

    /// Starts a scene on top of the stack.
    pub fn push(&mut self, scene: impl Scene) {
        self.ask(Change::Push(self.part(scene)));
    }

    /// Ends this scene. The game ends when no scene is left.
    pub fn pop(&mut self) {
        self.ask(Change::Pop(self.local.scene_id, None));
    }

    /// Ends this scene, and gives `result` to the one beneath as a [message](crate::Interactions::message).
    pub fn pop_with(&mut self, result: impl Any) {
        self.ask(Change::Pop(self.local.scene_id, Some(Box::new(result))));
    }

    /// Ends the scenes above this one. That is how a row in [`pause_menu`](Scene::pause_menu) resumes the game.
    pub fn pop_above(&mut self) {
        self.ask(Change::PopAbove(self.local.scene_id));
    }

    /// Ends every scene, from the top down, and starts this one.
    pub fn reset(&mut self, scene: impl Scene) {
        self.ask(Change::Reset(self.part(scene)));
    }

    /// Ends every scene, and starts the game's first scene again. The game's own data stays as it is.
    pub fn restart(&mut self) {
        self.ask(Change::Reset(self.shared.config.first_scene.clone()));
    }

    /// Ends every scene, and so the game.
    pub fn quit(&mut self) {
        self.ask(Change::Quit);
    }

    /// Shows this tick's scene changes as a fade through black: `tick.fade(20).switch(Play)`.
    /// No scene gets input until it is over, and the new scene first updates as it starts to show.
    pub fn fade(&mut self, ticks: u32) -> &mut Self {
        self.ask(Change::Show(Effect::Fade, ticks));
        self
    }

    /// Shows this tick's scene changes by sliding the old picture off along `direction`, such as `Vec2::NEG_X`, with
    /// the new one following it. No scene gets input until it is over.
    pub fn slide(&mut self, direction: Vec2, ticks: u32) -> &mut Self {
        self.ask(Change::Show(Effect::Slide(direction), ticks));
        self
    }

    /// Whether this is the top scene, and nothing has yet asked for a scene change in this tick.
    pub fn is_on_top(&self) -> bool {
        !self.local.covered && self.shared.changes.is_empty()
    }

    fn part<S: Scene>(&self, scene: S) -> Box<dyn Part> {
        Slot::<S, AsScene>::boxed(scene, &self.shared.config)
    }

    fn ask(&mut self, change: Change) {
        self.shared.changes.push_back(change);
    }
}
