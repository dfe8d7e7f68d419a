//! Which frame shows when.

use super::Sheet;
use crate::asset::no_such;
use crate::asset::picture::Run;
use crate::draw::Sprite;
use serde::{Deserialize, Serialize};
use statecade_assets::Name;
use std::ops::Range;

/// How long the frames of a grid show, unless the animation says otherwise: Aseprite's own tenth of a second.
const USUAL_TICKS: u32 = 6;

/// Frames in time. It has no state: give it the ticks since it began, and it gives the sprite.
///
/// ```
/// # use statecade_core::{animation::{Animation, Sheet}, draw::Sprite};
/// const DOTS: Sheet = Sheet::grid(Sprite::art("#...#...#"), 3, 1);
/// const ROLL: Animation = DOTS.all().each(10);
/// assert_eq!(ROLL.length(), 30);
/// assert_eq!(ROLL.at(45), DOTS.frame(1));
/// assert_eq!(ROLL.once().at(45), DOTS.frame(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Animation {
    sheet: Sheet,
    frames: Frames,
    each: Option<u32>,
    speed: f32,
    once: bool,
    ping_pong: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Frames {
    All,
    Range(u32, u32),
    Tag(Name),
}

impl Sheet {
    /// The animation of all its frames.
    pub const fn all(self) -> Animation {
        Animation { sheet: self, frames: Frames::All, each: None, speed: 1.0, once: false, ping_pong: false }
    }

    /// The animation of some of its frames.
    pub const fn frames(self, frames: Range<u32>) -> Animation {
        assert!(frames.start < frames.end, "an animation needs a frame");
        Animation { frames: Frames::Range(frames.start, frames.end), ..self.all() }
    }

    /// The animation that an Aseprite tag marks, with the tag's direction and repeats.
    /// If there is no such tag, using it ends the game with a list of the tags.
    pub const fn tag(self, name: &'static str) -> Animation {
        Animation { frames: Frames::Tag(Name(name)), ..self.all() }
    }
}

impl Animation {
    /// Shows every frame for this many ticks, in place of the file's times or a grid's 6.
    pub const fn each(self, ticks: u32) -> Self {
        Self { each: Some(ticks), ..self }
    }

    /// Runs faster or slower. Each frame still shows for a whole number of ticks, and at least one.
    pub const fn speed(self, factor: f32) -> Self {
        Self { speed: self.speed * factor, ..self }
    }

    /// Stays on its last frame instead of starting over.
    pub const fn once(self) -> Self {
        Self { once: true, ..self }
    }

    /// Runs to its end and back.
    pub const fn ping_pong(self) -> Self {
        Self { ping_pong: true, ..self }
    }

    /// The ticks that it takes to end or, if it loops, to come round.
    pub fn length(self) -> u32 {
        self.steps(self.run()).fold(0, |length, (_, ticks)| length.saturating_add(ticks))
    }

    /// What shows after this many ticks.
    pub fn at(self, ticks: u64) -> Sprite {
        self.sheet.frame(self.frame_at(ticks))
    }

    /// The sheet's number for the frame that shows after this many ticks.
    pub fn frame_at(self, ticks: u64) -> u32 {
        let run = self.run();
        let steps = self.steps(run);
        let round = || steps.clone().map(|(_, ticks)| u64::from(ticks)).sum::<u64>();
        frame_after(if run.passes == 0 { ticks % round() } else { ticks }, steps.clone())
    }

    fn run(self) -> Run {
        let forwards =
            |first, count: u32| Run { first, count: count.max(1), backwards: false, ping_pong: false, passes: 0 };
        let mut run = match self.frames {
            Frames::All => forwards(0, self.sheet.count()),
            Frames::Range(start, end) => forwards(start, end.saturating_sub(start)),
            Frames::Tag(Name(name)) => {
                let tags = self.sheet.file_contents().map_or(&[][..], |file| &file.tags);
                match tags.iter().find(|tag| tag.name == name) {
                    Some(tag) => tag.run,
                    None => no_such(self.sheet.name(), "tag", name, tags.iter().map(|tag| &*tag.name)),
                }
            }
        };
        run.ping_pong |= self.ping_pong;
        if self.once && run.passes == 0 {
            run.passes = if run.ping_pong { 2 } else { 1 };
        }
        run
    }

    /// Each frame in turn with its ticks, to the end or through one round.
    fn steps(self, run: Run) -> impl Iterator<Item = (u32, u32)> + Clone {
        let last = run.count - 1;
        let round = if run.ping_pong { (2 * last).max(1) } else { run.count };
        let steps = match run.passes {
            0 => round,
            passes if run.ping_pong => passes * last + 1,
            passes => passes * run.count,
        };
        let times = self.sheet.file_contents().map_or(&[][..], |file| &file.ticks);
        (0..steps).map(move |step| {
            let along = step % round;
            let along = if along > last { round - along } else { along };
            let frame = run.first + if run.backwards { last - along } else { along };
            let ticks = self.each.or(times.get(frame as usize).copied()).unwrap_or(USUAL_TICKS);
            (frame, ((ticks as f32 / self.speed + 0.5) as u32).max(1))
        })
    }
}

/// The frame that shows after `ticks`, among frames that each have their own ticks, or else the last.
pub(crate) fn frame_after(mut ticks: u64, steps: impl Iterator<Item = (u32, u32)>) -> u32 {
    let mut showing = 0;
    for (frame, length) in steps {
        showing = frame;
        let Some(left) = ticks.checked_sub(length.into()) else { break };
        ticks = left;
    }
    showing
}
