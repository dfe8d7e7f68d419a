//! What can be chained on a drawing call.

use super::Color;
use super::list::Mark;
use crate::math::Vec2;

/// Options for the sprite just drawn.
pub struct SpriteOptions<'a>(pub(super) &'a mut Mark);

/// Options for the box, circle or polygon just drawn.
pub struct ShapeOptions<'a>(pub(super) &'a mut Mark);

/// Options for the line or path just drawn.
pub struct LineOptions<'a>(pub(super) &'a mut Mark);

/// Options for the nine-slice just drawn.
pub struct NineSliceOptions<'a>(pub(super) &'a mut [Mark]);

impl SpriteOptions<'_> {
    /// Multiplies its colours by this one, so that white becomes `color`.
    #[inline]
    pub fn tint(self, color: Color) -> Self {
        self.0.color = self.0.color * color;
        self
    }

    /// Makes it see-through, from 0 (invisible) to 1.
    #[inline]
    pub fn alpha(self, alpha: f32) -> Self {
        self.0.color = self.0.color.alpha(alpha);
        self
    }

    /// Mirrors it left to right, in place.
    #[inline]
    pub fn flip_x(self) -> Self {
        self.flip(true, false)
    }

    /// Mirrors it top to bottom, in place.
    #[inline]
    pub fn flip_y(self) -> Self {
        self.flip(false, true)
    }

    /// Mirrors it in either way, or not, as in `.flip(self.facing_left, false)`.
    #[inline]
    pub fn flip(self, x: bool, y: bool) -> Self {
        self.0.flip[0] ^= x;
        self.0.flip[1] ^= y;
        self
    }

    /// Makes it larger or smaller, while its anchor stays put.
    #[inline]
    pub fn scale(self, by: f32) -> Self {
        self.stretch(Vec2::splat(by))
    }

    /// Scales its width and height apart. A negative factor mirrors it about its anchor.
    #[inline]
    pub fn stretch(self, by: Vec2) -> Self {
        self.0.size *= by;
        self
    }

    /// Stretches it to this width and height.
    #[inline]
    pub fn sized(self, size: Vec2) -> Self {
        self.0.size = size;
        self
    }

    /// Turns it clockwise, in radians: about its anchor if it was given one, and otherwise about its middle.
    #[inline]
    pub fn rotate(self, angle: f32) -> Self {
        self.0.angle += angle;
        self
    }

    /// Puts its middle at the place given, and not its top left.
    #[inline]
    pub fn centered(self) -> Self {
        self.anchor(Vec2::splat(0.5))
    }

    /// Chooses the point of it that goes at the place given, as a fraction of its size: `vec2(0.5, 1.0)` is its feet.
    #[inline]
    pub fn anchor(self, anchor: Vec2) -> Self {
        (self.0.anchor, self.0.anchored) = (anchor, true);
        self
    }
}

impl ShapeOptions<'_> {
    /// Draws only its outline, this thick: inside a box or a circle, and along a polygon's edges.
    #[inline]
    pub fn outline(self, width: f32) -> Self {
        LineOptions(self.0).width(width);
        self
    }
}

impl LineOptions<'_> {
    /// Sets its thickness. It is never thinner than a pixel of the screen.
    #[inline]
    pub fn width(self, width: f32) -> Self {
        self.0.stroke = width.max(f32::MIN_POSITIVE);
        self
    }
}

impl NineSliceOptions<'_> {
    /// Multiplies its colours by this one.
    pub fn tint(self, color: Color) -> Self {
        self.0.iter_mut().for_each(|mark| mark.color = mark.color * color);
        self
    }
}

macro_rules! additive {
    ($($options:ident),*) => {$(
        impl $options<'_> {
            /// Adds its light to what is beneath, for fire and glow.
            #[inline]
            pub fn additive(self) -> Self {
                self.0.additive = true;
                self
            }
        }
    )*};
}

additive!(SpriteOptions, ShapeOptions, LineOptions);
