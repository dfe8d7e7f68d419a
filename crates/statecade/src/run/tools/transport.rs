//! Stepping and scrubbing while the game is held, and the bar that shows where in the run it is.

use super::Session;
use super::layout::{ACCENT, BACKDROP, DIM, Layout, PICKED, RAISED, overlay};
use crate::draw::{Screen, WHITE};
use crate::math::{Rect, vec2};

/// A key that stays down doubles its speed each second, this many times.
const DOUBLINGS: u32 = 6;

#[derive(Default)]
pub(super) struct Transport {
    /// Single ticks that were asked for since the last tick. Backwards is negative.
    steps: i64,
    /// The direction of a key that is down, and for how many ticks it has been.
    winding: Option<(i64, u32)>,
    is_dragged: bool,
    /// A place to go to, as a share of the run.
    share: Option<f32>,
}

impl Transport {
    pub fn wind(&mut self, direction: i64, down: bool) {
        if down {
            self.steps += direction;
            self.winding = Some((direction, 0));
        } else {
            self.winding.take_if(|(held, _)| *held == direction);
        }
    }

    pub fn grab(&mut self, share: f32) {
        self.is_dragged = true;
        self.drag(share);
    }

    pub fn drag(&mut self, share: f32) {
        if self.is_dragged {
            self.share = Some(share);
        }
    }

    pub fn let_go(&mut self) {
        self.is_dragged = false;
    }

    /// The count of ticks to show next. Call it once a tick.
    pub fn target(&mut self, Session { game, recording, .. }: &Session) -> u64 {
        let (first, second) = (recording.first_tick(), game.ticks_per_second());
        let mut steps = std::mem::take(&mut self.steps);
        if let Some((direction, held)) = &mut self.winding {
            *held += 1;
            // The delay lets a tap be a single step.
            steps +=
                if *held > second / 3 { *direction << (*held / second).saturating_sub(1).min(DOUBLINGS) } else { 0 };
        }
        let along = |share| first + (f64::from(share) * (recording.end() - first) as f64).round() as u64;
        self.share.take().map_or(game.ticks(), along).saturating_add_signed(steps).max(first)
    }
}

pub(super) fn draw(session: &Session, is_paused: bool, layout: &Layout, screen: &mut Screen) {
    let (now, first, end) = (session.game.ticks(), session.recording.first_tick(), session.recording.end());
    let (track, unit, seconds) = (layout.track(), layout.unit, now / u64::from(session.game.ticks_per_second()));
    let head = track.min.x + track.size().x * ((now - first) as f32 / (end - first).max(1) as f32);
    let status = format!("Tick {now} of {end}  {}:{:02}", seconds / 60, seconds % 60);
    let status = match (is_paused, now < end && !session.is_replay()) {
        (true, true) => format!("{status}  paused: playing on forgets the rest"),
        (true, false) => format!("{status}  paused"),
        (false, _) => status,
    };
    let keys = match (session.can_rewind(), is_paused) {
        (true, true) => "F1 inspect  F2 play  F3 back  F4 forward  F9 GIF  F12 picture",
        (true, false) => "F1 inspect  F2 pause  F3 back  F4 forward  F9 GIF  F12 picture",
        (false, _) => "F1 inspect  F9 GIF  F12 picture",
    };
    overlay(screen, |screen| {
        screen.rect(layout.bar, BACKDROP.alpha(if layout.panel.is_some() { 1.0 } else { 0.85 }));
        screen.rect(track, RAISED);
        screen.rect(Rect { max: vec2(head, track.max.y), ..track }, ACCENT);
        screen.rect(Rect::centered(vec2(head, track.center().y), vec2(3.0, 9.0) * unit), WHITE);
        screen.text(&status, track.min + vec2(0.0, 9.0 * unit)).scale(unit).color(if is_paused {
            PICKED
        } else {
            WHITE
        });
        screen.text(keys, track.min + vec2(0.0, 21.0 * unit)).scale(unit).color(DIM);
    });
}
