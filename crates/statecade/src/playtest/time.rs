//! Recordings, saves, the determinism check and the explorer, each as one call in a test.

use super::Playtest;
use crate::check::Checker;
use crate::run::{Failure, disk};
use crate::{Exploration, Game, RandomInput, Recording};
use statecade_platform::files;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

#[track_caller]
fn require<T>(outcome: Result<T, Failure>) -> T {
    match outcome {
        Ok(value) => value,
        Err(Failure(message)) => panic!("{message}"),
    }
}

impl Playtest {
    /// Plays a recording to its end, as `--replay` does. The test can then look at the game, or play on.
    ///
    /// # Panics
    /// If the file is no good, or at the first tick that differs from it.
    #[track_caller]
    pub fn replay(game: Game, path: impl AsRef<Path>) -> Self {
        require(Self::play_back(game, path.as_ref(), true))
    }

    /// Plays a recording's input and ignores its checksums, so that the test outlives changes to the rules.
    #[track_caller]
    pub fn replay_input(game: Game, path: impl AsRef<Path>) -> Self {
        require(Self::play_back(game, path.as_ref(), false))
    }

    fn play_back(mut game: Game, path: &Path, verify: bool) -> Result<Self, Failure> {
        let recording = disk::open_recording(path, &mut game)?;
        let mut play = Self::new(game);
        while let Some(input) = recording.cue(&mut play.game).map_err(|cause| Failure::in_file(path, cause))? {
            play.step_with(&input);
            if verify {
                recording.verify(&play.game).map_err(|cause| Failure::in_file(path, cause))?;
            }
        }
        // What went wrong in the recorded run may have been its last frame.
        play.checksum();
        play.draw(&mut crate::draw::DrawList::new(1, 1));
        Ok(play)
    }

    /// Writes what `play` does to a recording. It holds input alone, so arrange the game before.
    ///
    /// # Panics
    /// If the file cannot be written, or if the game has been played or arranged and cannot be saved.
    #[track_caller]
    pub fn record(&mut self, path: impl AsRef<Path>, play: impl FnOnce(&mut Self)) -> &mut Self {
        let path = path.as_ref();
        assert!(self.is_untouched || self.can_save(), "a game with no `saves` can only be recorded from its start");
        self.recording = Some(Recording::new(self.origin()));
        play(self);
        let bytes = self.recording.take().map(|recording| recording.to_bytes()).unwrap_or_default();
        require(files::write_atomically(path, &bytes).map_err(|cause| Failure::in_file(path, cause)));
        self
    }

    /// Writes a save, as `--save` does.
    #[track_caller]
    pub fn save_file(&mut self, path: impl AsRef<Path>) -> &mut Self {
        require(disk::save(path.as_ref(), &self.game));
        self
    }

    /// Becomes a saved game, as `--load` does.
    #[track_caller]
    pub fn load_file(&mut self, path: impl AsRef<Path>) -> &mut Self {
        require(disk::load(path.as_ref(), self));
        self
    }

    /// Does what `--check` does, to a copy of the game under this many ticks of [random input](RandomInput). A copy
    /// that quits starts again. It takes at least a second, so that a clock has moved on before the last rerun.
    ///
    /// # Panics
    /// At the first tick that does not come out the same each time, or that breaks an [invariant](Game::invariant).
    #[track_caller]
    pub fn check(&mut self, ticks: u64) -> &mut Self {
        require(check(self.origin(), ticks, self.checksum()).map_err(Failure));
        self
    }

    /// Does what `--explore` does, from this moment on. The result says what was never reached.
    ///
    /// # Panics
    /// If it finds a bug. The message names a recording of each, in the system's temporary folder.
    #[track_caller]
    pub fn explore(&self, ticks: u64) -> Exploration {
        let found = Exploration::run(self.origin(), ticks, self.checksum());
        if !found.bugs.is_empty() {
            let folder = std::env::temp_dir().join(format!("explore-{:08x}", RandomState::new().hash_one(()) as u32));
            panic!("{found}{}", require(found.write_bugs(&folder)));
        }
        found
    }

    /// This moment, as early as it can be had: a game that has not started needs no save to be recorded.
    fn origin(&self) -> &Game {
        if self.is_untouched { &self.unstarted } else { &self.game }
    }
}

fn check(origin: &Game, ticks: u64, seed: u64) -> Result<(), String> {
    let (mut random, mut runs, mut left) = (RandomInput::new(seed), Vec::new(), ticks);
    while left > 0 {
        let (mut game, mut recording, mut checker) = (origin.clone(), Recording::new(origin), Checker::new(origin));
        while left > 0 {
            let input = random.next(&game);
            game.step(&input);
            recording.push(&input, &game);
            left -= 1;
            if let Some(claim) = game.broken_invariant() {
                return Err(format!("tick {} broke the invariant {claim:?}", game.ticks() - 1));
            }
            checker.follow(&game, &recording)?;
            if game.is_over() {
                break;
            }
        }
        runs.push((checker, recording));
    }
    runs.into_iter().try_for_each(|(checker, recording)| checker.finish(&recording))
}
