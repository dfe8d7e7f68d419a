//! Drawing the well, and what is behind it.

use crate::art::{self, CELL};
use crate::board::{Board, ToppedOut};
use crate::piece::Kind;
use crate::play::CLEAR_DELAY;
use crate::rules::{LOCK_DELAY, Locked};
use crate::setup::Handling;
use crate::well::{COLUMNS, ROWS, VISIBLE_ROWS};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const WELL: Rect = Rect::new(vec2(105.0, 10.0), vec2(COLUMNS as f32 * CELL, VISIBLE_ROWS as f32 * CELL));

/// Where a cell of the well is on the screen.
pub fn place(cell: IVec2) -> Rect {
    Rect::new(vec2(WELL.min.x, WELL.max.y) + CELL * ivec2(cell.x, -1 - cell.y).as_vec2(), Vec2::splat(CELL))
}

/// Dusk, with pieces sinking through it. Every scene shares it, so they sink on unbroken.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Backdrop {
    ticks: u32,
}

impl Module for Backdrop {
    fn update(&mut self, _: &mut Tick) {
        self.ticks += 1;
    }

    fn draw(&self, screen: &mut Screen) {
        for band in (0..20u8).map(f32::from) {
            screen.rect(Rect::new(vec2(0.0, 12.0 * band), vec2(320.0, 12.0)), art::NIGHT.lerp(art::DUSK, band / 19.0));
        }
        let scatter = Rng::new(5);
        for (kind, x) in Kind::ALL.into_iter().cycle().zip((6..320).step_by(28)) {
            let y = (scatter.range(0.0..300.0) + scatter.range(0.08..0.25) * self.ticks as f32) % 300.0 - 30.0;
            for at in art::corners(kind, vec2(x as f32, y)) {
                screen.rect(Rect::new(at, Vec2::splat(CELL - 1.0)), art::color(kind).alpha(0.08));
            }
        }
    }
}

/// The well, the falling piece and its ghost.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct WellView {
    /// The rules close the gaps of these rows at once, and the picture takes its time.
    cleared: Vec<usize>,
    still_open: Tween<f32>,
    /// How many rows have turned grey after a loss.
    grey_rows: Tween<f32>,
}

impl WellView {
    fn draw_stack(&self, screen: &mut Screen) {
        let (still_open, grey_rows) = (self.still_open.at(screen.now()).min(1.0), self.grey_rows.at(screen.now()));
        let old_rows = (0..ROWS).filter(|y| !self.cleared.contains(y));
        for (y, (row, old_y)) in screen.data::<Board>().well.rows.iter().zip(old_rows).enumerate() {
            let lift = vec2(0.0, CELL * (old_y - y) as f32 * still_open);
            for (x, kind) in (0..).zip(row).filter_map(|(x, kind)| Some((x, (*kind)?))) {
                let color = if (y as f32) < grey_rows { art::SPENT } else { art::color(kind) };
                art::block(screen, place(ivec2(x, y as i32)).min - lift, color);
            }
        }
    }

    fn draw_falling(screen: &mut Screen) {
        let Board { well, falling: Some(falling), .. } = screen.data() else { return };
        let color = art::color(falling.piece.kind);
        if screen.data::<Handling>().ghost {
            for cell in well.ghost(falling.piece).cells() {
                screen.rect(place(cell), color.alpha(0.15));
                screen.rect(place(cell), color.alpha(0.55)).outline(1.0);
            }
        }
        let about_to_lock = falling.grounded_ticks as f32 / LOCK_DELAY as f32;
        for cell in falling.piece.cells() {
            art::block(screen, place(cell).min, color.lerp(WHITE, 0.1 + 0.6 * about_to_lock));
        }
    }
}

impl Module for WellView {
    fn interactions(on: &mut Interactions<Self>) {
        on.message(|view, Locked { cleared, .. }, tick| {
            view.cleared.clone_from(cleared);
            // From above 1, so that the gaps stand open for a moment.
            view.still_open = Tween::new(2.0);
            view.still_open.go(tick.now(), 0.0, CLEAR_DELAY - 4, Ease::In);
        });
        on.message(|view, ToppedOut, tick| view.grey_rows.go(tick.now(), VISIBLE_ROWS as f32, 50, Ease::Linear));
    }

    fn draw(&self, screen: &mut Screen) {
        let in_danger = screen.data::<Board>().well.rows[16].iter().any(Option::is_some);
        screen.rect(WELL.grown(2.0), if in_danger { art::CORAL } else { art::HAZE });
        screen.rect(WELL.grown(1.0), art::NIGHT);
        screen.clip(WELL, |screen| {
            for (x, y) in (1..COLUMNS as i32).flat_map(|x| (0..VISIBLE_ROWS - 1).map(move |y| (x, y))) {
                screen.pixel(place(ivec2(x, y)).min, art::DUSK);
            }
            self.draw_stack(screen);
            Self::draw_falling(screen);
        });
    }

    fn pause_menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.toggle("Ghost", &mut tick.data_mut::<Handling>().ghost);
    }
}
