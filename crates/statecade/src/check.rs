//! The determinism check.

use crate::draw::DrawList;
use crate::{Game, Recording, ReplayError, SavedValues};
use statecade_render::CpuRenderer;
use std::time::{Duration, Instant};

/// The ticks from one save and load to the next. It is prime, so that it does not keep step with a game's rhythms.
const RELOAD_EVERY: u64 = 29;
/// How long after the run began it is run again. Even a clock that counts whole seconds has moved on by then.
const RERUN_AFTER: Duration = Duration::from_millis(1050);

const ESCAPES: &str = "Something that the game reads is not in its value: look for a static, a shared cell such as \
    Rc<RefCell<_>>, the clock, a generator of its own, or the order of a HashMap or HashSet";
const UNSAVED: &str = "A save leaves out something that the rules read: look for #[serde(skip)], or the order of a \
    HashMap or HashSet";

/// Follows a run with copies of the game, and fails when one of them goes another way.
pub(crate) struct Checker {
    at_first: Game,
    began: Instant,
    /// Runs each tick, is rolled back, and runs it again.
    twin: Game,
    /// Is saved and loaded as it goes.
    reloaded: Option<Game>,
    lists: [DrawList; 2],
}

impl Checker {
    /// Takes the game before it starts, so that each copy enters the first scene by itself.
    pub fn new(game: &Game) -> Self {
        Self {
            at_first: game.clone(),
            began: Instant::now(),
            twin: game.clone(),
            reloaded: game.can_save().then(|| game.clone()),
            lists: [DrawList::new(1, 1), DrawList::new(1, 1)],
        }
    }

    /// Checks the tick that `game` has just run, which must be in the recording.
    pub fn follow(&mut self, game: &Game, recording: &Recording) -> Result<(), String> {
        let tick = game.ticks() - 1;
        let differs = |what: &str, when: &str, advice| Err(difference(tick, what, when, advice));
        let values = |game: &Game| {
            let values = game.can_save().then(|| SavedValues::of(game)).transpose();
            values.map_err(|cause| format!("the game cannot be saved after tick {tick}: {cause}"))
        };
        let step = |copy: &mut Game| {
            recording.cue(copy).map_err(|cause| cause.to_string())?.inspect(|input| copy.step(input));
            Ok::<_, String>(copy.checksum())
        };
        // The game is read first, as a copy may share a cell with it.
        let (checksum, saved) = (game.checksum(), values(game)?);
        game.draw(&mut self.lists[0]);

        let snapshot = self.twin.clone();
        if step(&mut self.twin)? != checksum {
            return differs("the checksum", "when the tick is run again", ESCAPES);
        }
        self.twin = snapshot;
        let when = "when the tick is rolled back and run again";
        if step(&mut self.twin)? != checksum {
            return differs("the checksum", when, ESCAPES);
        }
        if let Some(name) = saved.zip(values(&self.twin)?).as_ref().and_then(|(ours, theirs)| ours.difference(theirs)) {
            return differs(&format!("what is saved as {name:?}"), when, ESCAPES);
        }
        self.twin.draw(&mut self.lists[1]);
        if !look_alike(&self.lists) {
            return differs("the picture", when, ESCAPES);
        }

        let Some(reloaded) = &mut self.reloaded else { return Ok(()) };
        if step(reloaded)? != checksum {
            return differs("the checksum", "in a game that was saved and loaded", UNSAVED);
        }
        if tick.is_multiple_of(RELOAD_EVERY) {
            let outcome = reloaded.save().and_then(|save| reloaded.load(&save));
            outcome.map_err(|cause| format!("the game cannot be saved and loaded after tick {tick}: {cause}"))?;
            if reloaded.checksum() != checksum {
                return differs("the checksum", "in a game that was saved and loaded", UNSAVED);
            }
        }
        Ok(())
    }

    /// Runs all of it once more, later and without drawing, as a replay would.
    pub fn finish(self, recording: &Recording) -> Result<(), String> {
        std::thread::sleep(RERUN_AFTER.saturating_sub(self.began.elapsed()));
        let mut game = self.at_first;
        while game.ticks() < self.twin.ticks() {
            match recording.step(&mut game) {
                Ok(true) => {}
                Ok(false) => break,
                Err(ReplayError::Differs { tick, .. }) => {
                    return Err(difference(tick, "the checksum", "when the whole run is played again later", ESCAPES));
                }
                Err(cause) => return Err(cause.to_string()),
            }
        }
        Ok(())
    }
}

fn difference(tick: u64, what: &str, when: &str, advice: &str) -> String {
    format!("the check failed at tick {tick}: {what} differs {when}. {advice}")
}

/// Two lists can name equal pictures differently, so the pixels have the last word.
fn look_alike([first, second]: &[DrawList; 2]) -> bool {
    first.frame == second.frame || CpuRenderer::new().render(first) == CpuRenderer::new().render(second)
}
