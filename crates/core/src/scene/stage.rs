//! A scene on the stack, with all that it owns.

use super::part::Hook;
use super::{Modules, Part};
use crate::cloning::clone_by_field;
use crate::data::Data;
use crate::draw::Screen;
use crate::input::Input;
use crate::mail::Mail;
use crate::reader::Reader;
use crate::tick::{Context, Local, Shared};
use crate::timers::Timers;
use crate::world::{View, World};
use crate::{Menu, Tick, Watch};
use std::any::{Any, TypeId};

/// How long a chain of messages, edits, spawns and removals may get in one tick, each caused by the last.
const MAX_ROUNDS: u32 = 100_000;

pub(crate) type SharedModules = Vec<(TypeId, Box<dyn Part>)>;

pub(crate) struct Stage {
    pub name: &'static str,
    pub scene: Box<dyn Part>,
    pub steps: Vec<Step>,
    pub world: World,
    pub local: Local,
    pub menu: Menu,
}

clone_by_field!(Stage { name, scene, steps, world, local, menu });

#[derive(Clone)]
pub(crate) enum Step {
    /// The scene's own hook, then its actors.
    Scene,
    Own(Box<dyn Part>),
    Shared(usize),
}

impl Stage {
    pub fn new(scene: Box<dyn Part>) -> Self {
        let name = scene.kind().name;
        let (steps, world, local, menu) = Default::default();
        Self { name, scene, steps, world, local, menu }
    }

    /// Drops all that the old scene owned, and keeps the buffers that held it.
    pub fn reuse_for(&mut self, scene: Box<dyn Part>) {
        self.scene = scene;
        self.steps.clear();
        if !self.local.nursery.cradles.is_empty() || self.world.wrap.get().is_some() {
            (self.world, self.local.nursery) = Default::default();
        }
        self.local.timers.lanes.clear();
        self.local.clock = Default::default();
        self.local.loops.clear();
        if !self.menu.is_empty() {
            self.menu = Menu::default();
        }
    }

    pub fn reader<'a>(&'a self, data: &'a Data) -> Reader<'a> {
        let Local { depth, clock, hands, .. } = &self.local;
        Reader { view: View::of(&self.world), data, depth: *depth, now: clock.now, hands }
    }

    fn part<'a>(&'a self, step: &'a Step, modules: &'a SharedModules) -> &'a dyn Part {
        match step {
            Step::Scene => &*self.scene,
            Step::Own(module) => &**module,
            Step::Shared(index) => &*modules[*index].1,
        }
    }

    /// The scene and its modules, in their listed order.
    pub fn parts<'a>(&'a self, modules: &'a SharedModules) -> impl Iterator<Item = &'a dyn Part> {
        self.steps.iter().map(|step| self.part(step, modules))
    }

    pub fn draw<'a>(&'a self, modules: &'a SharedModules, data: &'a Data, screen: &mut Screen<'a>) {
        (screen.reader, screen.stage) = (Some(self.reader(data)), Some((self, modules)));
        let floor = screen.next_group();
        for in_front in [false, true] {
            for step in self.steps.iter().filter(|step| self.part(step, modules).is_in_front() == in_front) {
                screen.begin_group();
                screen.floor = matches!(step, Step::Scene).then_some(floor);
                self.part(step, modules).draw(screen);
                screen.floor = None;
                if let Step::Scene = step {
                    self.world.draw(screen);
                }
            }
        }
        if !self.local.covered && !self.menu.is_empty() {
            screen.begin_group();
            self.menu.draw(screen);
        }
    }

    pub fn watch(&self, modules: &SharedModules, watch: &mut Watch) {
        self.parts(modules).for_each(|part| part.watch(watch));
        self.world.watch(watch);
    }
}

/// A stage with everything that its hooks need.
pub(crate) struct Running<'a> {
    pub stage: &'a mut Stage,
    pub modules: &'a mut SharedModules,
    pub shared: &'a mut Shared,
}

