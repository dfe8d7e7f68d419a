//! A game as serde sees it.

use super::types::Named;
use super::{SaveError, SavedTypes};
use crate::checksum::Checksum;
use crate::data::Data;
use crate::input::Hands;
use crate::math::Rect;
use crate::past::{Moment, Past};
use crate::scene::{Clock, Effect, Passage, Stack, Stage, Step};
use crate::world::{Bond, Cradle, Id, Slots, Table};
use crate::{Game, Menu, Rng, Settings};
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::rc::Rc;

type Outcome<T> = Result<T, SaveError>;

#[derive(Serialize, Deserialize)]
pub(super) struct GameRecord {
    ticks: u64,
    serial: u64,
    rules: Rng,
    decoration: Rng,
    history: Checksum,
    started: bool,
    stack: StackRecord,
    passage: Option<PassageRecord>,
    pasts: Vec<PastRecord>,
}

#[derive(Serialize, Deserialize)]
struct PastRecord {
    scene_id: u64,
    ticks: u32,
    /// Each with the scene's data and the rules' generator.
    moments: Vec<(StageRecord, Vec<Named>, Rng)>,
}

#[derive(Serialize, Deserialize)]
struct PassageRecord {
    from: StackRecord,
    effect: Effect,
    ticks: u32,
    elapsed: u32,
}

#[derive(Serialize, Deserialize)]
struct StackRecord {
    /// Each with its depth.
    data: Vec<(usize, Named)>,
    modules: Vec<Named>,
    scenes: Vec<StageRecord>,
}

#[derive(Serialize, Deserialize)]
struct StageRecord {
    id: u64,
    scene: Named,
    steps: Vec<StepRecord>,
    menu: Menu,
    covered: bool,
    clock: Clock,
    hands: Hands,
    timers: Vec<LaneRecord>,
    actors: Vec<TableRecord>,
    wrap: Option<Rect>,
    bonds: Vec<Bond>,
}

#[derive(Serialize, Deserialize)]
enum StepRecord {
    Scene,
    Own(Named),
    Shared(usize),
}

#[derive(Serialize, Deserialize)]
enum LaneRecord {
    Spawns(Named),
    Messages(Named),
}

#[derive(Serialize, Deserialize)]
struct TableRecord {
    rows: Named,
    ids: Vec<Id>,
    slots: Slots,
}

fn each<T, R>(items: impl IntoIterator<Item = T>, convert: impl FnMut(T) -> Outcome<R>) -> Outcome<Vec<R>> {
    items.into_iter().map(convert).collect()
}

fn ensure(holds: bool, what: &str) -> Outcome<()> {
    if holds { Ok(()) } else { Err(SaveError::Damaged(what.into())) }
}

impl GameRecord {
    pub fn of(game: &Game) -> Outcome<Self> {
        let (shared, types) = (&game.shared, &game.config().saved);
        let passage = game.passage.as_deref().map(|&Passage { ref from, ref data, effect, ticks, elapsed }| {
            Outcome::Ok(PassageRecord { from: StackRecord::of(from, data, types)?, effect, ticks, elapsed })
        });
        Ok(Self {
            ticks: shared.ticks,
            serial: shared.serial,
            rules: shared.rules.clone(),
            decoration: shared.decoration.clone(),
            history: shared.history,
            started: game.started,
            stack: StackRecord::of(&game.stack, &shared.data, types)?,
            passage: passage.transpose()?,
            pasts: each(&shared.pasts, |past| PastRecord::of(past, types))?,
        })
    }

    /// Changes `game` only if all of the record is good.
    pub fn restore(self, game: &mut Game) -> Outcome<()> {
        let types = &game.config().saved;
        ensure(self.ticks <= u64::MAX / 2, "its count of ticks is impossible")?;
        let (stack, mut data) = self.stack.restore(types)?;
        // What the game has gained since the save was made stays as it is.
        for entry in game.shared.data.entries.iter().filter(|entry| entry.depth == Data::GAME) {
            if !data.entries.iter().any(|saved| (saved.depth, saved.kind) == (entry.depth, entry.kind)) {
                data.insert(entry.depth, entry.value.clone());
            }
        }
        let pasts = each(self.pasts, |past| past.restore(stack.modules.len(), types))?;
        let passage = self.passage.map(|PassageRecord { from, effect, ticks, elapsed }| {
            ensure(elapsed < ticks, "a scene change has run past its end")?;
            let (from, data) = from.restore(types)?;
            Outcome::Ok(Box::new(Passage { from, data, effect, ticks, elapsed }))
        });
        (game.passage, game.stack, game.started) = (passage.transpose()?, stack, self.started);
        let shared = &mut game.shared;
        (shared.ticks, shared.serial, shared.history) = (self.ticks, self.serial, self.history);
        (shared.rules, shared.decoration, shared.data) = (self.rules, self.decoration, data);
        shared.pasts = pasts;
        shared.sounds.clear();
        Ok(())
    }
}

