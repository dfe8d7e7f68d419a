//! Where a menu's parts are on the screen.

use super::{Menu, MenuStyle, Row, Widget, keypad};
use crate::math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// In pixels at a scale of 1.
const PADDING: f32 = 6.0;
pub(super) const ARROW: f32 = 8.0;
pub(super) const BAR: f32 = 44.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Layout {
    pub panel: Rect,
    /// The first row in view.
    pub first_row: Rect,
    pub rows_in_view: usize,
}

impl Row {
    pub(super) fn value_width(&self, style: &MenuStyle) -> f32 {
        let text = style.font.measure(&self.value).x.max(style.font.measure(&self.widest).x);
        let extra = match self.widget {
            Widget::Choice => 2.0 * ARROW,
            Widget::Slider(_) => BAR + 4.0,
            _ => 0.0,
        };
        (text + extra) * style.scale
    }
}

impl Layout {
    /// The box of the `line`-th row in view.
    pub fn line(&self, line: usize) -> Rect {
        self.first_row.moved(vec2(0.0, line as f32 * self.first_row.size().y))
    }

    /// The box of one cell of the keypad, which lies under the row being edited.
    pub fn key(&self, cell: usize) -> Rect {
        let line = self.line(1 + cell / keypad::COLUMNS);
        let size = vec2((line.size().x / keypad::COLUMNS as f32).floor(), line.size().y);
        Rect::new(line.min + vec2((cell % keypad::COLUMNS) as f32 * size.x, 0.0), size)
    }
}

impl Menu {
    pub(super) fn current_style(&self) -> MenuStyle {
        self.style.unwrap_or_default()
    }

    /// The part of a row's box that its value takes.
    pub(super) fn value_box(&self, row: &Row, line: Rect) -> Rect {
        let style = self.current_style();
        let right = line.max.x - 3.0 * style.scale;
        Rect { min: vec2(right - row.value_width(&style), line.min.y), max: vec2(right, line.max.y) }
    }

    /// Where the row with this label is on the screen, if it is in view: for a test to click on.
    pub fn place_of(&self, label: &str) -> Option<Rect> {
        let mut in_view = self.rows.iter().skip(self.scroll).take(self.layout.rows_in_view);
        in_view.position(|row| row.label == label).map(|line| self.layout.line(line))
    }

    pub(super) fn lay_out(&mut self, screen: Vec2) {
        let style = self.current_style();
        let (padding, height) = (PADDING * style.scale, (style.font.line_height() + 3.0) * style.scale);
        let text_width = |text: &str| style.font.measure(text).x * style.scale;
        let row_width = |row: &Row| match row.value_width(&style) {
            0.0 => text_width(&row.label) + 2.0 * padding,
            value => text_width(&row.label) + 3.0 * padding + value,
        };
        let mut width = self.rows.iter().map(row_width).fold(text_width(&self.title), f32::max);
        let heading = if self.title.is_empty() { 0.0 } else { height + padding };
        let room = ((screen.y - heading - 4.0 * padding) / height).max(1.0) as usize;
        let rows_in_view = self.rows.len().min(room);
        let mut lines = rows_in_view;
        if self.keypad.is_some() {
            (lines, width) =
                (1 + keypad::LINES, width.max(keypad::COLUMNS as f32 * (text_width("OK") + padding / 2.0)));
        }

        let size = (vec2(width, heading + lines as f32 * height) + 2.0 * padding).min(screen);
        let (at, anchor) = self.place.unwrap_or((screen / 2.0, Vec2::splat(0.5)));
        let corner = (at - size * anchor).min(screen - size).max(Vec2::ZERO).round();
        let first_row = Rect::new(corner + vec2(padding, padding + heading), vec2(size.x - 2.0 * padding, height));
        self.layout = Layout { panel: Rect::new(corner, size), first_row, rows_in_view };
        self.scroll = self.scroll.min(self.rows.len() - rows_in_view);
    }
}
