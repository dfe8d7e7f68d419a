//! The rewind history.

use crate::{Game, Recording, ReplayError, memory};

/// The ticks between snapshots as a game plays.
const SPACING: u64 = 32;
/// Enough to scrub smoothly through hours, as they crowd round wherever the player is looking.
const MAX_SNAPSHOTS: usize = 64;

/// Snapshots of a run. With the run's [`Recording`] they can bring back any of its ticks, however long it is.
///
/// They are close together near the latest tick that was noted or sought, and thin out from there. The game's
/// [budget](Game::rewind_budget) limits how many there are, and so how long a far jump takes. There are always at
/// least two.
pub struct Timeline {
    /// In order. The first stays, so that all of the run is in reach.
    snapshots: Vec<Game>,
    /// How much they have made the process grow by.
    bytes: usize,
    /// The most that one has been seen to take.
    bytes_each: usize,
    /// The last one that was dropped, for the next to reuse the memory of.
    spare: Option<Game>,
}

impl Timeline {
    /// A history that starts with `game`, which must have [started](Game::start).
    pub fn new(game: &Game) -> Self {
        let mut timeline = Self { snapshots: Vec::new(), bytes: 0, bytes_each: 1, spare: None };
        timeline.keep(game, game.ticks(), 0);
        timeline
    }

    /// Call this after each tick of the run.
    pub fn note(&mut self, game: &Game, recording: &Recording) {
        if game.ticks().is_multiple_of(SPACING) {
            self.keep(game, game.ticks(), recording.settled_bytes().len());
        }
    }

    /// Makes `game` as it was after `ticks` ticks, or as near to that as the recording goes. Nothing is heard of the
    /// ticks that this runs. `game` must be at some moment of this run.
    pub fn seek(&mut self, game: &mut Game, ticks: u64, recording: &Recording) -> Result<(), ReplayError> {
        let ticks = ticks.clamp(self.snapshots[0].ticks(), recording.end());
        let nearest = &self.snapshots[self.snapshots.partition_point(|snapshot| snapshot.ticks() <= ticks) - 1];
        if !(nearest.ticks()..=ticks).contains(&game.ticks()) {
            *game = nearest.clone();
        }
        while game.ticks() < ticks && !game.is_over() {
            let Some(input) = recording.cue(game)? else { break };
            game.step(&input);
            // At doubling distances, so that stepping back from here is cheap.
            if let left @ 4.. = ticks - game.ticks()
                && left.is_power_of_two()
            {
                self.keep(game, ticks, recording.settled_bytes().len());
            }
        }
        Ok(())
    }

    /// Forgets all that came after `ticks` ticks.
    pub fn truncate(&mut self, ticks: u64) {
        let kept = self.snapshots.partition_point(|snapshot| snapshot.ticks() <= ticks).max(1);
        self.bytes = self.bytes / self.snapshots.len() * kept;
        self.snapshots.truncate(kept);
    }

    /// The count of ticks at each snapshot, in order.
    pub fn snapshots(&self) -> impl Iterator<Item = u64> {
        self.snapshots.iter().map(Game::ticks)
    }

    fn keep(&mut self, game: &Game, focus: u64, recorded_bytes: usize) {
        let Err(place) = self.snapshots.binary_search_by_key(&game.ticks(), Game::ticks) else { return };
        let before = memory::in_use();
        let copy = match self.spare.take() {
            Some(mut spare) => {
                spare.clone_from(game);
                spare
            }
            None => game.clone(),
        };
        let growth = memory::in_use().saturating_sub(before);
        self.snapshots.insert(place, copy);
        // A copy that reuses memory shows only what the game has gained since, so those gains are added up.
        self.bytes += growth;
        self.bytes_each = self.bytes_each.max(growth).max(self.bytes / self.snapshots.len());
        // Room is left for the spare, for the copy that is being looked at, and for one that is being replaced.
        let room = (game.rewind_bytes().saturating_sub(2 * recorded_bytes) / self.bytes_each).saturating_sub(3);
        while self.snapshots.len() > room.clamp(2, MAX_SNAPSHOTS) {
            let dropped = self.snapshots.remove(self.least_useful(focus));
            if self.spare.replace(dropped).is_some() {
                self.bytes = self.bytes.saturating_sub(self.bytes_each);
            }
        }
    }

    /// The snapshot whose loss leaves the smallest gap for its distance from `focus`.
    fn least_useful(&self, focus: u64) -> usize {
        let loss = |index: usize| {
            let [before, this] = [index - 1, index].map(|index| self.snapshots[index].ticks());
            let Some(after) = self.snapshots.get(index + 1).map(Game::ticks) else { return f64::INFINITY };
            (after - before) as f64 / (this.abs_diff(focus) + SPACING) as f64
        };
        let last = self.snapshots.len() - 1;
        // With room for only two, the second must be one that leads to the focus.
        if last == 2 && self.snapshots[last].ticks() > focus {
            return last;
        }
        (1..=last).min_by(|&a, &b| loss(a).total_cmp(&loss(b))).unwrap_or(last)
    }
}