impl Running<'_> {
    /// Steps 2 and 3 of a tick. False means that the scene's clock skipped it.
    #[inline]
    pub fn tick(&mut self, input: &Input) -> bool {
        let local = &mut self.stage.local;
        let runs = local.clock.advance();
        local.hands.feed(input, runs);
        if !runs {
            local.loops.iter().for_each(|&sound| self.shared.sounds.keep_playing(sound, local.scene_id));
            return false;
        }
        local.loops.clear();
        self.with_scene(|_, tick| Timers::fire_due(tick));
        for step in 0..self.stage.steps.len() {
            self.with_step(step, |part, tick| part.update(tick));
            if let Step::Scene = self.stage.steps[step] {
                let (world, mut context) = self.world();
                world.update(&mut context);
            }
        }
        self.settle();
        true
    }

    /// Has the scene list its menu's rows, and the one `beneath` it any that it asks for.
    #[inline]
    pub fn list_menu(&mut self, mut beneath: Option<&mut Stage>, hears_input: bool) {
        if hears_input && !self.stage.menu.is_empty() {
            self.with_menu(|_, menu, tick| menu.listen(tick));
        }
        for _ in 0..2 {
            self.with_menu(|scene, menu, tick| {
                menu.begin();
                scene.run(Hook::Menu(menu), tick);
            });
            self.settle();
            if !self.stage.menu.has_guests() || self.list_guests(beneath.as_deref_mut()) {
                break;
            }
        }
        self.with_menu(|_, menu, tick| menu.end(tick));
    }

    fn list_guests(&mut self, beneath: Option<&mut Stage>) -> bool {
        let mut menu = std::mem::take(&mut self.stage.menu);
        let mut paused = Running { stage: beneath.unwrap_or(self.stage), modules: self.modules, shared: self.shared };
        let fitted = menu.add_guests(|menu| paused.list_pause_entries(menu));
        self.stage.menu = menu;
        fitted
    }

    fn list_pause_entries(&mut self, menu: &mut Menu) {
        self.with_scene(|scene, tick| scene.run(Hook::PauseMenu(menu), tick));
        self.with_modules(0..self.stage.steps.len(), |module, tick| module.run(Hook::PauseMenu(menu), tick));
        self.settle();
    }

    pub fn enter(&mut self) {
        let Stage { scene, steps, .. } = self.stage;
        scene.modules(&mut Modules { steps, shared: self.modules, config: &self.shared.config });
        if !steps.iter().any(|step| matches!(step, Step::Scene)) {
            steps.push(Step::Scene);
        }
        self.with_scene(|scene, tick| scene.run(Hook::Enter, tick));
        self.with_modules(0..self.stage.steps.len(), |module, tick| module.run(Hook::Enter, tick));
        self.settle();
    }

    /// What the exit hooks spawn never enters, as there is no scene left for it.
    pub fn exit(&mut self) {
        self.stage.local.hands.mute();
        self.with_modules((0..self.stage.steps.len()).rev(), |module, tick| module.run(Hook::Exit, tick));
        let (world, mut context) = self.world();
        world.tables.iter().for_each(|table| table.roster.remove_all());
        world.run_exits(&mut context);
        self.with_scene(|scene, tick| scene.run(Hook::Exit, tick));
        self.shared.mail.discard();
    }

    pub fn set_covered(&mut self, covered: bool) {
        if self.stage.local.covered != covered {
            self.stage.local.covered = covered;
            self.stage.local.hands.mute();
            self.with_scene(|scene, tick| scene.run(if covered { Hook::Covered } else { Hook::Uncovered }, tick));
            self.settle();
        }
    }

    pub fn arrange<R>(&mut self, arrange: impl FnOnce(&mut Tick) -> R) -> R {
        let result = self.with_scene(|_, tick| arrange(tick));
        self.settle();
        result
    }

    pub fn broadcast(&mut self, message: &dyn Any, posted: u64) {
        self.with_scene(|scene, tick| scene.run(Hook::Hear(message), tick));
        self.with_modules(0..self.stage.steps.len(), |module, tick| module.run(Hook::Hear(message), tick));
        let (world, mut context) = self.world();
        world.broadcast(&mut context, message, posted);
    }

    /// Step 3. Spawns go first so that an edit or a message can reach an actor made in the same tick.
    #[inline]
    pub fn settle(&mut self) {
        if self.stage.local.nursery.has_newborn || !self.shared.mail.is_empty() || !self.stage.world.tables.is_empty() {
            self.settle_rounds();
        }
    }

    fn settle_rounds(&mut self) {
        for _ in 0..MAX_ROUNDS {
            let mail_waits = !self.shared.mail.is_empty();
            let (world, mut context) = self.world();
            if context.local.nursery.has_newborn {
                world.admit_newborn(&mut context);
            } else if mail_waits {
                Mail::deliver_round(self);
            } else if !world.run_exits(&mut context) {
                return world.close_gaps(&mut context);
            }
        }
        let newborn = self.stage.local.nursery.cradles.iter().find(|cradle| !cradle.ids.is_empty());
        let latest = newborn.map(|cradle| cradle.kind.name).or(self.shared.mail.first_name()).unwrap_or("a removal");
        panic!(
            "messages, edits or spawns have caused each other {MAX_ROUNDS} times in one tick; the latest is {latest}"
        );
    }

    #[inline]
    pub fn world(&mut self) -> (&mut World, Context<'_>) {
        (&mut self.stage.world, Context { shared: self.shared, local: &mut self.stage.local })
    }

    #[inline(always)]
    fn with_scene<R>(&mut self, hook: impl FnOnce(&mut dyn Part, &mut Tick) -> R) -> R {
        self.with_menu(|scene, _, tick| hook(scene, tick))
    }

    #[inline(always)]
    fn with_menu<R>(&mut self, hook: impl FnOnce(&mut dyn Part, &mut Menu, &mut Tick) -> R) -> R {
        let Stage { scene, menu, world, local, .. } = self.stage;
        hook(&mut **scene, menu, &mut Tick { shared: self.shared, local, view: View::of(world), me: None })
    }

    #[inline(always)]
    fn with_step(&mut self, step: usize, hook: impl FnOnce(&mut dyn Part, &mut Tick)) {
        let Stage { scene, steps, world, local, .. } = self.stage;
        let part = match &mut steps[step] {
            Step::Scene => scene,
            Step::Own(module) => module,
            Step::Shared(index) => &mut self.modules[*index].1,
        };
        hook(&mut **part, &mut Tick { shared: self.shared, local, view: View::of(world), me: None });
    }

    #[inline(always)]
    fn with_modules(&mut self, steps: impl Iterator<Item = usize>, mut hook: impl FnMut(&mut dyn Part, &mut Tick)) {
        for step in steps {
            if !matches!(self.stage.steps[step], Step::Scene) {
                self.with_step(step, &mut hook);
            }
        }
    }
}
