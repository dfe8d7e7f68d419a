//! Aseprite's blend modes: the W3C's compositing formulas and three more, rounded as Aseprite rounds them.

use crate::draw::Color;
use aseprite::BlendMode;
use glam::{Vec3, vec3};

/// `value` times a `share` out of 255.
pub(super) fn scale(value: u8, share: u8) -> u8 {
    times(value.into(), share) as u8
}

fn times(value: i32, share: u8) -> i32 {
    let product = value * i32::from(share) + 128;
    (product + (product >> 8)) >> 8
}

/// The colour that results from painting `over` on `under`.
pub(super) fn blend(under: Color, over: Color, opacity: u8, mode: BlendMode) -> Color {
    let alpha = scale(over.a, opacity);
    if under.a == 0 || alpha == 0 {
        return if alpha == 0 { under } else { Color { a: alpha, ..over } };
    }
    let a = alpha + (under.a - scale(under.a, alpha));
    let back = [under.r, under.g, under.b].map(i32::from);
    let front = [over.r, over.g, over.b].map(i32::from);
    let mixed = mix(back, front, mode);
    let [r, g, b] = [0, 1, 2].map(|channel| {
        let cover = |with: i32| back[channel] + (with - back[channel]) * i32::from(alpha) / i32::from(a);
        let (plain, special) = (cover(front[channel]), cover(mixed[channel]));
        // A mode counts only as far as there is something beneath for it to work on.
        [under.a, scale(under.a, alpha)].iter().fold(plain, |value, &share| value + times(special - value, share)) as u8
    });
    Color::rgba(r, g, b, a)
}

fn mix(back: [i32; 3], front: [i32; 3], mode: BlendMode) -> [i32; 3] {
    let [b, f] = [back, front].map(|[r, g, b]| vec3(r as f32, g as f32, b as f32) / 255.0);
    let range = |color: Vec3| color.max_element() - color.min_element();
    let saturate = |color: Vec3, to: f32| (color - color.min_element()) * to / range(color).max(f32::EPSILON);
    let color = match mode {
        BlendMode::Hue => lit(saturate(f, range(b)), b),
        BlendMode::Saturation => lit(saturate(b, range(f)), b),
        BlendMode::Color => lit(f, b),
        BlendMode::Luminosity => lit(b, f),
        _ => return [0, 1, 2].map(|channel| mix_channel(back[channel], front[channel], mode)),
    };
    color.to_array().map(|channel| (channel * 255.0).clamp(0.0, 255.0) as i32)
}

/// `color` with the luminosity of `like`, paled as far as it takes to stay in range.
fn lit(color: Vec3, like: Vec3) -> Vec3 {
    let luminosity = |color: Vec3| color.dot(vec3(0.3, 0.59, 0.11));
    let (light, tint) = (luminosity(like), color - luminosity(color));
    let room = |space: f32, needed: f32| if needed > space.max(0.0) { space / needed } else { 1.0 };
    light + tint * room(light, -tint.min_element()).min(room(1.0 - light, tint.max_element()))
}

fn mix_channel(back: i32, front: i32, mode: BlendMode) -> i32 {
    let product = times(back, front as u8);
    let quotient = |a: i32, b: i32| if a == 0 || a >= b { a.min(1) * 255 } else { (a * 255 + b / 2) / b };
    match mode {
        BlendMode::Multiply => product,
        BlendMode::Screen => back + front - product,
        BlendMode::Overlay => mix_channel(front, back, BlendMode::HardLight),
        BlendMode::Darken => back.min(front),
        BlendMode::Lighten => back.max(front),
        BlendMode::ColorDodge => quotient(back, 255 - front),
        BlendMode::ColorBurn => 255 - quotient(255 - back, front),
        BlendMode::HardLight if front < 128 => mix_channel(back, 2 * front, BlendMode::Multiply),
        BlendMode::HardLight => mix_channel(back, 2 * front - 255, BlendMode::Screen),
        BlendMode::SoftLight => {
            let [b, f] = [back, front].map(|channel| f64::from(channel) / 255.0);
            let lightest = if b <= 0.25 { ((16.0 * b - 12.0) * b + 4.0) * b } else { b.sqrt() };
            let reach = if f <= 0.5 { b * (1.0 - b) } else { lightest - b };
            ((b + (2.0 * f - 1.0) * reach) * 255.0).round() as i32
        }
        BlendMode::Difference => (back - front).abs(),
        BlendMode::Exclusion => back + front - 2 * product,
        BlendMode::Addition => (back + front).min(255),
        BlendMode::Subtract => (back - front).max(0),
        BlendMode::Divide => quotient(back, front),
        _ => front,
    }
}
