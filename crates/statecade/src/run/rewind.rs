//! Moving a session through its own past.

use super::{Failure, Session};
use crate::{Belongings, ReplayError};

/// What only the desktop's tools do.
#[cfg(not(target_family = "wasm"))]
impl Session {
    /// The check follows a run from its start to its end.
    pub fn can_rewind(&self) -> bool {
        !self.flags.check
    }

    /// Runs the last `ticks` ticks again on a copy of the game, and shows `visit` each moment from the first to now.
    pub fn revisit(&mut self, ticks: u64, mut visit: impl FnMut(&mut crate::Game)) -> Result<(), Failure> {
        let visited = self.guard(|Self { game, timeline, recording, .. }| {
            let mut copy = game.clone();
            timeline.seek(&mut copy, game.ticks().saturating_sub(ticks), recording)?;
            visit(&mut copy);
            while copy.ticks() < game.ticks()
                && let Some(input) = recording.cue(&mut copy)?
            {
                copy.step(&input);
                visit(&mut copy);
            }
            Ok(())
        });
        visited?.map_err(cannot_rewind)
    }

    /// Becomes another run after `ticks` ticks. `game` is as that run began, and the player keeps what they have.
    pub fn take_up(&mut self, game: crate::Game, recording: crate::Recording, ticks: u64) -> Result<(), Failure> {
        self.present = Some(Belongings::of(&self.game));
        (self.game, self.recording) = (game, recording);
        self.guard(|session| session.game.start())?;
        self.timeline = crate::Timeline::new(&self.game);
        self.seek(ticks)?;
        self.script.catch_up(&self.game, &mut self.devices);
        Ok(())
    }
}

fn cannot_rewind(cause: ReplayError) -> Failure {
    Failure(format!("cannot rewind: {cause}"))
}

impl Session {
    /// Makes the game as it was after `ticks` ticks. Nothing is forgotten until the next [`tick`](Self::tick).
    pub fn seek(&mut self, ticks: u64) -> Result<(), Failure> {
        if self.present.is_none() && !self.is_replay() {
            self.write_stored();
            self.present = Some(Belongings::of(&self.game));
        }
        let sought = self.guard(|session| {
            let sought = session.timeline.seek(&mut session.game, ticks, &session.recording);
            // The ticks that this ran have been told of already.
            session.game.take_trace();
            session.game.take_chart_notes().for_each(drop);
            sought
        })?;
        if self.flags.trace {
            self.game.start_trace();
        }
        sought.map_err(cannot_rewind)
    }

    /// Makes the moment that was sought the present. The player keeps the settings, scores and slots of the old one.
    pub(super) fn forget_the_future(&mut self) -> Result<(), Failure> {
        let Some(belongings) = self.present.take() else { return Ok(()) };
        self.cut_recording();
        belongings.give_to(&mut self.game).map_err(|cause| Failure(format!("cannot keep a stored value: {cause}")))?;
        self.recording.push_belongings(&belongings);
        Ok(())
    }

    pub(super) fn cut_recording(&mut self) {
        if self.game.ticks() < self.recording.end() {
            self.recording.truncate(self.game.ticks());
            self.timeline.truncate(self.game.ticks());
            self.recorder.iter_mut().for_each(|recorder| recorder.start_over());
        }
    }
}
