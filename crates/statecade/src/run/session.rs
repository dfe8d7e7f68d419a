//! One run of one game, whether or not it has a window.

use super::online::{self, Online};
use super::recorder::Recorder;
use super::storage::Storage;
use super::{Failure, Flags, HAS_COMMAND_LINE, disk, notice, report::report, screenshot::screenshot, system};
use crate::check::Checker;
use crate::draw::DrawList;
use crate::input::{Devices, Input};
use crate::{Belongings, Game, MAX_RECORDING_BYTES, Recording, SaveError, Script, Timeline};
use statecade_platform::files;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

/// Some ten million lines.
const MAX_SCRIPT_BYTES: usize = 256 << 20;

pub(super) struct Session {
    pub game: Game,
    pub devices: Devices,
    pub flags: Flags,
    pub list: DrawList,
    /// The player's own, unless the run is headless.
    pub folder: Option<PathBuf>,
    /// The run so far, or all of the one that is being replayed.
    pub recording: Recording,
    pub recorder: Option<Recorder>,
    pub timeline: Timeline,
    /// While the game is in its past, what the player had when it left the present.
    pub present: Option<Belongings>,
    #[cfg(not(target_family = "wasm"))]
    pub dev: Option<super::dev::Dev>,
    pub online: Option<Online>,
    /// The input of a tick that is under way, for the recording of a panic.
    unrecorded: Option<Input>,
    checker: Option<Checker>,
    pub script: Script,
    storage: Storage,
    pub last_tick: u64,
}

impl Session {
    pub fn start(game: Game, flags: Flags) -> Result<Self, Failure> {
        let folder = files::player_folder(game.name()).filter(|_| !flags.headless);
        Self::start_in(folder, game, flags)
    }

    pub fn start_in(folder: Option<PathBuf>, game: Game, flags: Flags) -> Result<Self, Failure> {
        let script = match &flags.script {
            Some(path) => {
                let text = disk::read_text(path, MAX_SCRIPT_BYTES).map_err(|cause| Failure::in_file(path, cause))?;
                Script::parse(&text, &game).map_err(|cause| Failure::in_file(path, cause))?
            }
            None => Script::default(),
        };
        [&flags.record, &flags.save].into_iter().flatten().try_for_each(|path| disk::require_place(path))?;
        if let Some(path) = flags.save.as_ref().filter(|_| !game.can_save()) {
            return Err(Failure::in_file(path, SaveError::NoList));
        }
        let (mut game, mut storage, mut recording) = set_up(game, &flags, folder.as_deref())?;
        let meeting = online::meet(&flags, &mut game, &mut storage, &mut recording)?;
        let last_tick = flags.ticks.map_or(u64::MAX, |ticks| game.ticks().saturating_add(ticks));
        let mut session = Self {
            devices: Devices::default(),
            list: DrawList::new(1, 1),
            recorder: flags.record.as_deref().map(Recorder::new),
            timeline: Timeline::new(&game),
            present: None,
            #[cfg(not(target_family = "wasm"))]
            dev: None,
            online: None,
            unrecorded: None,
            checker: (flags.check && HAS_COMMAND_LINE).then(|| Checker::new(&game)),
            last_tick: if flags.replay.is_some() { last_tick.min(recording.end()) } else { last_tick },
            game,
            flags,
            recording,
            folder,
            script,
            storage,
        };
        session.script.catch_up(&session.game, &mut session.devices);
        if session.flags.trace {
            session.game.start_trace();
        }
        session.guard(|session| session.game.start())?;
        session.timeline = Timeline::new(&session.game);
        session.online = meeting.map(|meeting| meeting.begin(&session));
        Ok(session)
    }

    pub fn is_replay(&self) -> bool {
        self.flags.replay.is_some()
    }

    /// Whether the game has quit, or has run as many ticks as it was to.
    pub fn is_done(&self) -> bool {
        self.game.is_over()
            || self.game.ticks() >= self.last_tick
            || self.online.as_ref().is_some_and(Online::has_stopped)
    }

