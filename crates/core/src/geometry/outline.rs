use super::Shape;
use super::shape::Form;
use crate::draw::{Color, Screen};

impl Screen<'_> {
    /// Outlines a shape with lines of this width, to show where it is. A mask is shaded.
    pub fn outline(&mut self, shape: &Shape, color: Color, width: f32) {
        match &shape.0 {
            Form::None => {}
            Form::Rect(rect) => _ = self.rect(*rect, color).outline(width),
            Form::Circle(center, radius) => _ = self.circle(*center, radius.max(width), color).outline(width),
            Form::Segment([from, to]) => _ = self.line(*from, *to, color).width(width),
            Form::Polygon(corners) => _ = self.polygon(corners.as_slice(), color).outline(width),
            Form::Mask(at, mask) => self.mask(mask, *at, color.alpha(0.5)),
        }
    }
}
