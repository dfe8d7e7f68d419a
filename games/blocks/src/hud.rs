//! The panels beside the well.

use crate::art::{self, MENU_STYLE};
use crate::board::{Board, PREVIEWS};
use crate::score::{Score, TIME_LIMIT};
use crate::setup::{Mode, Setup};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use std::fmt::{self, Display};

/// The middle of the held piece.
pub const HELD: Vec2 = vec2(58.0, 42.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Hud;

impl Module for Hud {
    fn draw(&self, screen: &mut Screen) {
        let score = screen.data::<Score>();
        panel(screen, "HOLD", "", vec2(22.0, 8.0), 56.0);
        panel(screen, "SCORE", score.points, vec2(22.0, 92.0), 32.0);
        panel(screen, "LEVEL", score.level(), vec2(22.0, 128.0), 32.0);
        match score.rows_to_win() {
            Some(goal) => panel(screen, "ROWS", format_args!("{} / {goal}", score.rows), vec2(22.0, 164.0), 32.0),
            None => panel(screen, "ROWS", score.rows, vec2(22.0, 164.0), 32.0),
        }
        let time = if score.setup.mode == Mode::Timed { TIME_LIMIT.saturating_sub(score.ticks) } else { score.ticks };
        panel(screen, "TIME", stopwatch(time, 60), vec2(22.0, 200.0), 32.0);

        panel(screen, "NEXT", "", vec2(226.0, 8.0), 188.0);
        for (place, &kind) in screen.data::<Board>().queue.iter().take(PREVIEWS).enumerate() {
            art::piece(screen, kind, vec2(262.0, HELD.y + 33.0 * place as f32), art::color(kind));
        }
        panel(screen, "BEST", best(score.setup, screen.data()), vec2(226.0, 200.0), 32.0);
    }
}

fn panel(screen: &mut Screen, heading: &str, value: impl Display, at: Vec2, height: f32) {
    MENU_STYLE.draw_panel(screen, Rect::new(at, vec2(72.0, height)));
    screen.text(heading, at + vec2(36.0, 10.0)).centered().color(art::HAZE);
    screen.text(value, at + vec2(36.0, 22.0)).centered();
}

/// The best score or time of a mode.
pub fn best(setup: Setup, scores: &HighScores) -> impl Display + use<> {
    let best = scores.of(setup.describe().0).best();
    fmt::from_fn(move |f| match setup.mode {
        _ if best == 0 => f.write_str("-"),
        Mode::Sprint => stopwatch(best, 60).fmt(f),
        Mode::Marathon | Mode::Timed => best.fmt(f),
    })
}