    /// Runs a tick, unless the run is over.
    pub fn tick(&mut self) -> Result<ControlFlow<()>, Failure> {
        if self.is_done() {
            return Ok(ControlFlow::Break(()));
        }
        if self.online.is_some() {
            return online::tick(self).map(ControlFlow::Continue);
        }
        self.forget_the_future()?;
        self.script.apply(self.game.ticks(), &mut self.devices);
        let input = self.devices.next_input(&self.game);
        if self.is_replay() { self.replay_step() } else { self.step(&input) }.map(ControlFlow::Continue)
    }

    /// Runs a tick with this input, and records it.
    pub fn step(&mut self, input: &Input) -> Result<(), Failure> {
        // A headless run that is recorded only in case it panics need not spend its time on checksums.
        let is_checked = !self.flags.headless || self.flags.check || self.recorder.is_some();
        self.unrecorded = Some(*input);
        self.guard(|Self { game, recording, unrecorded, .. }| {
            game.step(input);
            if is_checked {
                recording.push(input, game)
            } else {
                recording.push_unchecked(input)
            }
            *unrecorded = None;
        })?;
        if let Some(recorder) = &mut self.recorder {
            let is_full = self.recording.settled_bytes().len() > MAX_RECORDING_BYTES - (1 << 20);
            let full = || Err(Failure::in_file(recorder.path(), "the recording has reached its largest size"));
            let written = if is_full { full() } else { recorder.follow(&self.recording) };
            if let Err(Failure(cause)) = written {
                return Err(self.fail(cause));
            }
        }
        self.after_step()
    }

    fn replay_step(&mut self) -> Result<(), Failure> {
        let stepped = self.guard(|session| session.recording.step(&mut session.game))?;
        stepped.map_err(|cause| Failure::in_file(&self.flags.replay.clone().unwrap_or_default(), cause))?;
        self.after_step()
    }

    fn after_step(&mut self) -> Result<(), Failure> {
        if (cfg!(debug_assertions) || self.is_replay() || self.flags.check)
            && let Some(claim) = self.guard(|session| session.game.broken_invariant())?
        {
            let (name, tick) = (self.game.name(), self.game.ticks() - 1);
            return Err(self.fail(format!("{name} broke the invariant {claim:?} at tick {tick}")));
        }
        if let Some(mut checker) = self.checker.take().filter(|_| HAS_COMMAND_LINE) {
            self.guard(|session| checker.follow(&session.game, &session.recording))?.map_err(|why| self.fail(why))?;
            self.checker = Some(checker);
        }
        if !self.flags.headless {
            if HAS_COMMAND_LINE {
                self.timeline.note(&self.game, &self.recording);
            }
            self.storage.write_slots(&self.game);
            // Often, so that a high score outlives a crash or a kill.
            if self.game.ticks().is_multiple_of(self.game.ticks_per_second().into()) {
                self.write_stored();
            }
        }
        Ok(())
    }

    pub fn write_stored(&mut self) {
        if self.present.is_none() {
            self.storage.write_changes(&self.game);
        }
    }

    pub fn draw(&mut self) -> Result<(), Failure> {
        self.guard(|Self { online, game, list, .. }| online.as_ref().map_or(&*game, Online::game).draw(list))
    }

