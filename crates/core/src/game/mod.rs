//! The whole game as one value.

mod observe;
mod setup;

pub(crate) use setup::Config;

use crate::cloning::clone_by_field;
use crate::draw::{DrawList, Screen};
use crate::input::Input;
use crate::scene::{Change, Passage, Stack};
use crate::tick::Shared;

/// More scene changes than this in one tick mean that `enter` hooks are passing the turn round without end.
const MAX_CHANGES: usize = 10_000;

/// Everything that affects the next tick. [`step`](Self::step) is the only way that it changes, so a clone is a
/// snapshot: given the same input, both copies play the same. `clone_from` is quicker, as it reuses memory.
pub struct Game {
    pub(crate) shared: Shared,
    pub(crate) stack: Stack,
    pub(crate) passage: Option<Box<Passage>>,
    pub(crate) started: bool,
}

clone_by_field!(Game { shared, stack, passage, started });

impl Game {
    /// Enters the first scene, if that has not happened yet. The first [`step`](Self::step) does it otherwise.
    #[inline]
    pub fn start(&mut self) {
        if !self.started {
            self.started = true;
            self.shared.config.saved.require_game_data();
            let first = self.shared.config.first_scene.clone();
            self.shared.config.saved.require((&*first as &dyn std::any::Any).type_id(), "scene", || first.kind());
            self.shared.changes.push_back(Change::Push(first));
            self.change_scenes(&Input::default());
        }
    }

    /// Runs one tick.
    ///
    /// 1. The input becomes this tick's actions, for the top scene alone.
    /// 2. Each running scene, from the bottom up, fires its due timers and updates its modules in their order. The
    ///    scene with its actors is one such step: its `update`; all of theirs; `begin` hooks; interactions; `end` hooks.
    /// 3. Still for each scene: spawns, edits and messages, and removals take effect, with any that they cause.
    /// 4. Scene changes take effect in the order asked for, exits before entries. A scene that rewinds, or a save to a
    ///    slot, comes just before them, and a load from a slot just after.
    pub fn step(&mut self, input: &Input) {
        // What the first scene played as it entered is heard with the first tick.
        if self.shared.ticks > 0 {
            self.shared.sounds.clear();
        }
        self.start();
        match &mut self.passage {
            None => self.stack.tick(&mut self.shared, input),
            Some(passage) => {
                passage.elapsed += 1;
                if passage.hides_new_scenes() {
                    self.stack.pause(self.stack.stages.len(), &mut self.shared);
                } else {
                    self.stack.tick(&mut self.shared, &input.unheard());
                }
                self.passage.take_if(|passage| passage.elapsed >= passage.ticks);
            }
        }
        if !self.shared.changes.is_empty() || !self.shared.pasts.is_empty() || self.shared.slots.is_asked() {
            self.end_tick(input);
        }
        self.shared.ticks += 1;
    }

    /// Step 4 of a tick.
    fn end_tick(&mut self, input: &Input) {
        if !self.shared.pasts.is_empty() {
            self.turn_pasts();
        }
        if self.shared.slots.is_asked() {
            self.save_to_slots();
        }
        if !self.shared.changes.is_empty() {
            self.change_scenes(input);
        }
        if self.shared.slots.is_asked() {
            self.save_to_slots();
            self.load_from_slot();
        }
    }

    /// Ends every scene, running all the exit hooks, as closing the window does.
    pub fn quit(&mut self) {
        self.passage = None;
        self.stack.apply(Change::Quit, &mut self.shared, &Input::default());
    }

    /// Fills `list` with the picture of the game as it stands.
    pub fn draw(&self, list: &mut DrawList) {
        list.frame.size = self.size().to_array().map(i32::unsigned_abs);
        self.draw_on(&mut Screen::new(list));
    }

    /// Draws the game on a screen or canvas of its own size, for a tool that draws more.
    pub fn draw_on<'a>(&'a self, screen: &mut Screen<'a>) {
        screen.version = self.config().version;
        match &self.passage {
            None => self.stack.draw(&self.shared.data, screen),
            Some(passage) => passage.draw(&self.stack, &self.shared.data, screen),
        }
    }

    fn change_scenes(&mut self, input: &Input) {
        let is_show = |change: &Change| matches!(change, Change::Show(..));
        if let Some(&Change::Show(effect, ticks @ 1..)) = self.shared.changes.iter().find(|change| is_show(change))
            && !self.shared.changes.iter().all(is_show)
        {
            let (from, data) = (self.stack.clone(), self.shared.data.clone());
            self.passage = Some(Box::new(Passage { from, data, effect, ticks, elapsed: 0 }));
        }
        for _ in 0..MAX_CHANGES {
            if self.shared.changes.is_empty() {
                // So that a menu is there in the first frame of its scene.
                self.stack.list_menu(&mut self.shared, false);
            }
            let Some(change) = self.shared.changes.pop_front() else { return };
            self.stack.apply(change, &mut self.shared, input);
        }
        panic!("scenes have changed {MAX_CHANGES} times in one tick");
    }
}
