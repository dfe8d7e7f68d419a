//! Drawing sprites and shapes.

use super::list::{Form, Mark};
use super::{Color, LineOptions, NineSliceOptions, Screen, ShapeOptions, Sprite, SpriteOptions, WHITE};
use crate::geometry::Mask;
use crate::math::{Rect, Vec2, vec2};
use std::borrow::Borrow;

impl Screen<'_> {
    /// Draws a sprite with its top left `at`, to the nearest pixel.
    #[inline]
    pub fn sprite(&mut self, sprite: Sprite, at: Vec2) -> SpriteOptions<'_> {
        let (picture, area) = self.list.resolve(sprite);
        SpriteOptions(self.mark(Mark::new(Form::Sprite(picture, area), at, area.size(), WHITE)))
    }

    /// Fills a box with a sprite whose corners, `border` pixels square, keep their size while the rest stretches.
    /// In a box too small for them, the corners shrink.
    pub fn nine_slice(&mut self, sprite: Sprite, rect: Rect, border: u32) -> NineSliceOptions<'_> {
        let (picture, area) = self.list.resolve(sprite);
        let border = border.min(u32::from(area.width.min(area.height)) / 2);
        let cuts = |side: u16| [0, border, u32::from(side) - border, side.into()];
        let (xs, ys) = (cuts(area.width), cuts(area.height));
        let corner = Vec2::splat(border as f32).min(rect.size() / 2.0);
        let edges = [rect.min, rect.min + corner, rect.max - corner, rect.max];
        let marks = &mut self.begin_marks().frame.marks;
        let start = marks.len();
        marks.extend((0..9).map(|cell| {
            let (i, j) = (cell % 3, cell / 3);
            let part = area.part(xs[i], ys[j], xs[i + 1] - xs[i], ys[j + 1] - ys[j]);
            let (min, max) = (vec2(edges[i].x, edges[j].y), vec2(edges[i + 1].x, edges[j + 1].y));
            Mark::new(Form::Sprite(picture, part), min, (max - min).max(Vec2::ZERO), WHITE)
        }));
        NineSliceOptions(&mut marks[start..])
    }

    /// Draws one pixel of the world, which a camera may zoom.
    #[inline]
    pub fn pixel(&mut self, at: Vec2, color: Color) {
        self.rect(Rect::new(at, Vec2::ONE), color);
    }

    /// Draws what is left of a mask, with its top left `at`.
    pub fn mask(&mut self, mask: &Mask, at: Vec2, color: Color) {
        for run in mask.runs() {
            self.rect(run.moved(at), color);
        }
    }

    /// Draws a line that includes the pixels at both ends.
    #[inline]
    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color) -> LineOptions<'_> {
        LineOptions(self.mark(Mark::new(Form::Line, from, to - from, color))).width(1.0)
    }

    /// Draws a line from each point to the next.
    pub fn path(&mut self, points: impl IntoIterator<Item: Borrow<Vec2>>, color: Color) -> LineOptions<'_> {
        LineOptions(self.corners(points, color, false)).width(1.0)
    }

    /// Fills a box.
    #[inline]
    pub fn rect(&mut self, rect: Rect, color: Color) -> ShapeOptions<'_> {
        ShapeOptions(self.mark(Mark::new(Form::Rect, rect.min, rect.size(), color)))
    }

    /// Fills a circle.
    #[inline]
    pub fn circle(&mut self, center: Vec2, radius: f32, color: Color) -> ShapeOptions<'_> {
        ShapeOptions(self.mark(Mark::new(Form::Circle, center, Vec2::splat(radius), color)))
    }

    /// Fills a polygon. It may be concave, and may cross itself.
    pub fn polygon(&mut self, points: impl IntoIterator<Item: Borrow<Vec2>>, color: Color) -> ShapeOptions<'_> {
        ShapeOptions(self.corners(points, color, true))
    }

    fn corners(&mut self, points: impl IntoIterator<Item: Borrow<Vec2>>, color: Color, closed: bool) -> &mut Mark {
        let all = &mut self.list.frame.points;
        let start = all.len();
        all.extend(points.into_iter().map(|point| *point.borrow()));
        // The first corner stands for the whole, so that smooth motion can move it.
        let at = all.get(start).copied().unwrap_or_default();
        let form = Form::Path { start: start as u32, len: (all.len() - start) as u32, closed };
        self.mark(Mark::new(form, at, Vec2::ZERO, color))
    }
}
