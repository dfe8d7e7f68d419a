//! Drawing a menu.

use super::layout::{ARROW, BAR};
use super::{Menu, MenuStyle, Row, Widget, keypad};
use crate::draw::{Align, Color, Screen};
use crate::math::{Rect, Vec2, vec2};
use std::fmt::Display;

impl MenuStyle {
    /// Draws a panel in this style, as menus and text boxes have behind them.
    pub fn draw_panel(&self, screen: &mut Screen, panel: Rect) {
        screen.rect(panel, self.panel);
        screen.rect(panel, self.border).outline(self.scale.round().max(1.0));
    }

    /// One line, centred from top to bottom in `line`.
    pub(super) fn write(&self, screen: &mut Screen, text: impl Display, line: Rect, align: Align, color: Color) {
        let x = match align {
            Align::Left => line.min.x,
            Align::Center => line.center().x,
            Align::Right => line.max.x,
        };
        let y = line.center().y - self.font.line_height() * self.scale / 2.0;
        screen.text(text, vec2(x, y)).font(self.font).scale(self.scale).align(align).color(color);
    }

    pub(super) fn arrow(&self, screen: &mut Screen, center: Vec2, pointing: Vec2, color: Color) {
        let (along, across) = (pointing * 2.0 * self.scale, pointing.perp() * 3.0 * self.scale);
        screen.polygon([center + along, center - along + across, center - along - across], color);
    }
}

impl Menu {
    pub(crate) fn draw(&self, screen: &mut Screen) {
        let (style, layout) = (self.current_style(), &self.layout);
        style.draw_panel(screen, layout.panel);
        let heading = Rect { max: vec2(layout.panel.max.x, layout.first_row.min.y), ..layout.panel };
        style.write(screen, &self.title, heading, Align::Center, style.accent);

        if let (Some(open), Some(row)) = (&self.keypad, self.rows.get(self.selected)) {
            self.draw_row(screen, row, layout.first_row, style.accent);
            screen.rect(layout.key(open.cell), style.highlight);
            for cell in 0..keypad::CELLS {
                let color = if cell == open.cell { style.accent } else { style.text };
                style.write(screen, keypad::caption(cell), layout.key(cell), Align::Center, color);
            }
            return;
        }
        for (line, (index, row)) in self.rows.iter().enumerate().skip(self.scroll).take(layout.rows_in_view).enumerate()
        {
            let color = match row.widget {
                Widget::Label => style.text.alpha(0.7),
                _ if index == self.selected => {
                    screen.rect(layout.line(line), style.highlight);
                    style.accent
                }
                _ => style.text,
            };
            self.draw_row(screen, row, layout.line(line), color);
        }
        let (x, gap) = (layout.panel.center().x, 3.0 * style.scale);
        if self.scroll > 0 {
            style.arrow(screen, vec2(x, layout.first_row.min.y - gap), Vec2::NEG_Y, style.text);
        }
        if self.scroll + layout.rows_in_view < self.rows.len() {
            style.arrow(screen, vec2(x, layout.line(layout.rows_in_view).min.y + gap - 1.0), Vec2::Y, style.text);
        }
    }

    fn draw_row(&self, screen: &mut Screen, row: &Row, line: Rect, color: Color) {
        let (style, value) = (self.current_style(), self.value_box(row, line));
        if value.size().x == 0.0 {
            return style.write(screen, &row.label, line, Align::Center, color);
        }
        style.write(screen, &row.label, line.moved(vec2(3.0 * style.scale, 0.0)), Align::Left, color);
        match row.widget {
            Widget::Choice => {
                style.write(screen, &row.value, value, Align::Center, color);
                for side in [Vec2::NEG_X, Vec2::X] {
                    let reach = (value.size().x - ARROW * style.scale) / 2.0 + style.scale;
                    style.arrow(screen, (value.center() + side * reach).round(), side, color);
                }
            }
            Widget::Text => {
                let blanks = row.widest.get(row.value.chars().count()..).unwrap_or_default();
                style.write(screen, format_args!("{}{blanks}", row.value), value, Align::Left, color);
            }
            _ => style.write(screen, &row.value, value, Align::Right, color),
        }
        if let Widget::Slider(filled) = row.widget {
            let (corner, size) =
                (vec2(value.min.x, value.center().y - 2.0 * style.scale), vec2(BAR, 4.0) * style.scale);
            screen.rect(Rect::new(corner, size), style.text.alpha(0.25));
            screen.rect(Rect::new(corner, size * vec2(filled.clamp(0.0, 1.0), 1.0)), color);
        }
    }
}