    /// Writes what the flags ask for, and then ends every scene.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.online.take().map_or(Ok(()), Online::leave).map_err(|why| self.fail(why))?;
        if self.present.is_some() {
            self.seek(self.recording.end())?;
            self.forget_the_future()?;
        }
        if self.is_replay() {
            // What went wrong in the recorded run may have been its last frame.
            self.guard(|session| session.game.checksum())?;
            self.draw()?;
        }
        if self.recorder.is_some() {
            self.cut_recording();
        }
        let recorded = self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.finish(&self.recording));
        let saved = self.save();
        let checked = self.finish_check();
        let written = checked.and_then(|()| self.write_results());
        let ended = self.guard(|session| session.game.quit());
        self.write_stored();
        recorded.and(saved).and(written).and(ended)
    }

    fn finish_check(&mut self) -> Result<(), Failure> {
        let Some(checker) = self.checker.take().filter(|_| HAS_COMMAND_LINE) else { return Ok(()) };
        self.guard(|session| checker.finish(&session.recording))?.map_err(|why| self.fail(why))?;
        let ticks = self.game.ticks() - self.recording.first_tick();
        let was_idle = self.flags.headless && self.flags.script.is_none() && !self.is_replay();
        notice(format_args!("The check passed for {ticks} ticks{}.", if was_idle { ", with no input" } else { "" }));
        Ok(())
    }

    /// A game that has quit is saved as it was a tick before, when there was still something to go on with.
    fn save(&mut self) -> Result<(), Failure> {
        let Some(path) = self.flags.save.clone() else { return Ok(()) };
        self.guard(|Self { game, timeline, recording, .. }| {
            let mut saved = game.clone();
            if game.is_over() {
                let sought = timeline.seek(&mut saved, game.ticks().saturating_sub(1), recording);
                sought.map_err(|cause| Failure::in_file(&path, cause))?;
            }
            disk::save(&path, &saved)
        })?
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
    pub fn guard<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Result<T, Failure> {
        let outcome = catch_unwind(AssertUnwindSafe(|| work(self)));
        if self.flags.trace {
            self.game.take_trace().into_iter().for_each(notice);
        }
        outcome.map_err(|payload| {
            let (name, scene, tick) = (self.game.name(), self.game.running_scene(), self.game.ticks());
            let ended = if payload.is::<crate::asset::Error>() { "stopped" } else { "panicked" };
            self.fail(format!("{name} {ended} in scene {scene} at tick {tick}"))
        })
    }

    /// Keeps what the player has and the recording of the run, and says where that is.
    pub fn fail(&mut self, what: String) -> Failure {
        self.online.take().map(Online::leave);
        self.write_stored();
        if let Some(input) = self.unrecorded.take() {
            self.recording.push_unchecked(&input);
        }
        Failure(match self.keep_recording() {
            _ if self.is_replay() => what,
            Ok(path) => format!("{what}\nTo see it again, run the game with: --replay {}", path.display()),
            Err(Failure(cause)) => format!("{what}\nThe recording of the run is lost: {cause}"),
        })
    }

    fn keep_recording(&mut self) -> Result<PathBuf, Failure> {
        if let Some(recorder) = &mut self.recorder
            && recorder.finish(&self.recording).is_ok()
        {
            return Ok(recorder.path().into());
        }
        if let Some(path) = &self.flags.replay {
            return Ok(path.clone());
        }
        let name = format!("crash-{:08x}.rec", system::fresh_seed() as u32);
        let write = |folder: PathBuf| {
            let path = folder.join(&name);
            let written = files::write_atomically(&path, &self.recording.to_bytes());
            written.map_err(|cause| Failure::in_file(&path, cause)).map(|()| path)
        };
        match self.folder.clone().map(write) {
            Some(kept) if kept.is_ok() || !HAS_COMMAND_LINE => kept,
            _ if HAS_COMMAND_LINE => write(std::env::temp_dir()),
            _ => Err(Failure("there is nowhere to keep it".into())),
        }
    }
}

/// The game as it is just before it starts, the player's files if the run has to do with them, and its recording.
fn set_up(game: Game, flags: &Flags, folder: Option<&Path>) -> Result<(Game, Storage, Recording), Failure> {
    let fresh_seed = || if flags.headless { 0 } else { system::fresh_seed() };
    let mut game = game.seed(flags.seed.unwrap_or_else(fresh_seed));
    if let Some(path) = &flags.replay {
        let recording = disk::open_recording(path, &mut game)?;
        if recording.is_unfinished() {
            let (path, ticks) = (path.display(), recording.end() - recording.first_tick());
            notice(format_args!(
                "warning: {path}: the recording is cut short. Replaying the {ticks} ticks that it has"
            ));
        }
        return Ok((game, Storage::default(), recording));
    }
    let storage = folder.map(|folder| Storage::open(folder, &mut game));
    if let Some(path) = &flags.load {
        let own = storage.is_some().then(|| Belongings::of(&game));
        disk::load(path, &mut game)?;
        own.map_or(Ok(()), |own| own.give_to(&mut game)).map_err(|cause| Failure::in_file(path, cause))?;
    }
    let recording = Recording::new(&game);
    Ok((game, storage.unwrap_or_default(), recording))
}
