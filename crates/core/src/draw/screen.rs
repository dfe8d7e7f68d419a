//! What a game draws on: where its marks go, and in what order.

use super::list::{Area, Form, Mark, Pen, Run, View};
use super::sprite::Source;
use super::{Camera, Color, DrawList, Image, Sprite};
use crate::math::{Rect, Vec2, vec2};
use crate::scene::{SharedModules, Stage};

/// What a game draws on. The origin is the top left, and later calls cover earlier ones in the same layer.
pub struct Screen<'a> {
    pub(crate) list: &'a mut DrawList,
    /// The scene being drawn, if there is one.
    pub(crate) reader: Option<crate::reader::Reader<'a>>,
    pub(crate) stage: Option<(&'a Stage, &'a SharedModules)>,
    pub(crate) version: &'static str,
    pub(super) pen: Pen,
    /// Whether the pen has changed since the last mark.
    pen_changed: bool,
    /// The first mark of this group or canvas.
    first_mark: usize,
    /// While a scene's own hook draws, the group of its first module.
    pub(crate) floor: Option<u32>,
}

impl<'a> Screen<'a> {
    /// Empties the list, and starts a frame on it.
    pub fn new(list: &'a mut DrawList) -> Self {
        list.clear();
        Self::continuing(list, 0)
    }

    /// Goes on with the list's frame, in this group.
    pub(super) fn continuing(list: &'a mut DrawList, group: u32) -> Self {
        let (pen, first_mark) = (Pen { group, ..Pen::PLAIN }, list.frame.marks.len());
        Self { list, reader: None, stage: None, version: "", pen, pen_changed: true, first_mark, floor: None }
    }

    /// The game's resolution, or the size of the canvas being drawn.
    #[inline]
    pub fn size(&self) -> Vec2 {
        let frame = &self.list.frame;
        let [width, height] = self.pen.canvas.map_or(frame.size, |canvas| frame.canvases[canvas as usize]);
        vec2(width as f32, height as f32)
    }

    /// The middle of the screen.
    #[inline]
    pub fn center(&self) -> Vec2 {
        self.size() / 2.0
    }

