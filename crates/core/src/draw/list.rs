//! The draw list as a renderer reads it: marks, in runs that share a layer, cameras and a clip.

pub use super::shader::Effect;
use super::sprite::Source;
pub use super::texture::Texture;
use super::{Color, Image, Sprite, WHITE};
use crate::math::{Rect, Vec2, vec2};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

/// Everything drawn in one frame. Reuse one: after the first few frames it allocates nothing.
///
/// Two lists are equal when the same calls filled them.
#[derive(Clone, Debug)]
pub struct DrawList {
    /// What was drawn.
    pub frame: Frame,
    /// What the window last measured, for [`Screen::vitals`](super::Screen::vitals).
    pub load: Option<crate::Load>,
    /// The picture of each source seen in this frame, by the source's address.
    known: HashMap<[usize; 4], Found>,
    /// The latest of those, since sprites of one picture tend to come together.
    latest: ([usize; 4], Found),
    /// Where each texture is in the frame, by its id.
    places: HashMap<u64, u32>,
    /// Room to format text in.
    pub(super) text: String,
}

#[derive(Clone, Copy, Debug, Default)]
struct Found {
    texture: u32,
    width: u32,
    height: u32,
}

/// The contents of a [`DrawList`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// The game's resolution.
    pub size: [u32; 2],
    /// The pixels painted to each one of the game's.
    pub density: f32,
    /// Everything drawn, in the order of the calls.
    pub marks: Vec<Mark>,
    /// The marks, divided up in the same order.
    pub runs: Vec<Run>,
    /// The corners of polygons and paths.
    pub points: Vec<Vec2>,
    /// The cameras that runs refer to.
    pub views: Vec<View>,
    /// The pictures that marks refer to.
    pub textures: Vec<Arc<Texture>>,
    /// The size of each canvas.
    pub canvases: Vec<[u32; 2]>,
    /// The shader that the whole frame goes through.
    pub effect: Option<Effect>,
}

/// One thing drawn, in the world's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// What it is.
    pub form: Form,
    /// Where it is.
    pub at: Vec2,
    /// The size of a sprite or a rectangle, a circle's radii, or the way to a line's other end.
    pub size: Vec2,
    /// The point of a sprite that lies at `at`, as a fraction of its size.
    pub anchor: Vec2,
    /// How far a sprite is turned.
    pub angle: f32,
    /// The width of a line or an outline. With none, a shape is filled.
    pub stroke: f32,
    /// A shape's colour, or a sprite's tint.
    pub color: Color,
    /// Whether it adds its light to what is beneath.
    pub additive: bool,
    /// Whether a sprite is mirrored, left to right and top to bottom.
    pub flip: [bool; 2],
    /// Whether a sprite turns about its anchor, and not its middle.
    pub anchored: bool,
}

/// The kinds of [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Everything in view.
    Clear,
    /// Part of a picture.
    Sprite(Picture, Area),
    /// An upright box.
    Rect,
    /// A circle around `at`.
    Circle,
    /// A line from `at`.
    Line,
    /// Corners in [`Frame::points`], moved so that the first is at `at`.
    Path {
        /// The first of them.
        start: u32,
        /// How many there are.
        len: u32,
        /// Whether the last joins the first.
        closed: bool,
    },
}

/// Where a sprite's pixels are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// An index in [`Frame::textures`].
    Texture(u32),
    /// An index in [`Frame::canvases`].
    Canvas(u32),
}

/// A rectangle of a picture, in its pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    /// The left edge.
    pub x: u16,
    /// The top edge.
    pub y: u16,
    /// Pixels across.
    pub width: u16,
    /// Pixels down.
    pub height: u16,
}

/// Marks that were drawn together, with one [`Pen`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    /// Its first in [`Frame::marks`]. It ends where the next run starts.
    pub start: u32,
    /// Where they go.
    pub pen: Pen,
}

/// Where marks go. Runs are painted by `canvas`, `group`, `hud`, `layer` and `y`, and then in their own order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// An index in [`Frame::canvases`], or none for the screen.
    pub canvas: Option<u32>,
    /// Counts the scenes and modules.
    pub group: u32,
    /// Whether it is above the rest of its group.
    pub hud: bool,
    /// Higher layers are in front.
    pub layer: i32,
    /// Within a layer, lower on the screen is in front.
    pub y: f32,
    /// The start and end of its cameras in [`Frame::views`]. With none, the world's coordinates are the screen's.
    pub views: [u32; 2],
    /// The only one of those that shows it, if not all do.
    pub only_view: Option<u32>,
    /// The box that it is cut to, in the world's coordinates.
    pub clip: Option<Rect>,
    /// How far its whole scene is moved on the screen.
    pub offset: Vec2,
    /// What its whole scene is tinted with.
    pub tint: Color,
    /// Tells apart the actors of a group from frame to frame.
    pub owner: u64,
    /// Whether it is scenery, whose marks differ from frame to frame without having moved.
    pub still: bool,
}

/// What a camera shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The point of the world in the middle of the viewport.
    pub center: Vec2,
    /// Screen pixels to one unit of the world.
    pub zoom: f32,
    /// The part of the screen that it fills.
    pub viewport: Rect,
}

