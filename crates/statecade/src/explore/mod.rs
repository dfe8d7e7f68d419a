//! A game playing itself, in search of bugs.

mod archive;
mod coverage;
mod novelty;
mod shrink;
mod stroke;
mod trial;

pub use stroke::RandomInput;

use crate::draw::DrawList;
use crate::run::Failure;
use crate::{Game, Recording, Rng};
use archive::Archive;
use coverage::Coverage;
use shrink::Shrinker;
use statecade_platform::files;
use std::fmt;
use std::path::Path;
use stroke::Stroke;
use trial::{Fault, attempt, play};

/// It stops looking once it has found this many.
const MAX_BUGS: usize = 20;
/// How many strokes in a row may show nothing new before it goes back to a snapshot.
const PATIENCE: [u32; 8] = [1, 1, 1, 2, 2, 4, 8, 24];

/// What a search for panics and broken [invariants](Game::invariant) came to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exploration {
    /// How many ticks it played, not counting those spent on shrinking.
    pub ticks: u64,
    /// Each different bug, in the order that they were found.
    pub bugs: Vec<Bug>,
    /// The scenes that it reached.
    pub scenes: Vec<String>,
    /// The charts that ran. The two lists below are of these alone.
    pub charts: Vec<String>,
    /// The states that no machine entered, as `Chart: State`.
    pub unreached_states: Vec<String>,
    /// The transitions out of the other states that no machine took, as `Chart: From -> To (trigger)`.
    pub untaken_transitions: Vec<String>,
}

/// A panic or a broken invariant.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bug {
    /// What went wrong, and where.
    pub message: String,
    /// How many ticks the search had played when it came across it.
    pub found_after: u64,
    /// A short run that ends in it.
    pub recording: Recording,
}

impl Exploration {
    /// Plays `ticks` ticks in all, in short bursts from snapshots, favouring those that showed something new.
    /// The same game and seed give the same result.
    pub fn run(start: &Game, ticks: u64, seed: u64) -> Self {
        let mut search = Search {
            rng: Rng::new(seed),
            archive: Archive::new(start),
            coverage: Coverage::default(),
            list: DrawList::new(1, 1),
            ticks_left: ticks,
        };
        _ = attempt(|| search.coverage.add_active(&start.inspect()));
        let (mut faults, mut bugs) = (Vec::<Fault>::new(), Vec::new());
        while search.ticks_left > 0 && bugs.len() < MAX_BUGS {
            let Err((fault, strokes)) = search.burst() else { continue };
            if !faults.iter().any(|known| known.is_like(&fault)) {
                faults.push(fault.clone());
                let mut shrinker = Shrinker { start, strokes, fault, budget: ticks.clamp(100_000, 5_000_000) };
                shrinker.shrink();
                let message = match &shrinker.fault {
                    Fault { message, place: Some(place) } => format!("panic at {place}: {message}"),
                    Fault { message, place: None } => format!("broken invariant: {message}"),
                };
                bugs.push(Bug { message, found_after: ticks - search.ticks_left, recording: shrinker.record() });
            }
        }
        Self {
            ticks: ticks - search.ticks_left,
            bugs,
            charts: search.coverage.charts(),
            unreached_states: search.coverage.unreached_states(),
            untaken_transitions: search.coverage.untaken_transitions(),
            scenes: search.coverage.scenes,
        }
    }
}

struct Search<'a> {
    rng: Rng,
    archive: Archive,
    coverage: Coverage<'a>,
    list: DrawList,
    ticks_left: u64,
}

impl Search<'_> {
    /// Plays on from one snapshot for as long as that pays. A fault comes with all the strokes that led to it.
    fn burst(&mut self) -> Result<(), (Fault, Vec<Stroke>)> {
        let from = self.archive.choose(&self.rng);
        let (mut game, mut reached_by) = (from.game.clone(), from.reached_by);
        game.start_chart_notes();
        let (patience, mut strokes, mut features) = (self.rng.pick(&PATIENCE), Vec::new(), Vec::new());
        while strokes.len() < patience as usize && self.ticks_left > 0 {
            let mut stroke = Stroke::random(&game, &self.rng);
            stroke.ticks = u64::from(stroke.ticks).min(self.ticks_left) as u32;
            let played = play(&mut game, &mut stroke, &mut self.list);
            self.ticks_left -= u64::from(stroke.ticks.max(1));
            strokes.push(stroke);
            features.clear();
            for note in game.take_chart_notes() {
                self.coverage.add(&note);
                features.push(novelty::of_note(&note));
            }
            let looked = played.and_then(|()| {
                attempt(|| {
                    let inside = game.inspect();
                    self.coverage.add_scenes(&inside);
                    novelty::of_game(&game, &inside, &mut features);
                })
            });
            looked.map_err(|fault| (fault, [&self.archive.way_to(reached_by)[..], &strokes].concat()))?;
            if game.is_over() {
                break;
            }
            self.archive.sift(&mut features);
            if !features.is_empty() {
                reached_by = self.archive.add(&features, &game, reached_by, &strokes);
                strokes.clear();
            }
        }
        Ok(())
    }
}

impl Exploration {
    /// Writes each bug's recording to `folder` as `bug-N.rec`, with numbers that no file there has yet, and returns a
    /// few lines about each.
    pub(crate) fn write_bugs(&self, folder: &Path) -> Result<String, Failure> {
        let mut paths = (1..).map(|number| folder.join(format!("bug-{number}.rec"))).filter(|path| !path.exists());
        let each = self.bugs.iter().zip(&mut paths).map(|(bug, path)| {
            files::write_atomically(&path, &bug.recording.to_bytes())
                .map_err(|cause| Failure::in_file(&path, cause))?;
            let Bug { message, found_after, .. } = bug;
            let (path, ticks) = (path.display(), bug.ticks());
            Ok(format!("{message}\n  Found after {found_after} ticks. See it in {ticks} with: --replay {path}\n"))
        });
        each.collect()
    }
}

impl Bug {
    /// How long its recording is.
    pub fn ticks(&self) -> u64 {
        self.recording.end() - self.recording.first_tick()
    }
}

/// A summary, with all that was never reached.
impl fmt::Display for Exploration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let plural = if self.bugs.len() == 1 { "" } else { "s" };
        writeln!(f, "Explored {} ticks, and found {} bug{plural}.", self.ticks, self.bugs.len())?;
        writeln!(f, "Scenes reached: {}", self.scenes.join(", "))?;
        if self.charts.is_empty() {
            return writeln!(f, "No chart ran.");
        }
        writeln!(f, "Charts that ran: {}", self.charts.join(", "))?;
        for (what, list) in
            [("States never reached", &self.unreached_states), ("Transitions never taken", &self.untaken_transitions)]
        {
            writeln!(f, "{what}:{}", if list.is_empty() { " none" } else { "" })?;
            list.iter().try_for_each(|line| writeln!(f, "  {line}"))?;
        }
        Ok(())
    }
}
