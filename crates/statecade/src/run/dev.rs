//! The game's side of `statecade dev`: leaving a run for the next build, and taking it up again.
//!
//! The command names a folder in [`FOLDER`], and closes the game's standard input when a new build is ready.

use super::recorder::Recorder;
use super::tools::Setting;
use super::{Failure, Flags, Session, disk, notice};
use crate::Game;
use serde::{Deserialize, Serialize};
use statecade_platform::files;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs, io, thread};

const FOLDER: &str = "STATECADE_DEV";
const RECORDING: &str = "run.rec";
const MOMENT: &str = "moment.json";

static MUST_MAKE_WAY: AtomicBool = AtomicBool::new(false);

pub(super) struct Dev {
    folder: PathBuf,
    pub setting: Setting,
    /// What to say once the game is on show.
    news: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct Moment {
    /// None is the end of the recording.
    ticks: Option<u64>,
    setting: Setting,
}

/// Starts a session, at the moment where any earlier build left off.
pub(super) fn start(game: Game, flags: Flags) -> Result<Session, Failure> {
    let Some(folder) = env::var_os(FOLDER).map(PathBuf::from) else { return Session::start(game, flags) };
    thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        MUST_MAKE_WAY.store(true, Ordering::Relaxed);
    });
    resume(files::player_folder(game.name()), folder, game, flags)
}

pub(super) fn resume(home: Option<PathBuf>, folder: PathBuf, game: Game, mut flags: Flags) -> Result<Session, Failure> {
    let (path, replay) = (folder.join(RECORDING), flags.replay.take());
    if flags.record.is_some() || flags.check || flags.headless {
        return Err(Failure("--record, --check and --headless do not go with `statecade dev`".into()));
    }
    let moment = fs::read(folder.join(MOMENT)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let Moment { ticks, setting } = moment.unwrap_or_default();
    let mut session = Session::start_in(home, game.clone(), flags)?;
    let mut dev = Dev { folder, setting, news: None };
    if let Some(source) = Some(path.clone()).filter(|path| path.exists()).or(replay) {
        dev.news = Some(dev.catch_up(&mut session, game, &source, ticks)?);
    }
    // Only now, so that a build which panics on the way leaves the run for the next.
    session.recorder = Some(Recorder::new(&path));
    // So that a build which is killed is taken up at the end of its recording.
    dev.write_moment(None)?;
    session.dev = Some(dev);
    Ok(session)
}

impl Dev {
    fn catch_up(
        &mut self,
        session: &mut Session,
        mut game: Game,
        from: &Path,
        ticks: Option<u64>,
    ) -> Result<String, Failure> {
        let mut recording = match disk::open_recording(from, &mut game) {
            Ok(recording) => recording,
            Err(Failure(cause)) => return Ok(format!("Starting afresh, as the run cannot be taken up: {cause}")),
        };
        recording.forget_checksums();
        session.take_up(game, recording, ticks.unwrap_or(u64::MAX))?;
        if !session.game.is_over() {
            return Ok(format!("Back at tick {}", session.game.ticks()));
        }
        session.seek(session.game.ticks().saturating_sub(1))?;
        self.setting.is_paused = true;
        Ok(format!("Paused at tick {}, where the same input now ends the game", session.game.ticks()))
    }

    pub fn announce(&mut self) {
        self.news.take().into_iter().for_each(notice);
    }

    fn write_moment(&self, ticks: Option<u64>) -> Result<(), Failure> {
        let path = self.folder.join(MOMENT);
        let json = serde_json::to_vec(&Moment { ticks, setting: self.setting }).expect("a moment has no maps");
        fs::write(&path, json).map_err(|cause| Failure::in_file(&path, cause))
    }
}

pub(super) fn must_make_way() -> bool {
    MUST_MAKE_WAY.load(Ordering::Relaxed)
}

/// Writes the run and the moment for the next build. A run that failed has kept its recording already.
pub(super) fn leave(session: &mut Session, setting: Setting, has_failed: bool) -> Result<(), Failure> {
    let Some(mut dev) = session.dev.take() else { return Ok(()) };
    dev.setting = setting;
    if has_failed {
        return dev.write_moment(session.present.is_some().then(|| session.game.ticks()));
    }
    session.write_stored();
    session.recorder.iter_mut().try_for_each(|recorder| recorder.finish(&session.recording))?;
    dev.write_moment(Some(session.game.ticks()))
}