    /// The whole screen, as a box.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.size())
    }

    /// Fills everything in view. As the first thing that a scene draws, it lies beneath every layer, and a solid
    /// colour lies beneath the scene's modules too.
    pub fn clear(&mut self, color: Color) {
        let mut pen = self.pen;
        if self.list.frame.marks.len() == self.first_mark {
            pen.layer = i32::MIN;
            pen.group = self.floor.filter(|_| color.a == u8::MAX && pen.canvas.is_none()).unwrap_or(pen.group);
        }
        self.with_pen(pen, |screen| _ = screen.mark(Mark::new(Form::Clear, Vec2::ZERO, Vec2::ZERO, color)));
    }

    /// Puts what follows in a layer. Higher layers are in front, and each scene, module and actor starts in layer 0.
    #[inline]
    pub fn layer(&mut self, layer: i32) {
        let pen = self.pen();
        (pen.layer, pen.y) = (layer, Pen::PLAIN.y);
    }

    /// Puts what follows in front of whatever in its layer has a smaller `y`, or has none. Give it an actor's feet.
    #[inline]
    pub fn sort_by_y(&mut self, y: f32) {
        self.pen().y = y;
    }

    /// Shows what follows through a camera. A scene's camera also shows its actors.
    pub fn camera(&mut self, camera: Camera) {
        self.cameras([camera]);
    }

    /// Shows what follows through each of several cameras, for a split screen. Later ones cover earlier ones.
    pub fn cameras(&mut self, cameras: impl IntoIterator<Item = Camera>) {
        let views = &mut self.list.frame.views;
        let start = views.len() as u32;
        views.extend(cameras.into_iter().map(|camera| camera.view()));
        let views = [start, views.len() as u32];
        let pen = self.pen();
        (pen.views, pen.only_view) = (views, None);
    }

    /// Draws outside any camera and clip, and in front of every layer of this scene.
    pub fn hud(&mut self, draw: impl FnOnce(&mut Self)) {
        self.with_pen(Pen { hud: true, views: [0, 0], only_view: None, clip: None, ..self.pen }, draw);
    }

    /// Draws only inside a box. Clips nest.
    pub fn clip(&mut self, to: Rect, draw: impl FnOnce(&mut Self)) {
        let clip = self.pen.clip.map_or(to, |outer| Rect { min: outer.min.max(to.min), max: outer.max.min(to.max) });
        self.with_pen(Pen { clip: Some(clip), ..self.pen }, draw);
    }

    /// Draws once for each camera, given a box a little larger than the part of the world that the camera shows.
    /// A large world draws only what is in that box. Smooth motion takes it all for scenery, which stands still.
    pub fn each_view(&mut self, mut draw: impl FnMut(&mut Self, Rect)) {
        let [start, end] = self.pen.only_view.map_or(self.pen.views, |only| [only, only + 1]);
        if start == end {
            let bounds = self.bounds();
            self.with_pen(Pen { still: true, ..self.pen }, |screen| draw(screen, bounds));
        }
        for index in start..end {
            let View { center, zoom, viewport } = self.list.frame.views[index as usize];
            let visible = Rect::centered(center, (viewport.size() + 2.0 * View::MARGIN) / zoom);
            self.with_pen(Pen { only_view: Some(index), still: true, ..self.pen }, |screen| draw(screen, visible));
        }
    }

    /// Draws through cameras that stray only `share` as far from `origin` as the present ones.
    /// Smooth motion knows them by `key` from frame to frame.
    pub(crate) fn parallax(&mut self, share: Vec2, origin: Vec2, key: u64, draw: impl FnOnce(&mut Self)) {
        let [start, end] = self.pen.only_view.map_or(self.pen.views, |only| [only, only + 1]);
        let plain = View { center: self.center(), zoom: 1.0, viewport: self.bounds() };
        let views = &mut self.list.frame.views;
        let first = views.len();
        views.extend_from_within(start as usize..end as usize);
        views.extend((start == end).then_some(plain));
        views[first..].iter_mut().for_each(|view| view.center = origin + (view.center - origin) * share);
        let views = [first as u32, views.len() as u32];
        self.with_pen(Pen { views, only_view: None, owner: self.pen.owner ^ key, ..self.pen }, draw);
    }

    /// Draws on a clear canvas off the screen, and returns it as a sprite that lasts for this frame.
    ///
    /// # Panics
    /// If a side is above [`Image::MAX_SIDE`].
    #[track_caller]
    pub fn canvas(&mut self, size: Vec2, draw: impl FnOnce(&mut Self)) -> Sprite {
        let [width, height] = size.to_array().map(|side| (side.ceil() as u32).max(1));
        if let Err(error) = Image::check_size(width, height) {
            panic!("cannot make this canvas: {error}");
        }
        let index = self.list.frame.canvases.len() as u32;
        self.list.frame.canvases.push([width, height]);
        let (outer_first, first) = (self.first_mark, self.list.frame.marks.len());
        self.first_mark = first;
        self.with_pen(Pen { canvas: Some(index), group: self.pen.group, owner: self.pen.owner, ..Pen::PLAIN }, draw);
        self.first_mark = outer_first + (self.list.frame.marks.len() - first);
        Sprite { source: Source::Canvas(index), area: Area::ALL.within(width, height) }
    }

    pub(crate) fn next_group(&self) -> u32 {
        self.pen.group + 1
    }

    /// Starts a scene or a module, with no layer, camera or clip. Nothing sorts across it.
    #[doc(hidden)]
    pub fn begin_group(&mut self) {
        let Pen { canvas, group, offset, tint, .. } = self.pen;
        *self.pen() = Pen { canvas, group: group + 1, offset, tint, ..Pen::PLAIN };
        self.first_mark = self.list.frame.marks.len();
    }

    /// Starts an actor, in layer 0. Smooth motion knows it by `key` from frame to frame.
    #[doc(hidden)]
    #[inline]
    pub fn begin_actor(&mut self, key: u64) {
        self.layer(0);
        self.pen.owner = key;
    }

    /// Moves and tints the groups that follow, for a scene that slides or fades.
    #[doc(hidden)]
    pub fn scene_effect(&mut self, offset: Vec2, tint: Color) {
        let pen = self.pen();
        (pen.offset, pen.tint) = (offset, tint);
    }

    /// The display's pixels to one unit of the world, through the closest camera.
    pub(super) fn detail(&self) -> f32 {
        let Pen { views: [start, end], canvas, .. } = self.pen;
        let zooms = self.list.frame.views[start as usize..end as usize].iter().map(|view| view.zoom);
        zooms.reduce(f32::max).unwrap_or(1.0) * canvas.map_or(self.list.frame.density, |_| 1.0)
    }

    /// Draws something that smooth motion follows on its own, whatever else its actor draws.
    pub(super) fn apart(&mut self, key: u64, draw: impl FnOnce(&mut Self)) {
        self.with_pen(Pen { owner: self.pen.owner ^ key, ..self.pen }, draw);
    }

    #[inline]
    pub(super) fn pen(&mut self) -> &mut Pen {
        self.pen_changed = true;
        &mut self.pen
    }

    fn with_pen(&mut self, pen: Pen, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(self.pen(), pen);
        draw(self);
        *self.pen() = outer;
    }

    /// Adds a mark, and returns it for options to change.
    #[inline]
    pub(super) fn mark(&mut self, mark: Mark) -> &mut Mark {
        self.begin_marks().frame.marks.push_mut(mark)
    }

    /// The list, ready for marks to be pushed with the current pen.
    #[inline]
    pub(super) fn begin_marks(&mut self) -> &mut DrawList {
        if self.pen_changed {
            self.pen_changed = false;
            let frame = &mut self.list.frame;
            frame.runs.push(Run { start: frame.marks.len() as u32, pen: self.pen });
        }
        self.list
    }
}