impl DrawList {
    /// An empty list, for a game of this resolution.
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            frame: Frame { size: [width, height], density: 1.0, ..Frame::default() },
            load: None,
            known: HashMap::default(),
            latest: Default::default(),
            places: HashMap::default(),
            text: String::new(),
        }
    }

    /// The game's width in pixels.
    pub fn width(&self) -> u32 {
        self.frame.size[0]
    }

    /// The game's height in pixels.
    pub fn height(&self) -> u32 {
        self.frame.size[1]
    }

    /// Has the frames drawn from now on painted with so many pixels to each of the game's, for a display that has
    /// more. The game's coordinates stay as they are, while shapes, fonts and turned sprites gain detail.
    pub fn set_density(&mut self, density: f32) {
        let most = Image::MAX_SIDE as f32 / self.width().max(self.height()).max(1) as f32;
        self.frame.density = density.min(most).max(1.0);
    }

    pub(super) fn clear(&mut self) {
        let Frame { size: _, density: _, marks, runs, points, views, textures, canvases, effect } = &mut self.frame;
        *effect = None;
        marks.clear();
        runs.clear();
        points.clear();
        views.clear();
        textures.clear();
        canvases.clear();
        self.known.clear();
        self.places.clear();
        self.latest = Default::default();
    }

    /// The sprite's pixels. Only its first use in a frame takes a lock or reads its name.
    #[inline]
    pub(super) fn resolve(&mut self, sprite: Sprite) -> (Picture, Area) {
        let address = match sprite.source {
            Source::Art(art, palette) => [art.as_ptr().addr(), art.len(), palette.as_ptr().addr(), palette.len()],
            Source::File(name) => [name.as_ptr().addr(), name.len(), 0, 0],
            Source::Kept(texture) => [std::ptr::from_ref(texture).addr(), 0, 0, 1],
            Source::Canvas(index) => return (Picture::Canvas(index), sprite.area),
        };
        if (0..4).any(|i| self.latest.0[i] != address[i]) {
            self.find(address, sprite);
        }
        let found = self.latest.1;
        (Picture::Texture(found.texture), sprite.area.within(found.width, found.height))
    }

    fn find(&mut self, address: [usize; 4], sprite: Sprite) {
        let found = self.known.get(&address).copied().unwrap_or_else(|| {
            let texture = sprite.texture();
            let (width, height) = (texture.image().width(), texture.image().height());
            let found = Found { texture: self.place(&texture), width, height };
            self.known.insert(address, found);
            found
        });
        self.latest = (address, found);
    }

    /// The texture's index in this frame.
    pub(super) fn place(&mut self, texture: &Arc<Texture>) -> u32 {
        *self.places.entry(texture.id()).or_insert_with(|| {
            self.frame.textures.push(texture.clone());
            self.frame.textures.len() as u32 - 1
        })
    }
}

impl PartialEq for DrawList {
    fn eq(&self, other: &Self) -> bool {
        // A NaN differs from itself, and yet the same calls drew it.
        self.frame == other.frame || format!("{:?}", self.frame) == format!("{:?}", other.frame)
    }
}

impl Frame {
    /// The size of the painted image.
    pub fn painted_size(&self) -> [u32; 2] {
        self.size.map(|side| (side as f32 * self.density + 0.5) as u32)
    }

    /// Becomes a copy of another frame, in the memory that it already has.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { size, density, marks, runs, points, views, textures, canvases, effect } = other;
        (self.size, self.density, self.effect) = (*size, *density, *effect);
        self.marks.clone_from(marks);
        self.runs.clone_from(runs);
        self.points.clone_from(points);
        self.views.clone_from(views);
        self.textures.clone_from(textures);
        self.canvases.clone_from(canvases);
    }

    /// The places in [`Frame::marks`] of the run with this index.
    #[inline]
    pub fn marks_of(&self, run: usize) -> Range<usize> {
        self.runs[run].start as usize..self.runs.get(run + 1).map_or(self.marks.len(), |next| next.start as usize)
    }
}

impl Mark {
    #[inline]
    pub(super) fn new(form: Form, at: Vec2, size: Vec2, color: Color) -> Self {
        let (anchor, flip) = (Vec2::ZERO, [false; 2]);
        Self { form, at, size, anchor, angle: 0.0, stroke: 0.0, color, additive: false, flip, anchored: false }
    }
}

impl Area {
    pub(super) const ALL: Self = Self { x: 0, y: 0, width: u16::MAX, height: u16::MAX };

    /// Its width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        vec2(self.width.into(), self.height.into())
    }

    #[inline]
    pub(super) const fn part(self, x: u32, y: u32, width: u32, height: u32) -> Self {
        const fn least(a: u32, b: u16) -> u16 {
            if a < b as u32 { a as u16 } else { b }
        }
        let (x, y) = (least(x, self.width), least(y, self.height));
        Self {
            x: self.x + x,
            y: self.y + y,
            width: least(width, self.width - x),
            height: least(height, self.height - y),
        }
    }

    /// As much of it as lies in a picture of this size.
    #[inline]
    pub fn within(self, width: u32, height: u32) -> Self {
        let whole = Self { x: 0, y: 0, width: width as u16, height: height as u16 };
        whole.part(self.x.into(), self.y.into(), self.width.into(), self.height.into())
    }
}

impl Pen {
    pub(super) const PLAIN: Self = Self {
        canvas: None,
        group: 0,
        hud: false,
        layer: 0,
        y: f32::NEG_INFINITY,
        views: [0, 0],
        only_view: None,
        clip: None,
        offset: Vec2::ZERO,
        tint: WHITE,
        owner: 0,
        still: false,
    };
}

impl View {
    /// The most screen pixels that smooth motion lets a camera lag by. So much more is drawn at each edge.
    pub const MARGIN: f32 = 32.0;
}
