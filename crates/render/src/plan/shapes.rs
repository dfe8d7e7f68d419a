//! The quads of each kind of mark.

use super::Lens;
use super::fill::Filler;
use super::quad::{Bounds, Brush, Texels, nearest, pixel, premultiply};
use statecade_core::draw::list::{Form, Frame, Mark, Picture};
use statecade_core::draw::{Color, WHITE};
use statecade_core::math::{IVec2, Rect, Vec2, polar, vec2};
use std::f32::consts::TAU;

pub(super) struct Painter<'a> {
    pub frame: &'a Frame,
    pub lens: Lens,
    pub filler: &'a mut Filler,
    pub brush: Brush<'a>,
}

impl Painter<'_> {
    /// `painted` says whether a canvas is ready to be shown.
    #[inline]
    pub fn paint(&mut self, marks: &[Mark], tint: Color, painted: impl Fn(u32) -> bool) {
        for mark in marks {
            let color = if tint == WHITE { mark.color } else { mark.color * tint };
            self.brush.tint = premultiply(color) & if mark.additive { 0x00ff_ffff } else { u32::MAX };
            match mark.form {
                _ if self.brush.tint == 0 => {}
                Form::Sprite(Picture::Texture(index), area) => {
                    self.sprite(mark, Texels { picture: 1 + index, area, flip: mark.flip });
                }
                Form::Sprite(Picture::Canvas(index), area) if painted(index) => {
                    let [width, height] = self.frame.canvases[index as usize];
                    let picture = 1 + self.frame.textures.len() as u32 + index;
                    self.sprite(mark, Texels { picture, area: area.within(width, height), flip: mark.flip });
                }
                Form::Sprite(..) => {}
                Form::Clear => self.brush.solid(self.brush.clip),
                Form::Rect => self.rect(mark),
                Form::Circle => self.circle(mark),
                Form::Line => self.stroke([mark.at, mark.at + mark.size].into_iter(), mark.stroke, false),
                Form::Path { start, len, closed } => {
                    self.path(mark, &self.frame.points[start as usize..][..len as usize], closed);
                }
            }
        }
    }

    #[inline(always)]
    fn sprite(&mut self, mark: &Mark, mut texels: Texels) {
        if texels.area.width == 0 || texels.area.height == 0 {
            return;
        }
        let size = mark.size * self.lens.zoom;
        let corner = mark.at - mark.size * mark.anchor;
        if mark.angle != 0.0 {
            let at = self.pixel_at(mark.at).as_vec2();
            let pivot = if mark.anchored { mark.anchor } else { Vec2::splat(0.5) } * size;
            let turn = Vec2::from_angle(mark.angle);
            let corner = at - size * mark.anchor + pivot - turn.rotate(pivot);
            self.brush.turned(corner, [turn * size.x, turn.perp() * size.y], texels);
        } else if size == texels.area.size() {
            let IVec2 { x: left, y: top } = self.pixel_at(corner);
            let (right, bottom) = (left + i32::from(texels.area.width), top + i32::from(texels.area.height));
            self.brush.upright(Bounds { left, top, right, bottom }, texels);
        } else {
            // Each edge goes to its own nearest pixel, so that tiles meet at any zoom.
            texels.flip = [texels.flip[0] ^ (size.x < 0.0), texels.flip[1] ^ (size.y < 0.0)];
            self.brush.upright(self.between(corner, mark.size), texels);
        }
    }

    #[inline]
    fn pixel_at(&self, point: Vec2) -> IVec2 {
        pixel(self.lens.show(point))
    }

    fn between(&self, corner: Vec2, size: Vec2) -> Bounds {
        self.lens.bounds(Rect { min: corner + size.min(Vec2::ZERO), max: corner + size.max(Vec2::ZERO) })
    }

    fn thickness(&self, stroke: f32) -> i32 {
        nearest(stroke * self.lens.zoom).max(1)
    }

    fn rect(&mut self, mark: &Mark) {
        let outer = self.lens.bounds(Rect::new(mark.at, mark.size));
        let (Bounds { left, top, right, bottom }, width) = (outer, self.thickness(mark.stroke));
        let hole = Bounds { left: left + width, top: top + width, right: right - width, bottom: bottom - width };
        if mark.stroke == 0.0 || hole.is_empty() {
            return self.brush.solid(outer);
        }
        self.brush.solid(Bounds { bottom: hole.top, ..outer });
        self.brush.solid(Bounds { left, right: hole.left, ..hole });
        self.brush.solid(Bounds { left: hole.right, right, ..hole });
        self.brush.solid(Bounds { top: hole.bottom, ..outer });
    }

    fn circle(&mut self, mark: &Mark) {
        // A whole-pixel centre keeps a moving circle's shape, and makes it symmetrical.
        let (center, radius) = (self.pixel_at(mark.at), mark.size.x * self.lens.zoom);
        let hole = if mark.stroke == 0.0 { 0.0 } else { (radius - self.thickness(mark.stroke) as f32).max(0.0) };
        let (reach, clip, first) = (nearest(radius), self.brush.clip, self.brush.quads.len());
        if center.x + reach < clip.left || center.x - reach > clip.right {
            return;
        }
        for y in (center.y - reach).max(clip.top)..(center.y + reach).min(clip.bottom) {
            let down = (y - center.y) as f32 + 0.5;
            let [outer, inner] = [radius, hole].map(|r| nearest((r * r - down * down).max(0.0).sqrt()));
            if inner == 0 {
                self.brush.span(first, y, center.x - outer, center.x + outer);
            } else {
                self.brush.span(first, y, center.x - outer, center.x - inner);
                self.brush.span(first, y, center.x + inner, center.x + outer);
            }
        }
    }

    fn path(&mut self, mark: &Mark, points: &[Vec2], closed: bool) {
        let Some(&first) = points.first() else { return };
        let (lens, moved) = (self.lens, mark.at - first);
        let points = points.iter().map(move |&point| point + moved);
        if mark.stroke == 0.0 {
            self.filler.add(points.map(|point| lens.show(point)));
            self.filler.fill(&mut self.brush);
        } else {
            self.stroke(points, mark.stroke, closed);
        }
    }

    fn stroke(&mut self, points: impl ExactSizeIterator<Item = Vec2> + Clone, stroke: f32, closed: bool) {
        let (lens, thickness, count) = (self.lens, self.thickness(stroke), points.len());
        let segments = if closed && count > 2 { count } else { count - 1 };
        let pixels = points.map(move |point| lens.show(point + 0.5) - 0.5).map(pixel);
        let ends = pixels.clone().zip(pixels.clone().cycle().skip(1)).take(segments);
        if thickness == 1 {
            ends.for_each(|(from, to)| self.thin_line(from, to));
            // Each segment leaves out its last pixel, so that joints are painted once.
            let all_in_one = || pixels.clone().eq(pixels.clone().cycle().skip(1).take(count));
            if let Some(IVec2 { x, y }) = pixels.clone().last().filter(|_| segments < count || all_in_one()) {
                self.brush.solid(Bounds { left: x, top: y, right: x + 1, bottom: y + 1 });
            }
            return;
        }
        let radius = thickness as f32 / 2.0;
        let center = |pixel: IVec2| pixel.as_vec2() + (thickness % 2) as f32 / 2.0;
        for (from, to) in ends.map(|(from, to)| (center(from), center(to))) {
            let side = (to - from).normalize_or_zero().perp() * radius;
            self.filler.add([from - side, to - side, to + side, from + side].into_iter());
        }
        let sides = 4 * (thickness / 4 + 2).min(8);
        let turn = polar(1.0, TAU / sides as f32);
        for joint in pixels.map(center) {
            let spokes = std::iter::successors(Some(vec2(radius, 0.0)), |&spoke| Some(turn.rotate(spoke)));
            self.filler.add(spokes.take(sides as usize).map(|spoke| joint + spoke));
        }
        self.filler.fill(&mut self.brush);
    }

    /// One pixel in each column, or in each row of a steep line, up to but not including `to`.
    fn thin_line(&mut self, from: IVec2, to: IVec2) {
        let way = to - from;
        let steps = way.abs().max_element();
        if steps == 0 {
            return;
        }
        if way.x == 0 || way.y == 0 {
            let last = to - way.signum();
            let (min, max) = (from.min(last), from.max(last) + 1);
            return self.brush.solid(Bounds { left: min.x, top: min.y, right: max.x, bottom: max.y });
        }
        let side = if way.x.abs() == steps { Vec2::Y } else { Vec2::X };
        let corner = from.as_vec2() + 0.5 - (way.as_vec2() / steps as f32 + side) / 2.0;
        self.brush.turned(corner, [way.as_vec2(), side], Texels::white(steps.min(8192) as u16, 1));
    }
}
