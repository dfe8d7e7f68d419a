//! Telling the player which keys do what.

use super::MenuStyle;
use crate::Settings;
use crate::draw::{Align, Screen};
use crate::input::Action;
use crate::math::{Rect, Vec2, vec2};

/// In pixels at a scale of 1.
const GAP: f32 = 2.0;
const BETWEEN_HINTS: f32 = 10.0;

const ARROWS: [(&str, Vec2); 4] = [("Left", Vec2::NEG_X), ("Right", Vec2::X), ("Up", Vec2::NEG_Y), ("Down", Vec2::Y)];

impl MenuStyle {
    /// Draws one line of the first player's keys, as they are now bound, and what they do:
    /// `style.draw_keys(screen, &[(&[Left, Right], "Move"), (&[Fire], "Fire")], center)`.
    pub fn draw_keys(&self, screen: &mut Screen, hints: &[(&[Action], &str)], center: Vec2) {
        let (bindings, height) = (&screen.data::<Settings>().bindings, self.font.line_height() + 1.0);
        let cap = |&action: &Action| {
            let key = bindings.key_of(action);
            let arrow = ARROWS.iter().find(|(name, _)| *name == key).map(|&(_, way)| way);
            let width = if arrow.is_some() { height } else { self.font.measure(&key).x + 5.0 };
            (key, arrow, width)
        };
        let label_width = |label| GAP + self.font.measure(label).x + BETWEEN_HINTS;
        let caps: f32 = hints.iter().flat_map(|(actions, _)| *actions).map(|action| cap(action).2 + GAP).sum();
        let labels: f32 = hints.iter().map(|(_, label)| label_width(label)).sum();

        let mut at = (center - vec2(caps + labels - BETWEEN_HINTS, height) * self.scale / 2.0).round();
        let mut take = |width: f32, gap: f32| {
            let place = Rect::new(at, vec2(width, height) * self.scale);
            at.x += (width + gap) * self.scale;
            place
        };
        for (actions, label) in hints {
            for (key, arrow, width) in actions.iter().map(cap) {
                let place = take(width, GAP);
                screen.rect(place, self.text.alpha(0.85));
                match arrow {
                    Some(way) => self.arrow(screen, place.center(), way, self.panel),
                    None => self.write(screen, key, place.moved(Vec2::X * self.scale / 2.0), Align::Center, self.panel),
                }
            }
            let place = take(label_width(label), 0.0).moved(Vec2::X * GAP * self.scale);
            self.write(screen, label, place, Align::Left, self.text);
        }
    }
}