impl PastRecord {
    fn of(past: &Past, types: &SavedTypes) -> Outcome<Self> {
        let moments = each(&past.moments, |moment| {
            let data = each(&moment.data, |value| types.data.save(&**value))?;
            Ok((StageRecord::of(&moment.stage, types)?, data, moment.rules.clone()))
        });
        Ok(Self { scene_id: past.scene_id, ticks: past.ticks, moments: moments? })
    }

    fn restore(self, shared_modules: usize, types: &SavedTypes) -> Outcome<Past> {
        let moments = each(self.moments, |(stage, data, rules)| {
            let data = each(&data, |value| types.data.load(value, types))?;
            Ok(Rc::new(Moment { stage: stage.restore(1, shared_modules, types)?, data, rules }))
        });
        Ok(Past { scene_id: self.scene_id, ticks: self.ticks, moments: moments?.into(), go_back: None })
    }
}

impl StackRecord {
    fn of(stack: &Stack, data: &Data, types: &SavedTypes) -> Outcome<Self> {
        Ok(Self {
            data: each(&data.entries, |entry| Ok((entry.depth, types.data.save(&*entry.value)?)))?,
            modules: each(&stack.modules, |(_, module)| types.parts.save(&**module))?,
            scenes: each(&stack.stages, |stage| StageRecord::of(stage, types))?,
        })
    }

    fn restore(self, types: &SavedTypes) -> Outcome<(Stack, Data)> {
        let mut data = Data::default();
        for (depth, value) in &self.data {
            ensure(*depth <= self.scenes.len(), "some data belongs to no scene")?;
            data.insert(*depth, types.data.load(value, types)?);
        }
        ensure(data.find::<Settings>(Data::GAME).is_some(), "the settings are missing")?;
        let modules =
            each(&self.modules, |module| types.parts.load(module, types).map(|module| (module.kind().id, module)))?;
        let stages =
            each(self.scenes.into_iter().zip(1..), |(stage, depth)| stage.restore(depth, modules.len(), types));
        Ok((Stack { stages: stages?, modules }, data))
    }
}

impl StageRecord {
    fn of(stage: &Stage, types: &SavedTypes) -> Outcome<Self> {
        let local = &stage.local;
        Ok(Self {
            id: local.scene_id,
            scene: types.parts.save(&*stage.scene)?,
            steps: each(&stage.steps, |step| match step {
                Step::Scene => Ok(StepRecord::Scene),
                Step::Own(module) => types.parts.save(&**module).map(StepRecord::Own),
                Step::Shared(index) => Ok(StepRecord::Shared(*index)),
            })?,
            menu: stage.menu.clone(),
            wrap: stage.world.wrap.get(),
            bonds: stage.world.bonds.clone(),
            covered: stage.local.covered,
            clock: local.clock.clone(),
            hands: local.hands.clone(),
            timers: each(local.timers.lanes.iter().map(|lane| &**lane as &dyn Any), |lane| {
                match types.spawns.has(lane.type_id()) {
                    true => types.spawns.save(lane).map(LaneRecord::Spawns),
                    false => types.messages.save(lane).map(LaneRecord::Messages),
                }
            })?,
            actors: each(stage.world.tables.iter().zip(&local.nursery.cradles), |(table, cradle)| {
                let rows = types.columns.save(&*table.column)?;
                Ok(TableRecord { rows, ids: table.roster.ids.clone(), slots: cradle.slots.clone() })
            })?,
        })
    }

    fn restore(self, depth: usize, shared_modules: usize, types: &SavedTypes) -> Outcome<Stage> {
        let mut stage = Stage::new(types.parts.load(&self.scene, types)?);
        (stage.menu, stage.local.covered) = (self.menu, self.covered);
        stage.steps = each(self.steps, |step| match step {
            StepRecord::Scene => Ok(Step::Scene),
            StepRecord::Own(module) => types.parts.load(&module, types).map(Step::Own),
            StepRecord::Shared(index) => {
                ensure(index < shared_modules, "a module is missing").map(|()| Step::Shared(index))
            }
        })?;
        let local = &mut stage.local;
        (local.scene_id, local.depth, local.clock, local.hands) = (self.id, depth, self.clock, self.hands);
        local.timers.lanes = each(self.timers, |lane| match lane {
            LaneRecord::Spawns(lane) => types.spawns.load(&lane, types),
            LaneRecord::Messages(lane) => types.messages.load(&lane, types),
        })?;
        ensure(self.wrap.is_none_or(Rect::can_wrap), "a field that wraps has no area")?;
        ensure(self.bonds.is_sorted(), "the touching pairs are out of order")?;
        (stage.world.wrap, stage.world.bonds) = (self.wrap.into(), self.bonds);
        for TableRecord { rows, ids, slots } in self.actors {
            let mut table = Table::new(types.columns.load(&rows, types)?);
            let is_new = stage.world.position(table.kind.id).is_none();
            let ids_fit = ids.len() == table.column.len() && ids.is_sorted() && slots.fit(&ids);
            ensure(is_new && ids_fit, "actors do not match their handles")?;
            table.roster.add(&ids);
            local.nursery.cradles.push(Cradle::new(table.column.emptied(), slots));
            stage.world.tables.push(table);
        }
        Ok(stage)
    }
}
