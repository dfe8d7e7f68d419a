//! One game's picture inside another's.

use super::list::{Frame, Pen, View};
use super::{BLACK, Screen};
use crate::Game;
use crate::math::{Rect, Vec2};

impl Screen<'_> {
    /// Draws another game as it stands, as large as fits in a box of the screen: for an attract mode, a replay or a
    /// launcher. Cameras and clips do not apply to it, its own shader is left out, and what follows is in front.
    pub fn inset(&mut self, game: &Game, within: Rect) {
        let (outer, frame) = (self.pen, &mut self.list.frame);
        let (size, effect, first_run) = (frame.size, frame.effect, frame.runs.len());
        frame.size = game.size().to_array().map(i32::unsigned_abs);

        let mut inner = Screen::continuing(self.list, outer.group + 1);
        inner.clear(BLACK);
        game.draw_on(&mut inner);
        let (last_group, bounds) = (inner.pen.group, inner.bounds());

        let frame = &mut self.list.frame;
        (frame.size, frame.effect) = (size, effect);
        shrink(frame, first_run, bounds, within, outer);
        self.pen().group = last_group + 1;
    }
}

/// Gives the runs from `first_run` on cameras that show all of `bounds` in `within`.
fn shrink(Frame { runs, views, .. }: &mut Frame, first_run: usize, bounds: Rect, within: Rect, outer: Pen) {
    let scale = (within.size() / bounds.size()).min_element();
    let shrunk = |view: View, offset: Vec2| {
        let moved = view.viewport.moved(offset);
        let [min, max] = [moved.min, moved.max].map(|corner| corner.clamp(bounds.min, bounds.max));
        let center = view.center + (min.midpoint(max) - moved.center()) / view.zoom;
        let [min, max] = [min, max].map(|corner| within.center() + (corner - bounds.center()) * scale);
        View { center, zoom: view.zoom * scale, viewport: Rect { min, max } }
    };
    let (mut previous, mut start) = (None, 0);
    for pen in runs[first_run..].iter_mut().map(|run| &mut run.pen).filter(|pen| pen.canvas.is_none()) {
        let [first, end] = pen.views;
        if previous.replace((pen.views, pen.offset)) != previous {
            start = views.len();
            views.extend_from_within(first as usize..end as usize);
            views.extend((first == end).then_some(View { center: bounds.center(), zoom: 1.0, viewport: bounds }));
            views[start..].iter_mut().for_each(|view| *view = shrunk(*view, pen.offset));
        }
        pen.views = [start as u32, views.len() as u32];
        pen.only_view = pen.only_view.map(|only| only - first + start as u32);
        (pen.canvas, pen.offset, pen.tint) = (outer.canvas, outer.offset, pen.tint * outer.tint);
    }
}
