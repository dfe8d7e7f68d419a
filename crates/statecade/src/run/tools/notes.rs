//! The transitions and refused moves that led up to the moment on show.

use super::{Failure, Session};
use crate::Game;
use crate::chart::StepKind;
use crate::inspect::ChartNote;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

const MAX_NOTES: usize = 20_000;
/// How much of the run is played again, to know what led to a moment that the inspector did not see coming.
const RECALLED_SECONDS: u64 = 10;

#[derive(Default)]
pub(super) struct Notes {
    all: VecDeque<ChartNote>,
    /// The counts of ticks for which all is known.
    known: Option<RangeInclusive<u64>>,
}

impl Notes {
    /// Takes what `game` noted as it ran `tick`. A closed inspector keeps nothing.
    pub fn follow(&mut self, tick: u64, game: &mut Game, is_open: bool) {
        self.known = self.known.take().filter(|known| is_open && known.contains(&tick));
        let Some(known) = &mut self.known else { return game.take_chart_notes().for_each(drop) };
        *known = *known.start()..=game.ticks();
        self.all.truncate(self.all.partition_point(|note| note.tick < tick));
        self.take(game);
    }

    pub fn catch_up(&mut self, session: &mut Session) -> Result<(), Failure> {
        let now = session.game.ticks();
        if self.known.as_ref().is_some_and(|known| known.contains(&now)) {
            return Ok(());
        }
        let recalled = RECALLED_SECONDS * u64::from(session.game.ticks_per_second());
        self.all.clear();
        // The first half is only there to lead up to the second.
        self.known = Some(now.saturating_sub(recalled / 2)..=now);
        session.revisit(recalled, |game| {
            game.start_chart_notes();
            self.take(game);
        })
    }

    fn take(&mut self, game: &mut Game) {
        self.all.extend(game.take_chart_notes().filter(|note| note.step.kind != StepKind::Enter));
        self.all.drain(..self.all.len().saturating_sub(MAX_NOTES));
    }

    /// The latest first.
    pub fn before(&self, tick: u64) -> impl Iterator<Item = &ChartNote> {
        self.all.range(..self.all.partition_point(|note| note.tick < tick)).rev()
    }
}
