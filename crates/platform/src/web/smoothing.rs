//! Frames between ticks, on a display that turns out to be faster than them. A page is not told its display's rate.

use crate::{App, Options};
use statecade_core::draw::DrawList;
use statecade_render::Smoother;
use std::time::Duration;

pub(super) struct Smoothing {
    is_wanted: bool,
    ticks_per_second: f32,
    last_frame: Duration,
    /// How many ticks a frame has lasted of late.
    frame_length: f32,
    smoother: Option<Smoother>,
}

impl Smoothing {
    pub(super) fn new(options: &Options) -> Self {
        let (is_wanted, ticks_per_second) = (options.smooth_motion, options.ticks_per_second as f32);
        Self { is_wanted, ticks_per_second, last_frame: Duration::ZERO, frame_length: 1.0, smoother: None }
    }

    /// What to show, if anything has changed, after running `ticks` and `fraction` of the way to the next.
    pub(super) fn frame<'a>(
        &'a mut self,
        app: &'a mut dyn App,
        ticks: u32,
        now: Duration,
        fraction: f32,
    ) -> Option<&'a DrawList> {
        let length = now.saturating_sub(std::mem::replace(&mut self.last_frame, now)).as_secs_f32();
        self.frame_length += ((length * self.ticks_per_second).min(1.0) - self.frame_length) / 30.0;
        // The gap between the two limits stops it from switching to and fro.
        let limit = if self.smoother.is_some() { 0.95 } else { 0.85 };
        if !self.is_wanted || self.frame_length > limit {
            self.smoother = None;
            return (ticks > 0).then(|| app.draw());
        }
        let is_stale = ticks > 0 || self.smoother.is_none();
        let smoother = self.smoother.get_or_insert_with(Smoother::new);
        if is_stale {
            smoother.push(app.draw());
        }
        Some(smoother.between(fraction))
    }
}
