//! One run of one game, whether or not it has a window.

use super::storage::{Storage, read_text};
use super::{Failure, Flags, notice, report::report, screenshot::screenshot, system};
use crate::draw::DrawList;
use crate::input::Devices;
use crate::{Game, Script};
use statecade_platform::files;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Some ten million lines.
const MAX_SCRIPT_BYTES: u64 = 256 << 20;

pub(super) struct Session {
    pub game: Game,
    pub devices: Devices,
    pub flags: Flags,
    pub list: DrawList,
    script: Script,
    storage: Storage,
    last_tick: u64,
}

impl Session {
    pub fn start(game: Game, flags: Flags) -> Result<Self, Failure> {
        let script = match &flags.script {
            Some(path) => {
                let text = read_text(path, MAX_SCRIPT_BYTES).map_err(|cause| Failure::in_file(path, cause))?;
                Script::parse(&text, &game).map_err(|cause| Failure::in_file(path, cause))?
            }
            None => Script::default(),
        };
        let fresh_seed = || if flags.headless { 0 } else { system::fresh_seed() };
        let mut game = game.seed(flags.seed.unwrap_or_else(fresh_seed));
        let folder = files::player_folder(game.name()).filter(|_| !flags.headless);
        let storage = folder.map(|folder| Storage::open(&folder, &mut game)).unwrap_or_default();
        if flags.trace {
            game.start_trace();
        }
        let last_tick = flags.ticks.map_or(u64::MAX, |ticks| game.ticks().saturating_add(ticks));
        let (devices, list) = (Devices::default(), DrawList::new(1, 1));
        let mut session = Self { game, devices, flags, list, script, storage, last_tick };
        session.guard(|session| session.game.start())?;
        Ok(session)
    }

    /// Runs a tick, unless the run is over.
    pub fn tick(&mut self) -> Result<ControlFlow<()>, Failure> {
        if self.game.is_over() || self.game.ticks() >= self.last_tick {
            return Ok(ControlFlow::Break(()));
        }
        self.script.apply(self.game.ticks(), &mut self.devices);
        let input = self.devices.next_input(&self.game);
        self.guard(|session| session.game.step(&input))?;
        // Often, so that a high score outlives a crash or a kill.
        if self.game.ticks().is_multiple_of(self.game.ticks_per_second().into()) {
            self.storage.write_changes(&self.game);
        }
        Ok(ControlFlow::Continue(()))
    }

    pub fn write_stored(&mut self) {
        self.storage.write_changes(&self.game);
    }

    pub fn draw(&mut self) -> Result<(), Failure> {
        self.guard(|session| session.game.draw(&mut session.list))
    }

    /// Writes what the flags ask for, and then ends every scene.
    pub fn finish(mut self) -> Result<(), Failure> {
        let written = self.write_results();
        let ended = self.guard(|session| session.game.quit());
        self.storage.write_changes(&self.game);
        written.and(ended)
    }

    fn write_results(&mut self) -> Result<(), Failure> {
        if self.flags.report {
            let report = self.guard(|session| report(&session.game))?;
            system::print(report).map_err(|cause| Failure(format!("cannot print the report: {cause}")))?;
        }
        if let Some(path) = self.flags.screenshot.clone() {
            self.list.set_density(1.0);
            self.draw()?;
            let png = screenshot(&self.list, self.flags.renderer)?.to_png();
            std::fs::write(&path, png).map_err(|cause| Failure::in_file(&path, cause))?;
        }
        Ok(())
    }

    /// Runs the game's own code. The panic hook has already said what went wrong, and where in the source.
    fn guard<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Result<T, Failure> {
        let outcome = catch_unwind(AssertUnwindSafe(|| work(self)));
        self.game.take_trace().into_iter().for_each(notice);
        outcome.map_err(|payload| {
            self.storage.write_changes(&self.game);
            let game = &self.game;
            let ended = if payload.is::<crate::asset::Error>() { "stopped" } else { "panicked" };
            Failure(format!("{} {ended} in scene {} at tick {}", game.name(), game.running_scene(), game.ticks()))
        })
    }
}
