//! Rewinding as part of a game's rules.

use crate::data::{AnyData, Data};
use crate::scene::Stage;
use crate::{Game, Rng, Tick};
use std::collections::VecDeque;
use std::rc::Rc;

/// What one scene remembers.
#[derive(Clone)]
pub(crate) struct Past {
    pub scene_id: u64,
    pub ticks: u32,
    /// The scene at the end of each tick that it ran. The last is how the running tick found it.
    pub moments: VecDeque<Rc<Moment>>,
    pub go_back: Option<u32>,
}

pub(crate) struct Moment {
    pub stage: Stage,
    pub data: Vec<Box<dyn AnyData>>,
    pub rules: Rng,
}

/// Rewinding, as a mechanic.
impl Tick<'_> {
    /// From now on this scene remembers its last `ticks` ticks, so that it can [`rewind`](Self::rewind).
    /// Each costs a clone of the scene, in memory and in saves.
    pub fn keep_past(&mut self, ticks: u32) {
        let scene_id = self.local.scene_id;
        match self.own_past() {
            Some(past) => past.ticks = ticks,
            None => self.shared.pasts.push(Past { scene_id, ticks, moments: VecDeque::new(), go_back: None }),
        }
    }

    /// How many ticks this scene could [`rewind`](Self::rewind) just now.
    pub fn past(&self) -> u32 {
        let past = self.shared.pasts.iter().find(|past| past.scene_id == self.local.scene_id);
        past.map_or(0, |past| past.moments.len().saturating_sub(1) as u32)
    }

    /// At the end of this tick, the scene goes back to `ticks` ticks before its start, or as far as it remembers.
    /// So `rewind(1)` in every tick runs time backwards, and `rewind(0)` holds it still.
    ///
    /// Its actors, timers, clock, data and own modules go back, and so does the rules' generator. No hook runs.
    /// The game's data and shared modules do not go back, so they are the place for a meter of rewinds left.
    ///
    /// # Panics
    /// If the scene has not called [`keep_past`](Self::keep_past).
    #[track_caller]
    pub fn rewind(&mut self, ticks: u32) {
        let Some(past) = self.own_past() else { panic!("a scene must call `keep_past` before it can `rewind`") };
        past.go_back = Some(ticks);
    }

    fn own_past(&mut self) -> Option<&mut Past> {
        self.shared.pasts.iter_mut().find(|past| past.scene_id == self.local.scene_id)
    }
}

impl Game {
    /// Each scene that keeps its past either goes back or remembers this tick.
    #[inline(never)]
    pub(crate) fn turn_pasts(&mut self) {
        let shared = &mut self.shared;
        shared.pasts.retain_mut(|past| {
            let stage = self.stack.stages.iter_mut().find(|stage| stage.local.scene_id == past.scene_id);
            let Some(stage) = stage else { return false };
            if let Some(ticks) = past.go_back.take() {
                past.moments.truncate(past.moments.len().saturating_sub(ticks as usize).max(1));
                if let Some(moment) = past.moments.back() {
                    moment.restore(stage, &mut shared.data);
                    shared.rules = moment.rules.clone();
                }
            }
            if past.moments.back().is_none_or(|last| last.stage.local.clock.now != stage.local.clock.now) {
                let own = shared.data.entries.iter().filter(|entry| entry.depth == stage.local.depth);
                let data = own.map(|entry| entry.value.clone()).collect();
                past.moments.push_back(Rc::new(Moment { stage: stage.clone(), data, rules: shared.rules.clone() }));
            }
            past.moments.drain(..(past.moments.len() - 1).saturating_sub(past.ticks as usize));
            true
        });
    }
}

impl Moment {
    /// What the player is holding, and the scene's place on the stack, belong to the present.
    fn restore(&self, stage: &mut Stage, data: &mut Data) {
        let (hands, depth, covered) = (std::mem::take(&mut stage.local.hands), stage.local.depth, stage.local.covered);
        stage.clone_from(&self.stage);
        (stage.local.hands, stage.local.depth, stage.local.covered) = (hands, depth, covered);
        data.clear(depth);
        self.data.iter().for_each(|value| data.insert(depth, value.clone()));
    }
}
