//! The scenes, bottom first, and the changes to them.

use super::stage::SharedModules;
use super::{Beneath, Change, Part, Running, Stage};
use crate::cloning::clone_by_field;
use crate::data::Data;
use crate::draw::Screen;
use crate::input::Input;
use crate::tick::Shared;

const MAX_SCENES: usize = 1000;

#[derive(Default)]
pub(crate) struct Stack {
    pub stages: Vec<Stage>,
    pub modules: SharedModules,
}

clone_by_field!(Stack { stages, modules });

impl Stack {
    /// The lowest scene that all those above allow at least this much.
    #[inline]
    fn lowest(&self, allowed: Beneath) -> usize {
        (1..self.stages.len()).rfind(|&index| self.stages[index].scene.beneath() < allowed).unwrap_or(0)
    }

    #[inline]
    fn running<'a>(&'a mut self, index: usize, shared: &'a mut Shared) -> Running<'a> {
        let stage = &mut self.stages[index];
        shared.running.set(stage.name);
        Running { stage, modules: &mut self.modules, shared }
    }

    /// Runs each scene that is not paused, from the bottom up. Only the top one gets the input.
    #[inline]
    pub fn tick(&mut self, shared: &mut Shared, input: &Input) {
        let Some(top) = self.stages.len().checked_sub(1) else { return };
        let lowest = self.lowest(Beneath::Running);
        self.pause(lowest, shared);
        for index in lowest..top {
            self.running(index, shared).tick(&input.unheard());
        }
        if self.running(top, shared).tick(input) {
            self.list_menu(shared, true);
        }
    }

    #[inline]
    pub fn list_menu(&mut self, shared: &mut Shared, hears_input: bool) {
        if let Some((stage, lower)) = self.stages.split_last_mut() {
            Running { stage, modules: &mut self.modules, shared }.list_menu(lower.last_mut(), hears_input);
        }
    }

    /// Tells the mixer that the loops of this many scenes are waiting, and have not ended.
    #[inline]
    pub fn pause(&self, scenes: usize, shared: &mut Shared) {
        self.stages[..scenes].iter().for_each(|stage| shared.sounds.pause(stage.local.scene_id));
    }

    pub fn draw<'a>(&'a self, data: &'a Data, screen: &mut Screen<'a>) {
        for stage in &self.stages[self.lowest(Beneath::Frozen)..] {
            stage.draw(&self.modules, data, screen);
        }
    }

    pub fn apply(&mut self, change: Change, shared: &mut Shared, input: &Input) {
        let index_of = |id| self.stages.iter().position(|stage| stage.local.scene_id == id);
        match change {
            Change::Push(scene) => self.push(scene, shared, input),
            Change::Switch(asker, scene) => {
                if let Some(index) = index_of(asker) {
                    self.exit(index, shared);
                    self.stages[index].reuse_for(scene);
                    self.enter(index, shared, input);
                }
            }
            Change::Pop(asker, result) => {
                let Some(index) = index_of(asker) else { return };
                self.remove(index, shared);
                let Some(beneath) = index.checked_sub(1) else { return };
                let still_covered = index < self.stages.len();
                let mut beneath = self.running(beneath, shared);
                beneath.set_covered(still_covered);
                if let Some(result) = result {
                    beneath.broadcast(&*result, beneath.shared.serial);
                    beneath.settle();
                }
            }
            Change::PopAbove(asker) => {
                let Some(index) = index_of(asker) else { return };
                (index + 1..self.stages.len()).rev().for_each(|above| self.remove(above, shared));
                self.running(index, shared).set_covered(false);
            }
            Change::Reset(scene) => {
                self.clear(shared);
                self.push(scene, shared, input);
            }
            Change::Quit => {
                self.clear(shared);
                // Nothing that was asked for later, or by an exit hook, may bring the game back.
                shared.changes.clear();
            }
            Change::Show(..) => {}
        }
    }

    fn push(&mut self, scene: Box<dyn Part>, shared: &mut Shared, input: &Input) {
        let index = self.stages.len();
        assert!(index < MAX_SCENES, "{} would make more than {MAX_SCENES} scenes on the stack", scene.kind().name);
        if let Some(top) = index.checked_sub(1) {
            self.running(top, shared).set_covered(true);
        }
        self.stages.push(Stage::new(scene));
        self.enter(index, shared, input);
    }

    fn enter(&mut self, index: usize, shared: &mut Shared, input: &Input) {
        let stage = &mut self.stages[index];
        (stage.local.scene_id, stage.local.depth) = (shared.next_serial(), index + 1);
        stage.local.hands.reset(input);
        let kind = stage.scene.kind();
        stage.name = kind.name;
        shared.history.add(kind.hash);
        shared.trace(format_args!("enter scene {}", kind.name));
        self.running(index, shared).enter();
    }

    fn exit(&mut self, index: usize, shared: &mut Shared) {
        shared.trace(format_args!("exit scene {}", self.stages[index].name));
        self.running(index, shared).exit();
        shared.data.clear(index + 1);
    }

    fn remove(&mut self, index: usize, shared: &mut Shared) {
        self.exit(index, shared);
        self.stages.remove(index);
        self.stages[index..].iter_mut().for_each(|stage| stage.local.depth -= 1);
        shared.data.close_gap(index + 1);
        shared.history.add(index as u64);
    }

    fn clear(&mut self, shared: &mut Shared) {
        (0..self.stages.len()).rev().for_each(|index| self.remove(index, shared));
    }
}
