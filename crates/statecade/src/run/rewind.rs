//! Moving a session through its own past.

use super::{Failure, Session};
use crate::Belongings;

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
        sought.map_err(|cause| Failure(format!("cannot rewind: {cause}")))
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
